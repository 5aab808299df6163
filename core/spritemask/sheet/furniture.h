#pragma once

#include <spritemask/sheet/art.h>
#include <spritemask/sheet/piece.h>

// What a sheet holds besides its frames. Text is in labels.h.
namespace spritemask {

/// Thin lines that run across the art, except where figures lie on them.
Mask ruledLinesOf(const Mask& art);

/// Banners and side bars: flat bands along the picture's edges, with whatever is written on them.
Pieces panelsOf(const SheetArt& art, const Mask& pool);

/// Takes out palette swatches and fillers: rectangles of flat blocks of color among real art.
Pieces takeSwatches(const SheetArt& art, Pieces& islands);

/// Takes out such rectangles that touched a figure, once they are parted from it.
Pieces takeFillers(const SheetArt& art, Pieces& parts, qint64 figureArea);

} // namespace spritemask
