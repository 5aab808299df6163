#pragma once

#include <spritemask/key/background.h>

#include <optional>

namespace spritemask {

/// The squares that paint programs show behind nothing, and that image models paint in earnest.
struct Squares {
    QRgb dark = 0;
    QRgb light = 0;
    /// About how many pixels wide one is.
    int side = 0;
    /// How far pixels stray from their square's tone.
    int grain = 0;
};

/// Looks along the picture's sides, so it is quick.
std::optional<Squares> findSquares(const QImage& image);

Background backgroundOf(const Squares& squares, const QImage& image);

} // namespace spritemask
