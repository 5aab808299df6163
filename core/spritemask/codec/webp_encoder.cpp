#include <spritemask/codec/encode.h>

#include <spritemask/codec/signature.h>

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

namespace spritemask {
namespace {

void require(bool succeeded) {
    if (!succeeded)
        throw std::bad_alloc(); // With a valid size and settings, nothing else makes libwebp fail.
}

QByteArray withSignature(const WebPData& picture) {
    const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxCreate(&picture, 0),
                                                                 WebPMuxDelete);
    const WebPData comment{reinterpret_cast<const uint8_t*>(signatureText.data()),
                           std::size_t(signatureText.size())};
    WebPData file{};
    const auto release = qScopeGuard([&] { WebPDataClear(&file); });
    require(mux && WebPMuxSetChunk(mux.get(), "ISFT", &comment, 0) == WEBP_MUX_OK &&
            WebPMuxAssemble(mux.get(), &file) == WEBP_MUX_OK);
    QByteArray bytes(reinterpret_cast<const char*>(file.bytes), qsizetype(file.size));
    sign(bytes);
    return bytes;
}

} // namespace

QByteArray encodeWebp(const QImage& image) {
    if (image.width() > WEBP_MAX_DIMENSION || image.height() > WEBP_MAX_DIMENSION)
        fail(Text::tr("WebP holds at most %1 pixels on a side, and this is %2"), WEBP_MAX_DIMENSION,
             image.size());
    WebPConfig config;
    WebPPicture picture;
    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    const auto release = qScopeGuard([&] { WebPMemoryWriterClear(&writer); });
    // On a large sheet, the quickest preset takes a sixth of the time for a sixth more bytes.
    const int quickPreset = qint64(image.width()) * image.height() > 1 << 22 ? 0 : 1;
    require(WebPConfigInit(&config) != 0 && WebPConfigLosslessPreset(&config, quickPreset) != 0 &&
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
    return withSignature({writer.mem, writer.size});
}

} // namespace spritemask
