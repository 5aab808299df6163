#include <spritemask/codec/palette.h>

#include <spritemask/image/pixels.h>
#include <spritemask/image/quantize.h>

namespace spritemask {

QImage toPalette(const CutOut& cutOut) {
    const Mask art = cutOut.mask();
    const Rows<const QRgb> pixels(cutOut.pixels);
    QImage image = newImage(art.size(), QImage::Format_Indexed8);
    image.fill(0U);
    const Rows<uchar> out(image);
    const auto indexRow = [&](int y, const auto& indexOf) {
        art.forEachRun(y, [&](int begin, int end) {
            std::transform(pixels[y] + begin, pixels[y] + end, out[y] + begin, indexOf);
        });
    };

    PaletteBuilder exact;
    exact.indexOf(0);
    bool fits = true;
    for (int y = 0; y < art.height() && fits; ++y)
        indexRow(y, [&](QRgb color) {
            const auto index = exact.indexOf(opaque(color));
            fits &= index.has_value();
            return index.value_or(0);
        });
    if (fits) {
        image.setColorTable(exact.colors());
        return image;
    }

    constexpr int mostColors = 255;
    const CutOut shown{.pixels = cutOut.pixels, .visible = art};
    const QList<QRgb> colors = choosePalette({&shown, 1}, mostColors);
    NearestColor nearest(colors);
    for (int y = 0; y < art.height(); ++y)
        indexRow(y, [&](QRgb color) { return uchar(1 + nearest.indexOf(color)); });
    image.setColorTable(QList<QRgb>{0} + colors);
    return image;
}

} // namespace spritemask
