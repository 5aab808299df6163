#pragma once

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>
#include <spritemask/image/source_image.h>
#include <spritemask/key/background.h>
#include <spritemask/key/regions.h>
#include <spritemask/key/ycc.h>

#include <QVector3D>

// A pixel is alpha × art + (1 - alpha) × background. Measured from the background, it is the art's
// color scaled by alpha: the direction of its ray is known, and matting must find where that ends.
namespace spritemask {

/// Red, green and blue levels, or a difference between such.
using Rgb = QVector3D;

inline Rgb levelsOf(QRgb color) {
    return {float(qRed(color)), float(qGreen(color)), float(qBlue(color))};
}
inline QRgb colorFrom(Rgb levels, float alpha) {
    return qRgba(toByte(levels.x()), toByte(levels.y()), toByte(levels.z()), toByte(alpha * 255));
}
inline float dot(Rgb a, Rgb b) {
    return Rgb::dotProduct(a, b);
}
inline float lengthOf(Rgb levels) {
    return std::sqrt(dot(levels, levels));
}
inline float largestOf(Rgb levels) {
    return std::max({std::abs(levels.x()), std::abs(levels.y()), std::abs(levels.z())});
}
/// What is left of a color without its gray.
inline Rgb hueOf(Rgb levels) {
    return levels - Rgb(1, 1, 1) * ((levels.x() + levels.y() + levels.z()) * (1.0F / 3));
}
/// 0 up to `from`, 1 from `to` on, and even in between.
inline float fadeIn(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// The pixels of a mask for which test(point) holds. It is called from several threads.
template <typename Test>
Mask where(const Mask& among, const Test& test, const Progress& progress = {}) {
    Mask found(among.size());
    parallelRows(
        among.size(),
        [&](int y) {
            Mask::Word* words = found.writableRow(y);
            among.forEachPixel(y, [&](int x) {
                words[x / Mask::wordBits] |= Mask::Word(test(QPoint(x, y))) << x % Mask::wordBits;
            });
        },
        progress);
    return found;
}

/// Calls visit(point) for the pixels of a mask, from several threads.
template <typename Visit>
void forEachIn(const Mask& mask, const Visit& visit) {
    parallelRows(mask.size(),
                 [&](int y) { mask.forEachPixel(y, [&](int x) { visit(QPoint(x, y)); }); });
}

template <typename Visit>
void forEachAround(QPoint center, int reach, const Mask& among, const Visit& visit) {
    const QRect area = widened({center, center}, reach) & among.rect();
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            if (among.test(x, y))
                visit(QPoint(x, y));
}

inline QPoint clampedTo(const QRect& rect, QPoint point) {
    return {std::clamp(point.x(), rect.left(), rect.right()),
            std::clamp(point.y(), rect.top(), rect.bottom())};
}

/// With any less alpha, the art's color would lie outside the color cube. A channel that has less
/// room than `leastRoom` counts as having that much, so that noise in it does not pass for art.
inline float leastAlpha(Rgb ray, Rgb behind, float leastRoom = 1) {
    float least = 0;
    for (int i = 0; i < 3; ++i) {
        const float room = ray[i] > 0 ? 255 - behind[i] : behind[i];
        least = std::max(least, std::abs(ray[i]) / std::max(room, leastRoom));
    }
    return std::min(1.0F, least);
}

/// Measures how much of a background's hue a color has.
class Tint {
public:
    explicit Tint(QRgb background);

    /// False for white, black, gray and the like, whose hue tells nothing.
    bool hasHue() const { return !m_along.isNull(); }
    /// At the end of a ray: 1 for the background, 0 for gray and for hues 60° away, such as red and
    /// blue from magenta, and less beyond. It falls evenly along a ray.
    float of(Rgb ray) const { return 1 + dot(ray, m_along) - std::abs(dot(ray, m_across)); }
    /// How far a ray ends from every mix of the background with a gray.
    float levelsAside(Rgb ray) const { return std::abs(dot(ray, m_across)) / lengthOf(m_across); }

private:
    Rgb m_along;
    Rgb m_across;
};

/// A picture seen as art over its background. Both must outlive it.
class Mixture {
public:
    Mixture(const SourceImage& source, const Background& background);

    const SourceImage& source() const { return m_source; }
    const Background& background() const { return m_background; }
    const Tint& tint() const { return m_tint; }
    QPoint inside(QPoint point) const { return clampedTo(m_rect, point); }
    /// How many levels a pixel may be off. 0 for a lossless file on a flat key.
    float noise() const { return m_noise; }

    QRgb pixel(QPoint point) const { return m_pixels[point]; }
    Rgb color(QPoint point) const { return levelsOf(m_pixels[point]); }
    Rgb behind(QPoint point) const {
        return levelsOf(m_plate[point.y() >> m_plateShift][point.x() >> m_plateShift]);
    }
    Rgb ray(QPoint point) const { return color(point) - behind(point); }
    float tintAt(QPoint point) const { return m_tint.of(ray(point)); }
    /// The mean ray of the 3×3 pixels around a point.
    Rgb calmRay(QPoint point) const;
    /// Levels for each pixel, in the channel that changes most.
    float slope(QPoint point) const;

private:
    const SourceImage& m_source;
    const Background& m_background;
    QRect m_rect;
    Rows<const QRgb> m_pixels;
    /// A flat background is a plate of one pixel.
    QImage m_plateImage;
    Rows<const QRgb> m_plate;
    int m_plateShift;
    float m_noise;
    Tint m_tint;
};

} // namespace spritemask
