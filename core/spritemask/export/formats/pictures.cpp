#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/formats/gif/gif_encoder.h>
#include <spritemask/codec/palette.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/resize/scale.h>

namespace spritemask {
namespace {

QByteArray encodeByExtension(const QImage& image, const EncodeRequest& request) {
    if (request.wants("bmp"))
        return encodeBmp(image);
    return request.wants("webp") ? encodeWebp(image, request.progress)
                                 : encodePng(image, request.progress);
}

Mask maskFor(const CutOut& cutOut, const TargetOptions& options) {
    return options.invertMask ? ~cutOut.mask() : cutOut.mask();
}

} // namespace

QImage previewMask(const CutOut& cutOut, const TargetOptions& options) {
    return paintMask(maskFor(cutOut, options), black, white);
}
QImage previewBlacked(const CutOut& cutOut, const TargetOptions&) {
    return cutOut.onColor(black);
}
QImage previewAlpha(const CutOut& cutOut, const TargetOptions&) {
    return cutOut.toImage();
}
QImage previewGif(const CutOut& cutOut, const TargetOptions&) {
    return SourceImage::fromImage(toPalette(cutOut)).pixels;
}

QImage previewKeyed(const CutOut& cutOut, const TargetOptions& options) {
    QImage image = cutOut.onColor(options.newKey);
    // Art in the new key's color would become a hole. One step of blue is the least visible way
    // out.
    const Mask clashing = pixelsIn(image, ColorRange::around(options.newKey, 0)) & cutOut.mask();
    const Rows<QRgb> rows(image);
    for (int y = 0; y < image.height(); ++y)
        clashing.forEachPixel(y, [&](int x) { rows[y][x] ^= 1; });
    return image;
}

Encoded encodeMask(const EncodeRequest& request) {
    const Mask mask = maskFor(request.artwork().picture, request.options);
    if (request.wants("bmp"))
        return {{encodeBmp(mask)}};
    if (request.wants("png"))
        return {{encodePng(mask, request.progress)}};
    return {{request.wants("pbm") ? FileContent(encodePbm(mask))
                                  : encodeXbm(mask, request.artwork().name)}};
}

Encoded encodeBlacked(const EncodeRequest& request) {
    return {
        {encodeByExtension(previewBlacked(request.artwork().picture, request.options), request)}};
}

Encoded encodeAlpha(const EncodeRequest& request) {
    const CutOut& cutOut = request.artwork().picture;
    // Readers take a BMP whose alpha is zero throughout as opaque.
    if (request.wants("bmp") && cutOut.visible.count() == 0)
        fail(Text::tr("a BMP cannot be transparent all over; use .png"));
    if (request.wants("webp"))
        return {{encodeWebp(cutOut.toImage(), request.progress)}};
    return {{request.wants("bmp") ? encodeBmp(cutOut) : encodePng(cutOut, request.progress)}};
}

Encoded encodeKeyed(const EncodeRequest& request) {
    return {{encodeByExtension(previewKeyed(request.artwork().picture, request.options), request)}};
}

Encoded encodeIconFile(const EncodeRequest& request) {
    const CutOut& picture = request.artwork().picture;
    QList<CutOut> sizes;
    for (const int side : request.options.iconSizes)
        sizes << *fitInSquare(picture, side, request.progress);
    return {
        {encodeIcon(sizes.isEmpty() ? QList{picture} : sizes,
                    request.wants("cur") ? std::optional(request.options.hotspot) : std::nullopt)}};
}

Encoded encodeAnimation(const EncodeRequest& request) {
    const Artwork artwork = request.artwork().onlyClip(0);
    const Clip clip = artwork.clips().first();
    GifAnimation gif{artwork.cell.size(), {}, clip.loops, [&](int beat) {
                         return artwork.frameInCell(clip.beats[beat].frame);
                     }};
    for (const Beat beat : clip.beats)
        gif.milliseconds << beat.milliseconds;
    Encoded encoded{{encodeGif(gif, request.progress)}};
    if (request.artwork().ownClips.size() > 1)
        encoded.notes << filled(
            Text::tr(
                "it shows only the animation %1; {animation} in its name gives a file for each"),
            clip.name);
    return encoded;
}

Encoded encodeComposite(const EncodeRequest& request) {
    const SourceImage& scene = request.artwork().source;
    const QImage::Format format =
        scene.transparency == Transparency::None ? QImage::Format_RGB32 : QImage::Format_ARGB32;
    const QImage view(scene.pixels.constBits(), scene.pixels.width(), scene.pixels.height(),
                      scene.pixels.bytesPerLine(), format);
    return {{encodeByExtension(view, request)}};
}

Encoded encodeSceneAnimation(const EncodeRequest& request) {
    const Film film = request.artwork().film();
    return {{encodeGif({film.size, film.milliseconds, true, film.frame}, request.progress)}};
}

} // namespace spritemask
