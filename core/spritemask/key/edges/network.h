#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/mask.h>
#include <spritemask/key/edges/convolve.h>

#include <functional>

namespace spritemask {

enum class Network {
    /// Reads any rim, and tells whether the art's edge was hard.
    AnyRim,
    /// Knows that each pixel was all art or all background, and so gets far fewer wrong.
    HardRim
};

/// Runs a network on the cells of a mask. It takes their values from describe(cell) and hands
/// their results to visit(cell, results), from several threads but one for each row.
void runNetwork(Network network, const Mask& cells, const std::function<Channels(QPoint)>& describe,
                const std::function<void(QPoint, const Channels&)>& visit,
                const Progress& progress);

} // namespace spritemask
