#pragma once

#include <spritemask/image/mask.h>
#include <spritemask/image/pixels.h>
#include <spritemask/image/source_image.h>
#include <spritemask/key/edges/alpha_guess.h>
#include <spritemask/key/ycc.h>

namespace spritemask {

/// A picture as the edge networks see it: in cells of 2×2 pixels, with colors measured from the
/// key. The networks are fitted to this view, so a change here calls for `./dev train`.
class EdgeView {
public:
    static constexpr int cellPixels = 4;
    static constexpr int featureCount = 32;
    /// What 1.0 is in the networks' fixed-point numbers.
    static constexpr float unit = 256;
    /// A color difference as luma, chroma toward the key's hue, and chroma across it.
    using Offset = std::array<float, 3>;

    /// The cells that a network must decide, and those that are art without asking.
    struct Survey {
        Mask doubts;
        Mask art;
    };

    /// The lossless network also needs the result of guessAlphas(). Both must outlive the view.
    EdgeView(const SourceImage& source, QRgb key, const QImage& guesses = {});

    bool hasFullChroma() const { return m_samples != nullptr && m_samples->hasFullChroma(); }

    QSize cells() const;
    /// May lie outside the picture, where a cell sticks out.
    QPoint pixelOf(QPoint cell, int index) const {
        return cell * 2 + QPoint(index % 2, index / 2) - m_overhang;
    }
    bool has(QPoint pixel) const { return inside(pixel) == pixel; }
    /// All the pixels of the given cells.
    Mask pixelsOf(const Mask& cells) const;

    /// For a picture with compression noise, where no pixel is known to be background.
    Survey surveyNoisy() const;
    /// For a picture without: the cells near its background, and those that look mixed beyond.
    Mask doubtsAround(const Mask& background) const;

    void describe(QPoint cell, std::span<qint16, featureCount> features) const;

    /// With any less alpha, the art's color would have to lie outside the color cube.
    float leastAlpha(QPoint pixel) const;
    /// What turns the pixel's color into the given one, and the way back.
    Offset offsetTo(QPoint pixel, QRgb color) const;
    QRgb shifted(QPoint pixel, const Offset& offset) const;

private:
    QPoint inside(QPoint pixel) const {
        return {std::clamp(pixel.x(), 0, m_size.width() - 1),
                std::clamp(pixel.y(), 0, m_size.height() - 1)};
    }
    Ycc colorAt(QPoint pixel) const;
    Offset offsetOf(float luma, Chroma chroma) const;
    /// How far a color is from every mix of the key and black.
    float distanceFromShadow(QRgb color) const;
    /// Each pixel's alpha, if the art's color is the one nearby that lies farthest beyond it as
    /// seen from the key. Needs full chroma.
    std::array<float, cellPixels> alphasByFarthestColor(QPoint cell) const;

    QSize m_size;
    /// Null unless the file's own samples are at hand.
    const LossySamples* m_samples;
    Rows<const QRgb> m_pixels;
    std::array<Rows<const uchar>, 3> m_planes;
    std::optional<Rows<const AlphaGuess>> m_guesses;
    QPoint m_overhang;
    QRgb m_keyRgb;
    Ycc m_key;
    float m_saturation;
    /// The key's hue, shortened so that gray lies at about -1 along it.
    Chroma m_hue;
    std::array<qint16, 8> m_traits{};
};

} // namespace spritemask
