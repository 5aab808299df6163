#pragma once

#include <spritemask/key/edges/convolve.h>
#include <spritemask/key/edges/mixture.h>

namespace spritemask {

/// A picture as the rim network sees it: in cells of 2×2 pixels, with colors measured from the
/// background. tests/training/lessons.py describes its lessons alike, so change both or neither.
class RimView {
public:
    static constexpr int cellPixels = 4;

    /// Both must outlive it.
    RimView(const SourceImage& source, const Background& background);

    /// Set for each cell that has a set pixel.
    Mask cellsWith(const Mask& pixels) const;
    /// May lie outside the picture, where a cell sticks out.
    QPoint pixelOf(QPoint cell, int index) const {
        return cell * 2 + QPoint(index % 2, index / 2) - m_overhang;
    }

    Channels describe(QPoint cell) const;
    /// The alpha and color that the network's results for a cell give one of its pixels.
    QRgb read(QPoint cell, int index, const Channels& results) const;
    /// A cell's vote, which is positive for a hard edge.
    static qint16 hardness(const Channels& results);

private:
    Ycc colorAt(QPoint pixel) const;

    const Background& m_background;
    QRect m_rect;
    Rows<const QRgb> m_pixels;
    /// Null planes unless the file's own samples are at hand.
    LossySamples m_file;
    Rows<const uchar> m_luma;
    Rows<const uchar> m_blue;
    Rows<const uchar> m_red;
    QPoint m_overhang;
    /// The background's hue, shortened so that gray lies at about -1 along it.
    Chroma m_hue;
    std::array<qint16, 8> m_traits{};
};

} // namespace spritemask
