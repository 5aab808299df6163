#pragma once

#include <spritemask/sheet/art.h>
#include <spritemask/sheet/piece.h>

namespace spritemask {

struct Boxes {
    /// Those that hold art.
    QList<QRect> rects;
    /// The art that is neither in a box nor the sheet's own color.
    Mask outside;
    /// Whether the color inside the boxes is keyed or transparent.
    bool areClear = false;
};

/// The boxes that sprites lie in on a sheet of another color, or between ruled lines. It goes by
/// the source's colors, so it does not matter which of the two are keyed.
Boxes findBoxes(const CutOut& sheet, const SheetArt& art, const Progress& progress);

} // namespace spritemask
