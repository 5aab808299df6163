#pragma once

#include <spritemask/sheet/art.h>
#include <spritemask/sheet/piece.h>

namespace spritemask {

/// How large a whole figure is on a sheet.
struct Typical {
    QSize size{1, 1};
    qint64 area = 1;

    int side() const { return longerSide(size); }
};

/// The size that most of the art comes in. The pieces come largest first.
Typical typicalOf(const Pieces& pieces);
/// The same, for islands that may each be several figures that touch.
Typical typicalFigureOf(const SheetArt& art, const Pieces& islands, const Progress& progress);

struct Parted {
    /// The largest first.
    Pieces pieces;
    /// Set if a cut went through much art, or if a piece still looks like several figures.
    bool isUnsure = false;
};

/// Cuts islands that are several figures wide or high at their necks.
Parted parted(const SheetArt& art, Pieces islands, const Typical& typical,
              const Progress& progress);

/// The two parts that a piece falls into most easily; none for a single pixel.
Pieces halved(const SheetArt& art, const Piece& piece);

} // namespace spritemask
