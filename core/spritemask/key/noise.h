#pragma once

#include <spritemask/image/source_image.h>

#include <array>
#include <vector>

// Statistics of a picture's flat colors and of the noise on them.
namespace spritemask {

/// How far compression noise takes a flat color, in the measure of a tolerance.
constexpr int noiseTolerance = 40;

/// From a color's lowest channel to its highest.
inline int saturationOf(QRgb color) {
    const auto [lowest, highest] = std::minmax({qRed(color), qGreen(color), qBlue(color)});
    return highest - lowest;
}
/// White, black, gray or nearly: colors that most art has too.
inline bool isNeutral(QRgb color) {
    return saturationOf(color) < 40;
}
inline bool isVivid(QRgb color) {
    return saturationOf(color) >= 110;
}

/// Counts values from 0 to 255.
class LevelCounts {
public:
    void add(int level) {
        ++m_counts[level];
        ++m_total;
    }
    /// The lowest level that this share of the values do not exceed.
    int quantile(double share) const;

private:
    std::array<qint64, 256> m_counts{};
    qint64 m_total = 0;
};

/// Channel by channel.
QRgb medianOf(const std::vector<QRgb>& colors);

/// Whether a good part of a lossless picture has this very color, with no grain or shading on it.
bool isExactlyFlat(const SourceImage& source, QRgb color);

/// All pixels of a small picture, and some 16,000 spread evenly over a large one.
std::vector<QRgb> samplesOf(const QImage& image);

/// The most frequent color that is not transparent, made opaque.
std::optional<QRgb> commonest(std::vector<QRgb> pixels);

/// The flat color of which `color` is a noisy sample.
QRgb settledColor(const QImage& image, QRgb color);

} // namespace spritemask
