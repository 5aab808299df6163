#pragma once

#include <spritemask/sheet/figures.h>
#include <spritemask/sheet/grid.h>

namespace spritemask {

/// The grid that the artist laid the art out on, if there was one, as opposed to one that merely
/// fits. `isFlat` says that the background is a paint program's.
std::optional<Grid> trueGridOf(const SheetArt& art, const Figures& figures, bool isFlat,
                               const Progress& progress);

/// Whether the grid's cells hold all of the art, and their edges run through none of it.
bool cutsCleanly(const Grid& grid, const Mask& art);

} // namespace spritemask
