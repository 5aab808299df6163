#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

#include <span>
#include <vector>

namespace spritemask {

/// One palette of 1 to `mostColors` opaque colors for the visible pixels of all the pictures, the
/// same on every run. If they have no more colors than that, it is exactly theirs; if they have
/// no visible pixel, it is empty. Alpha is no part of a color, but a fainter pixel counts for less.
QList<QRgb> choosePalette(std::span<const CutOut> pictures, int mostColors,
                          const Progress& progress = {});

/// Each visible pixel in the palette's nearest color, with its own alpha, and without dithering.
CutOut withPalette(const CutOut& picture, const QList<QRgb>& palette,
                   const Progress& progress = {});

/// Finds a palette's nearest entry. It learns as it goes, so each thread needs its own.
class NearestColor {
public:
    /// The palette must not be empty.
    explicit NearestColor(QList<QRgb> palette);

    /// Alpha is ignored. Of entries equally near, the first wins.
    int indexOf(QRgb color);

private:
    struct Range {
        int begin = 0;
        int end = 0;
    };
    Range listCandidates(QRgb color);

    QList<QRgb> m_palette;
    /// For each small cube of colors, its part of m_candidates; empty until it is first needed.
    std::vector<Range> m_cubes;
    /// The entries that may be nearest to some color of a cube.
    std::vector<int> m_candidates;
};

} // namespace spritemask
