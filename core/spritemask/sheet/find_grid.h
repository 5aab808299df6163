#pragma once

#include <spritemask/sheet/grid.h>

namespace spritemask {

/// Grids that the art may lie on, the likeliest first. `figures` are the bounds of what seem to be
/// its frames. Only a last column or row that the picture cuts short differs in size by more than
/// a pixel.
std::vector<Grid> likelyGrids(const Mask& art, const QImage& pixels, const QList<QRect>& figures,
                              const Progress& progress);

} // namespace spritemask
