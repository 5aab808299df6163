#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

#include <QStringList>

namespace spritemask {

struct ColorSwap {
    QRgb from = 0;
    QRgb to = 0;

    bool operator==(const ColorSwap&) const = default;
};

/// What is done to all of a sprite's frames alike, in this order. The default changes nothing.
struct Sizing {
    /// For pixelSize: find it from the art.
    static constexpr double anyPixelSize = 0;

    /// The art is pixel art drawn in blocks of about this size, and gets one pixel for each.
    std::optional<double> pixelSize = {};
    double scale = 1;
    /// If not empty, the scale is the largest at which all frames fit a cell of this size.
    QSize fit = {0, 0};
    /// The most visible colors, in one palette for all frames; 0 for no limit.
    int colors = 0;
    QList<ColorSwap> swaps = {};
    /// Puts the pivot in the middle of the fitted cell, so that mirrored frames fit it too.
    bool centersPivot = false;

    bool operator==(const Sizing&) const = default;
};

struct SizedFrames {
    /// With Sizing::fit, each has the size of that cell.
    QList<FinishedFrame> frames;
    /// The size of the blocks that were found; 1 if none were.
    double pixelSize = 1;
    QStringList notes = {};
};

/// Frames whose pivots coincide stay in register.
Result<SizedFrames> resizeFrames(const QList<FinishedFrame>& frames, const Sizing& sizing,
                                 const Progress& progress = {});

} // namespace spritemask
