#pragma once

#include <QtGlobal>

#include <array>
#include <span>

namespace spritemask {

constexpr int channelCount = 32;
constexpr int tapCount = 5;
/// A weight of 1.0 is 1 << weightBits.
constexpr int weightBits = 11;

/// A cell's values between two layers. They are integers, so every processor gets the same.
using Channels = std::array<qint16, channelCount>;
/// Where the values of the cells above, left, here, right and below are.
using Taps = std::array<qint32, tapCount>;
constexpr int ownTap = tapCount / 2;

/// A cross-shaped convolution. The weights file is such layers in a row, in little-endian order.
struct alignas(64) Layer {
    Channels biases;
    /// By tap, pair of inputs, output, and input within the pair.
    std::array<qint16, std::size_t{tapCount} * channelCount * channelCount> weights;
};

/// Writes each cell's result, raised to `floor`, to its own place in `out`.
void convolve(const Layer& layer, std::span<const Taps> cells, const Channels* in, qint16 floor,
              Channels* out);

} // namespace spritemask
