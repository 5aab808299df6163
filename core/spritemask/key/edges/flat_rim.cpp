// A pixel on the art's rim is a fainter copy of some pixel nearby: the one that lies farthest out
// on the same ray. Lines and outlines too thin to have such a pixel are taken to be no more tinted
// by the background than the art behind them. The rim is peeled ring by ring, and ends where the
// pixels turn out opaque.
#include <spritemask/key/edges/flat_rim.h>

#include <QVarLengthArray>

namespace spritemask {
namespace {

/// Anti-aliased art has faint pixels all along its outline, and hard-edged art has none.
Mask nearFaintPixels(const Mixture& mixture, const Mask& outline) {
    constexpr int reach = 4;
    constexpr float faint = 0.35F;
    const auto isFaint = [&](QPoint pixel) {
        return leastAlpha(mixture.ray(pixel), mixture.behind(pixel)) < faint;
    };
    const Mask faintPixels = where(outline, isFaint);
    if (mixture.tint().hasHue())
        return faintPixels.grown(reach);
    // Much art is nearly white or black. It repeats its shades, where a blend has ever new ones.
    const auto hasVariedNeighbors = [&](QPoint pixel) {
        constexpr qsizetype many = 5;
        QVarLengthArray<QRgb, many> shades;
        forEachAround(pixel, reach, faintPixels, [&](QPoint other) {
            if (shades.size() < many && !shades.contains(mixture.pixel(other)))
                shades << mixture.pixel(other);
        });
        return shades.size() == many;
    };
    return where(faintPixels, hasVariedNeighbors).grown(2 * reach);
}

class FlatRim {
public:
    FlatRim(const Mixture& mixture, const Mask& art, const Mask& open)
        : m_mixture(mixture), m_art(art), m_inner(art.without(open.grown())) {}

    /// 1 if the pixel is right as it is.
    float alphaOf(QPoint pixel) const {
        const Rgb behind = m_mixture.behind(pixel);
        const Rgb ray = m_mixture.ray(pixel);
        if (largestOf(ray) < 1)
            return 0;
        const QPoint end = endOfRay(pixel, behind, ray);
        Rgb full = m_mixture.color(end) - behind;
        const Tint& tint = m_mixture.tint();
        if (tint.hasHue() && tint.of(full) > 0 && !m_inner.contains(end)) {
            constexpr float tiny = 0.02F;
            const float stretch =
                (1 - innerTint(pixel, behind)) / std::max(tiny, 1 - tint.of(full));
            full *= std::clamp(stretch, 1.0F, 1 / std::max(tiny, leastAlpha(full, behind)));
        }
        const float alpha = std::max(dot(ray, full) / dot(full, full), leastAlpha(ray, behind));
        constexpr float nearlyOpaque = 0.97F;
        return alpha > nearlyOpaque ? 1 : alpha;
    }

private:
    /// Climbs from a pixel for as long as that leads farther out along its ray.
    QPoint endOfRay(QPoint pixel, Rgb behind, Rgb ray) const {
        // The levels that a pixel must gain along the ray for each level off it, and for each step.
        constexpr float missCost = 8;
        constexpr float stepCost = 4;
        // Rounding makes the direction of a short ray uncertain.
        constexpr float rounding = 20;
        const float length = lengthOf(ray);
        const Rgb direction = ray / length;
        QPoint end = pixel;
        float best = length;
        for (int left = m_mixture.tint().hasHue() ? 3 : 1; left > 0; --left) {
            const QPoint from = end;
            forEachAround(from, 2, m_art, [&](QPoint other) {
                const Rgb full = m_mixture.color(other) - behind;
                const float along = dot(full, direction);
                if (along <= best)
                    return;
                const float miss =
                    lengthOf(full - direction * along) * (length + rounding) / (along + rounding);
                const float score =
                    along - missCost * miss - stepCost * float((other - pixel).manhattanLength());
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
            sum += m_mixture.tint().of(m_mixture.color(other) - behind);
            ++count;
        });
        return count > 0 ? std::max(0.0F, sum / count) : 0;
    }

    const Mixture& m_mixture;
    const Mask& m_art;
    Mask m_inner;
};

} // namespace

Mask unmixFlatRim(const Mixture& mixture, const Mask& art, const Mask& open, const Rows<QRgb>& out,
                  const Progress& progress) {
    const FlatRim rim(mixture, art, open);
    const Mask blended = art & nearFaintPixels(mixture, open.grown() & art);
    // Behind a pixel with more alpha than this, the next is opaque.
    constexpr float lastAlpha = 0.63F;
    const auto unmixAndGoOn = [&](QPoint pixel) {
        const float alpha = rim.alphaOf(pixel);
        out[pixel] =
            alpha > 0 ? colorFrom(mixture.behind(pixel) + mixture.ray(pixel) / alpha, alpha) : 0;
        return alpha < lastAlpha;
    };
    Mask untouched = blended;
    Mask outer = open;
    for (int left = mixture.tint().hasHue() ? 6 : 2; left > 0; --left) {
        const Mask ring = outer.grown() & untouched;
        untouched = untouched.without(ring);
        outer = where(ring, unmixAndGoOn, progress.silent());
    }
    return blended.without(untouched);
}

} // namespace spritemask
