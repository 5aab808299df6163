#pragma once

#include <spritemask/image/cut_out.h>
#include <spritemask/key/recipe.h>

namespace spritemask {

/// Applies one touch-up in place. A stroke that has grown can be continued from `firstPoint`.
/// Keep brings back the file's pixels, and painting in a key's color clears.
void applyTouchUp(CutOut& cutOut, const SourceImage& source, const Recipe& recipe,
                  const TouchUp& touchUp, qsizetype firstPoint = 0);

/// The square that a brush of this size fills, as a disc, when it is on a pixel.
QRect brushBounds(QPoint center, int size);

} // namespace spritemask
