#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/key/edges/edge_view.h>

#include <functional>

namespace spritemask {

/// Small convolutional networks, fitted to art with known alpha by `./dev train`. Each kind of
/// noisy picture has its own, which does better than one for all and takes no longer.
enum class EdgeNetwork { Smooth, SmoothFullChroma, Hard, HardFullChroma, Lossless };

/// What a network makes of one pixel. Odds are above 0 for yes.
/// - Lossless: the odds that the guess is right, the odds of full alpha, and what to add to the
///   guess.
/// - The others: the odds of alpha over a half, the odds of full alpha, alpha, the EdgeView::Offset
///   to the art's own color, and the odds that pixels nearby have partial alpha.
using Verdict = std::array<float, 7>;

/// Calls visit(pixel, verdict) for each pixel of the cells in doubt. Calls come from several
/// threads, but those for one row all from the same.
void judgeEdges(EdgeNetwork network, const EdgeView& view, const Mask& doubts,
                const std::function<void(QPoint, const Verdict&)>& visit, const Progress& progress);

} // namespace spritemask
