#pragma once

#include <spritemask/resize/edge_profile.h>

namespace spritemask {

constexpr int largestPitch = 256;

/// How far apart the lines between blocks are, and how far they stray from that.
struct Spacing {
    /// In pixels.
    double pitch = 1;
    /// The standard deviation of where a line is seen, in pixels.
    double blur = 0.3;
    /// The standard deviation of a block's size, as a share of the pitch.
    double unevenness = 0.07;
    /// The level of findEdges() that shows the lines best.
    int level = 0;
};

using FrameEdges = std::array<EdgeStrips, edgeLevels>;

/// The spacing that all frames share; nothing if they are not drawn in blocks.
std::optional<Spacing> findSpacing(const std::vector<FrameEdges>& frames, const Progress& progress);
/// As findSpacing, but close to a pitch that the user vouches for, so less evidence will do.
std::optional<Spacing> spacingNear(double pitch, const std::vector<FrameEdges>& frames,
                                   const Progress& progress);

/// The borders of the blocks that lie at least half within [0, length): two or more, ascending.
std::vector<double> findLines(const EdgeProfile& profile, const Spacing& spacing, int length);
/// One line or more, continued both ways at the pitch as far as findLines goes.
std::vector<double> extended(const std::vector<double>& lines, double pitch, int length);

} // namespace spritemask
