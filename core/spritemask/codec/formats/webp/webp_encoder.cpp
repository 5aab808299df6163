#include <spritemask/codec/encode.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encodable.h>
#include <spritemask/image/pixels.h>

#include <QScopeGuard>

#include <webp/encode.h>

namespace spritemask {
namespace {

/// No exception may cross libwebp, so a cancel only stops it.
int reportProgress(int percent, const WebPPicture* picture) {
    const auto& progress = *static_cast<const Progress*>(picture->user_data);
    return attempt([&] { progress.report(percent, 100); }) ? 1 : 0;
}

} // namespace

QByteArray encodeWebp(const QImage& image, const Progress& progress) {
    if (image.width() > WEBP_MAX_DIMENSION || image.height() > WEBP_MAX_DIMENSION)
        fail(Text::tr("WebP holds at most %1 pixels on a side, and this is %2"), WEBP_MAX_DIMENSION,
             image.size());
    const QImage pixels = encodable(image);
    // The next effort saves a fifth, in ten times the time, and more than that on a large picture.
    constexpr int effort = 0;
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigInit(&config) == 0 || WebPConfigLosslessPreset(&config, effort) == 0 ||
        WebPPictureInit(&picture) == 0)
        throw std::logic_error("libwebp is not the version that this was built for");
    WebPMemoryWriter writer;
    WebPMemoryWriterInit(&writer);
    const auto release = qScopeGuard([&] { WebPMemoryWriterClear(&writer); });
    Progress handle = progress;
    config.exact = 1;
    picture.use_argb = 1;
    picture.width = pixels.width();
    picture.height = pixels.height();
    // In exact mode the encoder only reads the pixels.
    picture.argb = const_cast<uint32_t*>(Rows<const QRgb>(pixels)[0]);
    picture.argb_stride = int(pixels.bytesPerLine() / 4);
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &writer;
    picture.progress_hook = reportProgress;
    picture.user_data = &handle;
    const bool isDone = WebPEncode(&config, &picture) != 0;
    progress.report(1, 1);
    if (!isDone)
        throw std::bad_alloc(); // With a valid size and settings, nothing else makes libwebp fail.
    return {reinterpret_cast<const char*>(writer.mem), qsizetype(writer.size)};
}

} // namespace spritemask
