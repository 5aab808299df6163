#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/palette.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

QByteArray encodeByExtension(const QImage& image, const EncodeRequest& request) {
    if (request.wants("bmp"))
        return encodeBmp(image);
    return request.wants("webp") ? encodeWebp(image, request.progress)
                                 : encodePng(image, request.progress);
}

Mask maskFor(const CutOut& cutOut, const ExportSettings& settings) {
    return settings.invertMask ? ~cutOut.mask() : cutOut.mask();
}

} // namespace

QImage previewMask(const CutOut& cutOut, const ExportSettings& settings) {
    return paintMask(maskFor(cutOut, settings), black, white);
}
QImage previewBlacked(const CutOut& cutOut, const ExportSettings&) {
    return cutOut.onColor(black);
}
QImage previewAlpha(const CutOut& cutOut, const ExportSettings&) {
    return cutOut.toImage();
}
QImage previewGif(const CutOut& cutOut, const ExportSettings&) {
    return SourceImage::fromImage(toPalette(cutOut)).pixels;
}

QImage previewKeyed(const CutOut& cutOut, const ExportSettings& settings) {
    QImage image = cutOut.onColor(settings.newKey);
    // Art in the new key's color would become a hole. One step of blue is the least visible way
    // out.
    const Mask clashing = pixelsIn(image, ColorRange::around(settings.newKey, 0)) & cutOut.mask();
    const Rows<QRgb> rows(image);
    for (int y = 0; y < image.height(); ++y)
        clashing.forEachPixel(y, [&](int x) { rows[y][x] ^= 1; });
    return image;
}

QList<FileContent> encodeMask(const EncodeRequest& request) {
    const Mask mask = maskFor(request.subject().cutOut, request.settings);
    if (request.wants("bmp"))
        return {encodeBmp(mask)};
    if (request.wants("png"))
        return {encodePng(mask, request.progress)};
    return {request.wants("pbm") ? FileContent(encodePbm(mask))
                                 : encodeXbm(mask, request.subject().name)};
}

QList<FileContent> encodeBlacked(const EncodeRequest& request) {
    return {encodeByExtension(previewBlacked(request.subject().cutOut, request.settings), request)};
}

QList<FileContent> encodeAlpha(const EncodeRequest& request) {
    const CutOut& cutOut = request.subject().cutOut;
    // Readers take a BMP whose alpha is zero throughout as opaque.
    if (request.wants("bmp") && cutOut.visible.count() == 0)
        fail(Text::tr("a BMP cannot be transparent all over; use .png"));
    if (request.wants("webp"))
        return {encodeWebp(cutOut.toImage(), request.progress)};
    return {request.wants("bmp") ? encodeBmp(cutOut) : encodePng(cutOut, request.progress)};
}

QList<FileContent> encodeKeyed(const EncodeRequest& request) {
    return {encodeByExtension(previewKeyed(request.subject().cutOut, request.settings), request)};
}

QList<FileContent> encodeIconFile(const EncodeRequest& request) {
    return {encodeIcon(request.subject().cutOut, request.wants("cur")
                                                     ? std::optional(request.settings.hotspot)
                                                     : std::nullopt)};
}

QList<FileContent> encodeAnimation(const EncodeRequest& request) {
    const Subject& subject = request.subject();
    const QList<Frame> frames = subject.framesOrWhole();
    const Animation animation = subject.animationsOrAll().first();
    QSize size(0, 0);
    for (const int frame : animation.frames)
        size = size.expandedTo(frames[frame].rect.size());
    const auto frameAt = [&](int step) {
        return subject.paddedFrame(frames[animation.frames[step]], size);
    };
    return {
        encodeGif({size, animation.timing(frames), animation.loops, frameAt}, request.progress)};
}

QList<FileContent> encodeComposite(const EncodeRequest& request) {
    const SourceImage& scene = request.subject().source;
    const QImage::Format format =
        scene.transparency == Transparency::None ? QImage::Format_RGB32 : QImage::Format_ARGB32;
    const QImage view(scene.pixels.constBits(), scene.pixels.width(), scene.pixels.height(),
                      scene.pixels.bytesPerLine(), format);
    return {encodeByExtension(view, request)};
}

QList<FileContent> encodeSceneAnimation(const EncodeRequest& request) {
    const auto& film = request.subject().film;
    return film ? QList<FileContent>{encodeGif(film(), request.progress)}
                : encodeAnimation(request);
}

} // namespace spritemask
