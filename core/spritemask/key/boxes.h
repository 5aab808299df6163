#pragma once

#include <spritemask/image/mask.h>

// Sheets whose frames lie in boxes of one color, on a sheet or between lines of another. `sheet`
// and `fill` are the pixels that have those colors.
namespace spritemask {

/// Whether the sheet color parts the picture into boxes of the fill color with art in them.
bool formsBoxes(const Mask& sheet, const Mask& fill);

/// The sheet's pixels without those in the boxes, which are art.
Mask aroundBoxes(const Mask& sheet, const Mask& fill);

} // namespace spritemask
