// A veil is joined to the background by a smooth ramp, and opaque art by an edge. So veils are
// flooded from the background: through smooth, tinted pixels, and then through the streaks and the
// core of a glow for as long as they keep its color. A cast shadow has an edge, but is known by
// being just the background, darker.
#include <spritemask/key/edges/veils.h>

#include <spritemask/image/flood.h>

#include <deque>

namespace spritemask {
namespace {

constexpr std::array sides{QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)};

/// In levels for each pixel. Anything steeper is an edge.
float steepestRamp(const Mixture& mixture) {
    return 9 + mixture.noise() / 6;
}

/// Whether a ray adds light of another hue, where a shadow only takes the background's away.
bool isLight(Rgb ray) {
    return std::max({ray.x(), ray.y(), ray.z()}) > 0.3F * largestOf(ray);
}

/// The smooth pixels that a faint foot links to the background. Both must be three pixels wide, so
/// neither a blurred edge nor a weak spot in one lets the flood in. Compression smears the hue of
/// any edge over a block, so there the foot must be as wide as that.
Mask ramps(const Mixture& mixture, const Mask& smooth, const Mask& clear) {
    constexpr float footLevels = 32;
    const Mask wide = shrunk(smooth | clear).without(clear);
    const int reach = mixture.source().lossy ? 3 : 1;
    const Mask faint = where(smooth & clear.grown(2 * reach + 2), [&](QPoint pixel) {
        return largestOf(mixture.ray(pixel)) < mixture.noise() + footLevels;
    });
    const Mask foot =
        shrunk(faint | clear, reach).without(clear.grown(reach)) & clear.grown(reach + 1);
    return connectedTo(wide, foot).grown() & smooth;
}

/// Glass has an edge, but no dark outline, and it thins out from that edge until little but the
/// background is left.
Mask panes(const Mixture& mixture, const Mask& tinted, const Mask& smooth, const Mask& open) {
    constexpr int leastArea = 200;
    constexpr float leastShore = 20;
    constexpr float mostlyBackground = 0.72F;
    constexpr float leastThinning = 0.22F;
    constexpr float sameColor = 0.995F;
    const Mask light = where(tinted, [&](QPoint pixel) { return isLight(mixture.ray(pixel)); });
    const Mask shore = open.grown(4);
    struct Piece {
        Region region;
        Rgb direction;
    };
    std::vector<Piece> whole;
    std::vector<Piece> others;
    const auto judge = [&](const Region& region) {
        float thinnest = 0;
        float shoreSum = 0;
        float shoreCount = 0;
        Rgb rays;
        region.forEachPixel([&](int x, int y) {
            const float tint = mixture.tintAt({x, y});
            thinnest = std::max(thinnest, tint);
            shoreSum += shore.test(x, y) ? tint : 0;
            shoreCount += shore.test(x, y) ? 1.0F : 0;
            rays += mixture.ray({x, y});
        });
        if (region.area > leastArea && thinnest > mostlyBackground && shoreCount > leastShore &&
            thinnest - shoreSum / shoreCount > leastThinning)
            whole.push_back({region, rays / lengthOf(rays)});
        else if (thinnest > mostlyBackground / 2)
            others.push_back({region, rays / lengthOf(rays)});
    };
    forEachRegion(shrunk(smooth & light), Neighbors::Four, judge);

    Mask found(open.size());
    for (const Piece& pane : whole)
        pane.region.paint(found);
    // The art behind a pane cuts pieces off it, which are known by its color.
    for (const Piece& piece : others) {
        const auto isPartOf = [&](const Piece& pane) {
            const QRect& bounds = pane.region.bounds;
            return dot(pane.direction, piece.direction) > sameColor &&
                   widened(bounds, std::max(bounds.width(), bounds.height()) / 2)
                       .intersects(piece.region.bounds);
        };
        if (std::ranges::any_of(whole, isPartOf))
            piece.region.paint(found);
    }
    return found.grown() & smooth;
}

/// Carries ramps on through the pixels that have their color, however steep.
Mask withStreaks(const Mixture& mixture, Mask veil, const Mask& art) {
    struct Step {
        QPoint pixel;
        Rgb direction;
        int left;
    };
    constexpr int farthest = 32;
    constexpr float coneWidth = 0.2F;
    const float steepest = steepestRamp(mixture);
    std::deque<Step> steps;
    const Mask front = art.without(veil).grown() & veil & shrunk(veil, 2).grown(2);
    for (int y = 0; y < front.height(); ++y)
        front.forEachPixel(y, [&](int x) {
            if (const Rgb ray = mixture.calmRay({x, y});
                largestOf(ray) > mixture.noise() + 12 && isLight(ray))
                steps.push_back({{x, y}, ray / lengthOf(ray), farthest});
        });
    for (; !steps.empty(); steps.pop_front()) {
        const Step from = steps.front();
        const float reached = dot(mixture.ray(from.pixel), from.direction);
        for (const QPoint side : sides) {
            const QPoint pixel = from.pixel + side;
            if (!art.contains(pixel) || veil.contains(pixel))
                continue;
            const Rgb ray = mixture.ray(pixel);
            const float along = dot(ray, from.direction);
            if (lengthOf(ray - from.direction * along) > mixture.noise() + coneWidth * along)
                continue;
            // Without a tint, only a steady rise sets a glow's core apart from the art.
            if (mixture.tint().of(ray) <= 0 &&
                (along < reached - mixture.noise() / 2 || mixture.slope(pixel) > 2.5F * steepest))
                continue;
            veil.set(pixel.x(), pixel.y());
            if (from.left > 0)
                steps.push_back({pixel, from.direction, from.left - 1});
        }
    }
    return veil;
}

/// How much black over the background gives a pixel, and how many levels that misses it by.
std::pair<float, float> asShadow(const Mixture& mixture, QPoint pixel) {
    const Rgb behind = mixture.behind(pixel);
    const Rgb ray = mixture.ray(pixel);
    const float alpha = -dot(ray, behind) / (dot(behind, behind) + 1);
    return {alpha, largestOf(ray + behind * alpha)};
}

/// Wide areas of darkened background that lie between the background and other art, with no
/// outline around them.
Mask castShadows(const Mixture& mixture, const Mask& tinted, const Mask& art, const Mask& open) {
    constexpr float deepestShadow = 0.75F;
    constexpr float widestMiss = 12;
    const Mask shaded = where(tinted, [&](QPoint pixel) {
        const auto [alpha, miss] = asShadow(mixture, pixel);
        return alpha > 0 && alpha < deepestShadow && miss < widestMiss + mixture.noise() / 2;
    });
    const Mask even = where(
        shaded, [&](QPoint pixel) { return mixture.slope(pixel) <= 1.5F * steepestRamp(mixture); });
    const Mask wide = shrunk(even);
    const Mask unlined = where(wide & open.grown(5), [&](QPoint pixel) {
        const float darkest = asShadow(mixture, pixel).first + 0.12F;
        return std::ranges::any_of(sides, [&](QPoint side) {
            for (int step = 1; step <= 5; ++step) {
                const QPoint other = mixture.inside(pixel + side * step);
                if (open.contains(other))
                    return true;
                if (const auto [alpha, miss] = asShadow(mixture, other);
                    alpha > darkest || miss > 32)
                    break;
            }
            return false;
        });
    });
    const Mask caster = shrunk(art.without(shaded).without(open), 2).grown(8);
    const Mask found = connectedTo(connectedTo(wide, unlined), caster);
    return found.grown(4) & connectedTo(shaded, found);
}

/// The parts of a band that are faint along the shore, or only half as deep there as elsewhere.
Mask fadingOut(const Mixture& mixture, const Mask& band, const Mask& shore) {
    constexpr float faintLevels = 40;
    Mask fading(band.size());
    forEachRegion(band, Neighbors::Four, [&](const Region& region) {
        float deepest = 0;
        float shoreSum = 0;
        float shoreCount = 0;
        region.forEachPixel([&](int x, int y) {
            const float levels = largestOf(mixture.ray({x, y}));
            deepest = std::max(deepest, levels);
            shoreSum += shore.test(x, y) ? levels : 0;
            shoreCount += shore.test(x, y) ? 1.0F : 0;
        });
        if (shoreSum <= shoreCount * std::max(faintLevels, deepest / 2))
            region.paint(fading);
    });
    return fading;
}

/// A small sprite's drop shadow is as steep as an edge. Without noise, it is known by being exactly
/// the background under some gray, in a narrow band that fades out, or behind a blur.
Mask dropShadows(const Mixture& mixture, const Mask& tinted, const Mask& open) {
    const Mask grayed = where(tinted, [&](QPoint pixel) {
        return mixture.tint().levelsAside(mixture.ray(pixel)) < 2.5F;
    });
    const Mask flat =
        where(shrunk(grayed), [&](QPoint pixel) { return mixture.slope(pixel) == 0; });
    const Mask band = grayed.without(flat.grown(2)).without(shrunk(grayed, 4).grown(5));
    const Mask foot =
        where(band & open.grown(), [&](QPoint pixel) { return mixture.tintAt(pixel) > 0.7F; });
    constexpr float steepestBlur = 44;
    const Mask blurred =
        where(grayed, [&](QPoint pixel) { return mixture.slope(pixel) <= steepestBlur; });
    const Mask wide = shrunk(blurred | open).without(open);
    const Mask stillRising = where(wide & open.grown(3).without(open.grown(2)), [&](QPoint pixel) {
        return mixture.slope(pixel) > 2 && mixture.tintAt(pixel) > 0.6F;
    });
    // A lone row of such pixels is the anti-aliasing of a gray outline.
    const Mask rooted = connectedTo(band, foot.grown().without(open.grown()) & band);
    return fadingOut(mixture, rooted, open.grown()) |
           (connectedTo(wide, stillRising).grown() & grayed);
}

/// The color at which a ray has lost the background's tint.
Rgb untinted(const Mixture& mixture, Rgb ray, Rgb behind) {
    return behind + ray / std::max({0.01F, 1 - mixture.tint().of(ray)});
}

/// 1 if a ray leads to a bright color, as a glow's does, and 0 if to a gray or a dull one.
float glowOf(Rgb color) {
    return fadeIn(lengthOf(hueOf(color)), 35, 70) * fadeIn(largestOf(color), 160, 220);
}

/// A ray through gray may be smoke, or a glow in the background's opposite hue. Only the glow goes
/// on beyond gray: this is how far, for one connected veil.
float tintBeyondGray(const Mixture& mixture, const Region& veil) {
    std::vector<float> tints;
    veil.forEachPixel([&](int x, int y) {
        const QPoint pixel(x, y);
        if (const Rgb ray = mixture.ray(pixel);
            mixture.tint().of(ray) < 0 &&
            glowOf(untinted(mixture, ray, mixture.behind(pixel))) < 0.5F)
            tints.push_back(-mixture.tint().of(ray));
    });
    // The deepest few may be strays.
    const auto strays = std::size_t(8 + veil.area / 100);
    if (tints.size() <= strays)
        return 0;
    std::ranges::nth_element(tints, tints.begin() + std::ptrdiff_t(strays), std::greater());
    return tints[strays];
}

QRgb unmixed(const Mixture& mixture, QPoint pixel, float beyondGray) {
    const Rgb behind = mixture.behind(pixel);
    const float noise = mixture.noise();
    const Rgb own = mixture.ray(pixel);
    const Rgb calm = noise > 0 ? mixture.calmRay(pixel) : own;
    const Rgb ray = largestOf(own - calm) < noise ? calm : own;
    const float least = leastAlpha(ray, behind, noise > 0 ? 128 : 1);
    const float gray = std::clamp((1 - mixture.tint().of(ray)) / (1 + beyondGray), least, 1.0F);
    const float thin = gray + (least - gray) * 0.9F * glowOf(untinted(mixture, ray, behind));
    const float alpha = std::max(1.0F / 255, thin);
    // The foot fades out, since the background's grain cuts it off.
    const float fade = noise > 0 ? fadeIn(largestOf(ray), noise * 0.3F, noise * 1.5F) : 1;
    return colorFrom(behind + ray / alpha, alpha * fade);
}

} // namespace

Mask unmixVeils(const Mixture& mixture, const Mask& art, const Mask& clear, const Rows<QRgb>& out,
                const Progress& progress) {
    if (!mixture.tint().hasHue())
        return Mask(art.size());
    const Mask tinted = where(art, [&](QPoint pixel) { return mixture.tintAt(pixel) > 0.05F; });
    const float steepest = steepestRamp(mixture);
    const Mask smooth = where(
        tinted, [&](QPoint pixel) { return mixture.slope(pixel) <= steepest; }, progress.silent());
    // A spark is small, so it rises faster than smoke does. That never leads on to a smooth area.
    const Mask rising = where(tinted & clear.grown(12), [&](QPoint pixel) {
        const Rgb ray = mixture.ray(pixel);
        return smooth.contains(pixel) ? mixture.tintAt(pixel) > 0.8F
                                      : isLight(ray) && mixture.slope(pixel) <= 3 * steepest;
    });
    Mask veil = ramps(mixture, smooth, clear) | ramps(mixture, rising, clear);
    veil = veil | panes(mixture, tinted.without(veil), smooth, clear | veil);
    veil = withStreaks(mixture, veil, art);
    veil = veil | (mixture.noise() > 0 ? castShadows(mixture, tinted, art, clear | veil)
                                       : dropShadows(mixture, tinted.without(veil), clear | veil));

    forEachRegion(veil, Neighbors::Eight, [&](const Region& region) {
        progress.silent().report(0, 0);
        const float beyondGray = tintBeyondGray(mixture, region);
        region.forEachPixel(
            [&](int x, int y) { out[QPoint(x, y)] = unmixed(mixture, {x, y}, beyondGray); });
    });
    return veil;
}

Mask unmixPane(const Mixture& mixture, const Mask& art, QPoint seed, const Rows<QRgb>& out) {
    const float steepest = 2 * steepestRamp(mixture);
    Mask smooth = where(art, [&](QPoint pixel) { return mixture.slope(pixel) <= steepest; });
    smooth.set(seed.x(), seed.y());
    Mask seeds(art.size());
    seeds.set(seed.x(), seed.y());
    // The slope is high on both sides of an edge, so the flood stops a pixel short.
    const Mask pane = connectedTo(smooth, seeds).grown() & art;
    forEachIn(pane, [&](QPoint pixel) { out[pixel] = unmixed(mixture, pixel, 0); });
    return pane;
}

} // namespace spritemask
