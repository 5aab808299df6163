#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

namespace spritemask {

/// The bounds of each island of art together with its loose bits, in reading order.
QList<QRect> findIslands(const Mask& art, const CutOut& sheet, const Progress& progress);

/// The art without the specks of a dirty background.
Mask withoutSpecks(const Mask& art, const Progress& progress);

} // namespace spritemask
