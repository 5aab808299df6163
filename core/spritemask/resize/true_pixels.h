#pragma once

#include <spritemask/resize/sizing.h>

namespace spritemask {

/// The frames with one pixel for each block, a hard mask and one palette. Nothing if the pixel size
/// is Sizing::anyPixelSize and the art is not drawn in blocks.
std::optional<SizedFrames> truePixels(const QList<FinishedFrame>& frames, double pixelSize,
                                      const Progress& progress = {});

/// The size of the blocks that the frames are drawn in, if they are.
std::optional<double> findPixelSize(const QList<FinishedFrame>& frames,
                                    const Progress& progress = {});

} // namespace spritemask
