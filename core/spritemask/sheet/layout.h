#pragma once

#include <spritemask/sheet/art.h>
#include <spritemask/sheet/slicing.h>

namespace spritemask {

/// Frames in reading order, still without pivots. Private to this folder.
struct Found {
    QList<Frame> frames;
    /// Whether they are cells or boxes, in which the artist placed the art.
    bool arePlaced = false;
    bool isUnsure = false;
};

/// Boxes, a grid, figures in rows or one sprite, with the slicing's counts if it has any.
Found findAnyLayout(const CutOut& sheet, const SheetArt& art, const Slicing& slicing,
                    const Progress& progress);

/// Each island of art, with its loose bits.
Found findIslands(const SheetArt& art, const Progress& progress);

} // namespace spritemask
