#pragma once

#include <spritemask/image/pixels.h>

// Large art with true alpha, translucent effects included, and the uneven backgrounds that image
// models paint behind such art.
namespace spritemask::test {

enum class Effect { None, KeyHue, Glow, Sparks, Smoke, Glass, Shadow };

/// Outlined figures with an effect around them, one for every 256² pixels. With KeyHue they are
/// opaque, and partly in the key's own hue.
QImage makeEffectArt(Effect effect, QSize size, quint32 seed, QRgb key);

struct Backdrop {
    QRgb color = magenta;
    /// The most levels that single pixels stray.
    int grain = 0;
    /// The most levels that it drifts from its color across the picture.
    int shading = 0;
};

/// As flattened(), on an uneven background.
QImage paintedOver(const QImage& art, const Backdrop& backdrop, quint32 seed);

} // namespace spritemask::test
