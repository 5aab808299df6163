#pragma once

#include <QRgb>
#include <QVector2D>

#include <algorithm>
#include <array>

namespace spritemask {

/// Blue and red difference around 0, as a point in a plane.
using Chroma = QVector2D;

inline uchar toByte(float value) {
    return uchar(std::clamp(value + 0.5F, 0.0F, 255.0F));
}
inline float squared(float value) {
    return value * value;
}
inline float squared(Chroma value) {
    return value.lengthSquared();
}

/// How far a chroma points the key's way beyond what a neighboring hue would: above 0 for pink and
/// purple next to magenta, but not for red or blue.
inline float tintToward(Chroma key, Chroma chroma) {
    const float length = key.length() + 1;
    return (Chroma::dotProduct(chroma, key) -
            std::abs(chroma.x() * key.y() - chroma.y() * key.x())) /
           length;
}

/// A color in JPEG's YCbCr.
struct Ycc {
    float luma = 0;
    Chroma chroma;

    static Ycc fromRgb(QRgb color) {
        const auto red = float(qRed(color));
        const auto blue = float(qBlue(color));
        const float luma = 0.299F * red + 0.587F * float(qGreen(color)) + 0.114F * blue;
        return {luma, {(blue - luma) * (1 / 1.772F), (red - luma) * (1 / 1.402F)}};
    }

    /// Out of gamut, the chroma gives way and the luma stays, so a black outline stays black.
    QRgb toRgb() const {
        const float level = std::clamp(luma, 0.0F, 255.0F);
        const std::array offsets{1.402F * chroma.y(),
                                 -0.344136F * chroma.x() - 0.714136F * chroma.y(),
                                 1.772F * chroma.x()};
        constexpr float slack = 6;
        float scale = 1;
        for (const float offset : offsets)
            scale = std::min(scale, ((offset > 0 ? 255 - level : level) + slack) /
                                        std::max(1.0F, std::abs(offset)));
        return qRgb(toByte(level + scale * offsets[0]), toByte(level + scale * offsets[1]),
                    toByte(level + scale * offsets[2]));
    }
};

} // namespace spritemask
