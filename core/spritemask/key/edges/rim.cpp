// A pixel on the art's rim is a fainter copy of some pixel nearby: the one that lies farthest out
// on the same ray. Lines and outlines too thin to have such a pixel are taken to be no more tinted
// by the background than the art behind them. The rim is peeled ring by ring, and ends where the
// pixels turn out opaque.
#include <spritemask/key/edges/rim.h>

#include <spritemask/key/edges/tune.h>

namespace spritemask {
namespace {

class Rim {
public:
    Rim(const Mixture& mixture, const Mask& art, const Mask& open)
        : m_mixture(mixture), m_art(art), m_inner(art.without(open.grown(isNoisy() ? 2 : 1))),
          m_blended(isNoisy() || !mixture.hasHue() ? art : nearFaintPixels(open)) {}

    /// Nothing if the pixel is right as it is.
    std::optional<QRgb> unmixed(QPoint pixel) const {
        const Rgb behind = m_mixture.behind(pixel);
        const Rgb ray = m_mixture.ray(pixel);
        if (largestOf(ray) < 1)
            return 0;
        const QPoint end = endOfRay(pixel, behind, ray);
        Rgb full = m_mixture.color(end) - behind;
        if (const float tint = m_mixture.tint(full);
            m_mixture.hasHue() && tint > 0 && !m_inner.contains(end) && m_blended.contains(pixel))
            full *= std::clamp((1 - innerTint(pixel, behind)) / std::max(0.02F, 1 - tint), 1.0F,
                               1 / std::max(0.02F, m_mixture.leastAlpha(full, behind)));
        float alpha = std::max(dot(ray, full) / dot(full, full),
                               isNoisy() ? 0 : m_mixture.leastAlpha(ray, behind));
        if (!isNoisy())
            return alpha > TUNE(OPQ0, 0.97F)
                       ? std::nullopt
                       : std::optional(colorFrom(behind + ray / alpha, alpha));
        // What is off the ray is detail if it is light or dark, and noise if it is color.
        if (alpha > TUNE(OPQ, 0.92F))
            alpha = 1;
        else if (alpha * largestOf(full) < m_mixture.noise() * TUNE(FLOOR, 1))
            return 0;
        const Rgb rest = ray - full * alpha;
        const float detail = dot(rest, {0.299F, 0.587F, 0.114F});
        return colorFrom(behind + full + Rgb(1, 1, 1) * detail, alpha);
    }

private:
    bool isNoisy() const { return m_mixture.noise() > 0; }

    /// Anti-aliased art has faint pixels all along its outline, and hard-edged art has none.
    Mask nearFaintPixels(const Mask& open) const {
        return where(open.grown() & m_art,
                     [&](QPoint pixel) {
                         const Rgb ray = m_mixture.ray(pixel);
                         return m_mixture.leastAlpha(ray, m_mixture.behind(pixel)) <
                                TUNE(FAINT, 0.35F);
                     })
            .grown(int(TUNE(FAINTR, 4)));
    }

    template <typename Visit>
    void forEachAround(QPoint center, int reach, const Mask& among, const Visit& visit) const {
        const QRect area = QRect(center, center).adjusted(-reach, -reach, reach, reach) &
                           m_mixture.rect();
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x)
                if (among.test(x, y))
                    visit(QPoint(x, y));
    }

    /// Climbs from a pixel for as long as that leads farther out along its ray.
    QPoint endOfRay(QPoint pixel, Rgb behind, Rgb ray) const {
        const float length = lengthOf(ray);
        const Rgb direction = ray / length;
        // The levels that one level off the ray must gain along it.
        const float strictness = isNoisy() ? TUNE(STRICT, 2) : TUNE(STRICT0, 8);
        const float stepCost = TUNE(STEP, 4);
        QPoint end = pixel;
        float best = length;
        for (int climb = 0; climb < (m_mixture.hasHue() ? int(TUNE(CLIMB, 3)) : 1); ++climb) {
            const QPoint from = end;
            forEachAround(from, int(TUNE(REACH, 2)), m_art, [&](QPoint other) {
                const Rgb full = m_mixture.color(other) - behind;
                const float along = dot(full, direction);
                if (along <= best)
                    return;
                const float miss = lengthOf(full - direction * along) * (length + TUNE(MISSB, 20)) / (along + TUNE(MISSB, 20));
                const float score = along - strictness * miss -
                                    stepCost * float((other - pixel).manhattanLength());
                if (score > best) {
                    best = score;
                    end = other;
                }
            });
            if (end == from)
                break;
        }
        return end;
    }

    float innerTint(QPoint pixel, Rgb behind) const {
        float sum = 0;
        float count = 0;
        forEachAround(pixel, 3, m_inner, [&](QPoint other) {
            sum += m_mixture.tint(m_mixture.color(other) - behind);
            ++count;
        });
        return count > 0 ? std::max(0.0F, sum / count) : 0;
    }

    const Mixture& m_mixture;
    const Mask& m_art;
    Mask m_inner;
    Mask m_blended;
};

} // namespace

Mask unmixRim(const Mixture& mixture, const Mask& art, const Mask& open, const Rows<QRgb>& out,
              const Progress& progress) {
    const int deepest = mixture.hasHue() ? int(TUNE(RINGS, 6)) : 2;
    const Rim rim(mixture, art, open);
    Mask untouched = art;
    Mask outer = open;
    for (int ring = 0; ring < deepest; ++ring) {
        const Mask pixels = outer.grown() & untouched;
        untouched = untouched.without(pixels);
        outer = where(
            pixels,
            [&](QPoint pixel) {
                const auto color = rim.unmixed(pixel);
                if (color)
                    out[pixel] = *color;
                return color && qAlpha(*color) < 160;
            },
            progress.silent());
    }
    return art.without(untouched);
}

} // namespace spritemask
