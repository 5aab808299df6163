#pragma once

#include <spritemask/resize/sizing.h>

namespace spritemask {

enum class ScaleStyle {
    /// No new colors, a hard mask, and a whole scale where there is a choice.
    Blocks,
    /// Catmull-Rom on premultiplied color.
    Smooth
};

/// Blocks for art with a hard mask and few colors, unless it is large, smooth and to be reduced.
ScaleStyle styleFor(const QList<FinishedFrame>& frames, double scale,
                    const Progress& progress = {});

/// The largest scale at which the visible pixels of all frames, in register, fit the sizing's cell.
double scaleToFit(const QList<FinishedFrame>& frames, const Sizing& sizing);

/// Each frame about its pivot. Refuses a result past the image limits.
Result<QList<FinishedFrame>> scaleFrames(const QList<FinishedFrame>& frames, double scale,
                                         ScaleStyle style, const Progress& progress = {});
/// Each frame in that cell, all with one pivot. Refuses a result past the image limits.
Result<QList<FinishedFrame>> fitFrames(const QList<FinishedFrame>& frames, const Sizing& sizing,
                                       ScaleStyle style, const Progress& progress = {});

/// The whole picture, with its margins, in the middle of a square: one size of an icon.
Result<CutOut> fitInSquare(const CutOut& art, int side, const Progress& progress = {});

} // namespace spritemask
