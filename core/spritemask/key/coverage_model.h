#pragma once

#include <spritemask/image/source_image.h>
#include <spritemask/key/ycc.h>

// How likely each coverage of a pixel is, given what a lossy file kept. Private to lossy_edges.cpp.
// The constants here and there were fitted by coordinate descent; docs/figures.md says on what.
namespace spritemask::coverage {

constexpr int levelCount = 8;
/// One value for each of the coverages that are weighed against each other.
using Levels = std::array<float, levelCount>;
constexpr Levels levels{0, 0.12F, 0.27F, 0.42F, 0.58F, 0.73F, 0.88F, 1};

/// Pixels and cells lie in grids with a rim, and find their neighbors by these offsets. Each even
/// one is followed by its opposite: left, right, up, down, then the diagonals.
using Neighbors = std::array<int, 8>;

/// Colors are kept as their difference from the key.
struct Pixel {
    float luma = 0;
    /// Interpolated between the cells, which hints at the side of its own that the art is on.
    Chroma chroma;
    /// The mean and the variance of the share that is art.
    float coverage = 0;
    float variance = 0;
    float opaqueChance = 0;
    /// That it is more than half art.
    float artChance = 0;
    int cell = 0;
    bool isInDoubt = false;
};

/// The pixels that share one chroma sample.
struct Cell {
    Chroma chroma;
    /// The mean coverage of its pixels, and the sum of their variances.
    float coverage = 0;
    float variance = 0;
    /// The art's own chroma, as the cells around suggest it.
    Chroma art;
    float artVariance = 2500;
    bool isInDoubt = false;
};

class Model {
public:
    Model(const LossySamples& samples, Ycc key);

    /// A pixel's part of its cell.
    float share() const { return m_share; }

    /// A first coverage, from the distance to the key.
    float firstGuess(const Pixel& pixel, const Cell& cell, const Neighbors& neighbors) const;
    /// Fits the art's chroma to the cells around, drawn toward gray where they say little.
    void estimateArt(Cell& cell, int stride) const;
    /// The chance of each level. `softness` is the odds of partial coverage on this art's edges.
    Levels chances(const Pixel& pixel, const Cell& cell, const Neighbors& neighbors,
                   float softness) const;
    /// The pixel's color without the key's.
    QRgb artColor(const Pixel& pixel, const Cell& cell, int stride) const;

private:
    Levels lumaLikelihood(const Pixel& pixel, const Neighbors& neighbors) const;
    Levels chromaLikelihood(const Pixel& pixel, const Cell& cell) const;

    /// A drop shadow is partly covered over a wide area, and would pass for art in a dark key
    /// color.
    Levels shadowChances(const Pixel& pixel, const Cell& cell, const Neighbors& neighbors,
                         float softness) const;

    Ycc m_key;
    float m_share;
    float m_lumaNoise;
    float m_chromaNoise;
    /// For each level: the variance of a luma that has been predicted, and that bell's height.
    Levels m_lumaVariance{};
    Levels m_lumaPeak{};
};

} // namespace spritemask::coverage
