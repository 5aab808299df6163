#pragma once

#include <spritemask/image/source_image.h>

#include <vector>

// Statistics of a picture's flat colors and of the noise on them.
namespace spritemask {

/// All pixels of a small picture, and some 16,000 spread evenly over a large one.
std::vector<QRgb> samplesOf(const QImage& image);

/// The most frequent color that is not transparent, made opaque.
std::optional<QRgb> commonest(std::vector<QRgb> pixels);

/// The flat color of which `color` is a noisy sample.
QRgb settledColor(const QImage& image, QRgb color);

/// Whether there is compression noise around one of the keys. A lossless file has it too when it
/// was once a JPEG.
bool isNoisy(const SourceImage& source, const QList<QRgb>& keys);

} // namespace spritemask
