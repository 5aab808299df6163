#include <spritemask/key/edges/mixture.h>

namespace spritemask {
namespace {

float noiseOf(const SourceImage& source, const Background& background) {
    // Even a calm background hides more than its grain along the art: ringing, and bleeding color.
    constexpr int least = 6;
    constexpr int most = 24;
    return background.grain == 0 && !source.lossy
               ? 0
               : float(std::clamp(background.grain, least, most));
}

QImage plateOf(const Background& background) {
    if (!background.plate.isNull())
        return background.plate;
    QImage flat = newImage({1, 1});
    flat.fill(background.color);
    return flat;
}

} // namespace

Tint::Tint(QRgb background) {
    constexpr float leastHue = 60;
    if (const Rgb hue = hueOf(levelsOf(background)); lengthOf(hue) >= leastHue) {
        m_along = hue / dot(hue, hue);
        m_across = Rgb::crossProduct(m_along, {1, 1, 1}) / 3;
    }
}

Mixture::Mixture(const SourceImage& source, const Background& background)
    : m_source(source), m_background(background), m_rect(source.pixels.rect()),
      m_pixels(source.pixels), m_plateImage(plateOf(background)), m_plate(m_plateImage),
      m_plateShift(background.plate.isNull() ? 30 : background.plateShift),
      m_noise(noiseOf(source, background)), m_tint(background.color) {}

Rgb Mixture::calmRay(QPoint point) const {
    Rgb sum;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            sum += color(inside(point + QPoint(dx, dy)));
    return sum / 9 - behind(point);
}

float Mixture::slope(QPoint point) const {
    const auto at = [&](int dx, int dy) { return color(inside(point + QPoint(dx, dy))); };
    // Sobel's operator.
    const Rgb falling = at(1, 1) - at(-1, -1);
    const Rgb rising = at(1, -1) - at(-1, 1);
    const Rgb across = falling + rising + 2 * (at(1, 0) - at(-1, 0));
    const Rgb down = falling - rising + 2 * (at(0, 1) - at(0, -1));
    return std::sqrt(largestOf(across * across + down * down)) / 8;
}

} // namespace spritemask
