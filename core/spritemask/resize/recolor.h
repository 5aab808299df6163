#pragma once

#include <spritemask/resize/sizing.h>

namespace spritemask {

/// Of the visible pixels; alpha is no part of a color.
bool hasMoreColorsThan(const QList<FinishedFrame>& frames, int count);

/// Makes one color of those that differ only by noise, and leaves few enough for a GIF.
void mergeColors(QList<FinishedFrame>& frames, const Progress& progress = {});

/// To one palette for all frames.
void reduceColors(QList<FinishedFrame>& frames, int mostColors, const Progress& progress = {});

/// All at once, so two colors can trade places. Returns a note for each color that is not there.
QStringList swapColors(QList<FinishedFrame>& frames, const QList<ColorSwap>& swaps);

} // namespace spritemask
