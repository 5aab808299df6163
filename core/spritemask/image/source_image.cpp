#include <spritemask/image/source_image.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

SourceImage expandPalette(QImage indices) {
    // Windows shows an index past the palette as black.
    QList<QRgb> palette = indices.colorTable();
    const bool hasAlpha =
        std::ranges::any_of(palette, [](QRgb color) { return qAlpha(color) != 255; });
    palette.resize(256, black);

    QImage pixels = newImage(indices.size());
    const Rows<const uchar> in(indices);
    const Rows<QRgb> out(pixels);
    const QRgb* colors = palette.constData();
    parallelRows(pixels.size(), [&](int y) {
        std::ranges::transform(in.span(y), out[y], [colors](uchar index) { return colors[index]; });
    });
    return {pixels, std::move(indices), hasAlpha ? transparencyOf(pixels) : Transparency::None};
}

} // namespace

SourceImage SourceImage::fromImage(const QImage& image) {
    if (image.colorCount() > 0)
        return expandPalette(image.convertToFormat(QImage::Format_Indexed8));
    QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    if (pixels.devicePixelRatio() != 1)
        pixels.setDevicePixelRatio(1);
    return {pixels, {}, image.hasAlphaChannel() ? transparencyOf(pixels) : Transparency::None};
}

Transparency transparencyOf(const QImage& argb) {
    std::atomic<bool> anyClear = false;
    std::atomic<bool> anyPartial = false;
    const Rows<const QRgb> pixels(argb);
    parallelRows(argb.size(), [&](int y) {
        QRgb all = white;
        QRgb partial = 0;
        for (const QRgb color : pixels.span(y)) {
            all &= color;
            partial |= ((color >> 24) + 1) & 0xfe;
        }
        if (qAlpha(all) != 255 && !anyClear)
            anyClear = true;
        if (partial != 0 && !anyPartial)
            anyPartial = true;
    });
    return anyPartial ? Transparency::Partial : anyClear ? Transparency::Hard : Transparency::None;
}

} // namespace spritemask
