#pragma once

#include <spritemask/image/mask.h>

#include <QImage>

#include <span>

namespace spritemask {

/// All colors between two bounds, channel by channel, alpha included.
struct ColorRange {
    QRgb lowest = 0;
    QRgb highest = 0;

    /// The colors within a tolerance of one color, at any alpha.
    static ColorRange around(QRgb color, int tolerance);
    /// Any color whose alpha is below the limit.
    static ColorRange alphaBelow(int limit) { return {0, QRgb(limit - 1) << 24 | 0xffffff}; }
};

/// Which pixels of a 32-bit image lie in one of the ranges.
Mask pixelsIn(const QImage& image, std::span<const ColorRange> ranges);
Mask pixelsIn(const QImage& image, ColorRange range);
/// The complement of pixelsIn, at the same cost.
Mask pixelsOutside(const QImage& image, std::span<const ColorRange> ranges);
/// Does one row of pixelsIn.
void matchRow(const QImage& image, int y, ColorRange range, Mask& matches);

} // namespace spritemask
