#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/mask.h>
#include <spritemask/key/edges/convolve.h>

#include <functional>

namespace spritemask {

/// Runs the rim network on the cells of a mask. It takes their values from describe(cell) and hands
/// their results to visit(cell, results), from several threads but one for each row.
void runNetwork(const Mask& cells, const std::function<Channels(QPoint)>& describe,
                const std::function<void(QPoint, const Channels&)>& visit,
                const Progress& progress);

} // namespace spritemask
