#pragma once

#include <spritemask/sheet/art.h>
#include <spritemask/sheet/piece.h>

namespace spritemask {

struct Halves {
    Piece before;
    Piece after;
    /// How many solid pixels the cut runs through.
    int torn = 0;
};

/// Cuts a piece in two along the path that tears least, within `slack` of a position on the sheet:
/// into left and right for Qt::Horizontal. Either half may be empty.
Halves cutNear(const SheetArt& art, const Piece& piece, Qt::Orientation direction, int position,
               int slack);

} // namespace spritemask
