#pragma once

#include <spritemask/image/cut_out.h>
#include <spritemask/sheet/art.h>
#include <spritemask/sheet/piece.h>

namespace spritemask {

/// For each frame, the point of the sheet that is on its row's ground line and under its body,
/// so that bodies hold still when these points are laid on each other.
std::vector<QPoint> steadyPoints(const SheetArt& art, const QList<Frame>& frames,
                                 const Progress& progress);

} // namespace spritemask
