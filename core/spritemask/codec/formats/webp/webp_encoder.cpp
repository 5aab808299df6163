#include <spritemask/codec/encode.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/formats/webp/webp_strips.h>
#include <spritemask/codec/signature.h>
#include <spritemask/image/pixels.h>

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

namespace spritemask {
namespace {

void require(bool succeeded) {
    if (!succeeded)
        throw std::bad_alloc(); // With a valid size and settings, nothing else makes libwebp fail.
}

QByteArray withSignature(QByteArray plain) {
    const WebPData picture{bytesOf(plain), std::size_t(plain.size())};
    const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxCreate(&picture, 0),
                                                                 WebPMuxDelete);
    const WebPData comment{reinterpret_cast<const uint8_t*>(signatureText.data()),
                           std::size_t(signatureText.size())};
    WebPData file{};
    const auto release = qScopeGuard([&] { WebPDataClear(&file); });
    require(mux && WebPMuxSetChunk(mux.get(), "ISFT", &comment, 0) == WEBP_MUX_OK &&
            WebPMuxAssemble(mux.get(), &file) == WEBP_MUX_OK);
    plain.clear();
    QByteArray bytes(reinterpret_cast<const char*>(file.bytes), qsizetype(file.size));
    sign(bytes);
    return bytes;
}

QByteArray encodeWithLibwebp(const QImage& image) {
    WebPConfig config;
    WebPPicture picture;
    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    const auto release = qScopeGuard([&] { WebPMemoryWriterClear(&writer); });
    require(WebPConfigInit(&config) != 0 && WebPConfigLosslessPreset(&config, 1) != 0 &&
            WebPPictureInit(&picture) != 0);
    config.exact = 1;
    picture.use_argb = 1;
    picture.width = image.width();
    picture.height = image.height();
    // In exact mode the encoder only reads the pixels.
    picture.argb = const_cast<uint32_t*>(reinterpret_cast<const uint32_t*>(image.constBits()));
    picture.argb_stride = int(image.bytesPerLine() / 4);
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &writer;
    require(WebPEncode(&config, &picture) != 0);
    return {reinterpret_cast<const char*>(writer.mem), qsizetype(writer.size)};
}

} // namespace

QByteArray encodeWebp(const QImage& image, const Progress& progress) {
    if (image.width() > WEBP_MAX_DIMENSION || image.height() > WEBP_MAX_DIMENSION)
        fail(Text::tr("WebP holds at most %1 pixels on a side, and this is %2"), WEBP_MAX_DIMENSION,
             image.size());
    // libwebp makes smaller files, and up to this size it is quick and lean enough.
    const bool isLarge = areaOf(image.size()) > 512 * 512;
    return withSignature(isLarge ? encodeWebpInStrips(image, progress) : encodeWithLibwebp(image));
}

} // namespace spritemask
