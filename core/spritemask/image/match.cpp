#include <spritemask/image/match.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/match_kernel.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

Mask matchAll(const QImage& image, std::span<const ColorRange> ranges, bool inside) {
    Mask matches(image.size());
    const Rows<const QRgb> pixels(image);
    parallelBands(image.size(), [&](int top, int bottom) {
        matchRows(pixels, top, bottom, ranges, inside, matches);
    });
    return matches;
}

} // namespace

ColorRange ColorRange::around(QRgb color, int tolerance) {
    const auto shifted = [color](int by, int alpha) {
        const auto channel = [by](int value) { return std::clamp(value + by, 0, 255); };
        return qRgba(channel(qRed(color)), channel(qGreen(color)), channel(qBlue(color)), alpha);
    };
    return {shifted(-tolerance, 0), shifted(tolerance, 255)};
}

Mask pixelsIn(const QImage& image, std::span<const ColorRange> ranges) {
    return matchAll(image, ranges, true);
}
Mask pixelsIn(const QImage& image, ColorRange range) {
    return matchAll(image, {&range, 1}, true);
}
Mask pixelsOutside(const QImage& image, std::span<const ColorRange> ranges) {
    return matchAll(image, ranges, false);
}

void matchRow(const QImage& image, int y, ColorRange range, Mask& matches) {
    matchRows(Rows<const QRgb>(image), y, y + 1, {&range, 1}, true, matches);
}

} // namespace spritemask
