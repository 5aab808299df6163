#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

#include <vector>

namespace spritemask {

/// How much edge lies at each place along one axis of a picture, or of a strip of it.
struct EdgeProfile {
    static constexpr int binsPerPixel = 4;

    /// The profile is of the picture made this many times smaller.
    int reduction = 1;
    /// The length of the edges at each place, in reduced pixels. Faint edges count for less.
    std::vector<float> bins = {};

    /// In the picture's own pixels.
    double placeOf(double bin) const { return bin * reduction / binsPerPixel; }
};

/// A picture's edges at one reduction, in strips that run along each axis.
struct EdgeStrips {
    std::vector<EdgeProfile> alongX;
    std::vector<EdgeProfile> alongY;
};

/// At full size, and at a half, a quarter and an eighth of it.
constexpr int edgeLevels = 4;
std::array<EdgeStrips, edgeLevels> findEdges(const CutOut& art, const Progress& progress);

/// The profile of all the strips together.
EdgeProfile sumOf(const std::vector<EdgeProfile>& strips);

} // namespace spritemask
