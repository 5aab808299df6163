#pragma once

#include <spritemask/sheet/art.h>
#include <spritemask/sheet/piece.h>

namespace spritemask {

/// Takes headings, credits and frame numbers out of the islands, which come largest first. A sheet
/// that is all text is a font, and keeps it. `figureHeight` is 0 unless boxes have shown it.
Pieces takeLabels(const SheetArt& art, Pieces& islands, int figureHeight, const Progress& progress);

} // namespace spritemask
