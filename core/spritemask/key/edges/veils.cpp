// A veil is joined to the background by a smooth ramp, and opaque art by an edge. So veils are
// flooded from the background: through smooth, tinted pixels, and then through the streaks and the
// core of a glow for as long as they keep its color. A cast shadow has an edge, but is known by
// being just the background, darker.
#include <spritemask/key/edges/veils.h>

#include <spritemask/image/flood.h>
#include <spritemask/key/edges/tune.h>

#include <deque>

namespace spritemask {
namespace {

constexpr std::array sides{QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)};

float steepestRamp(const Mixture& mixture) {
    return TUNE(SLOPE, 9) + mixture.noise() / 6;
}

/// Whether a ray adds light of another hue, where a shadow only takes the background's away.
bool isLight(Rgb ray) {
    return std::max({ray.x(), ray.y(), ray.z()}) > TUNE(LIGHT, 0.3F) * largestOf(ray);
}

/// The smooth pixels that a faint foot links to the background. Both must be three pixels wide, so
/// neither a blurred edge nor a weak spot in one lets the flood in.
Mask ramps(const Mixture& mixture, const Mask& smooth, const Mask& clear) {
    const Mask wide = shrunk(smooth | clear).without(clear);
    const Mask faint = where(smooth & clear.grown(4), [&](QPoint pixel) {
        return largestOf(mixture.ray(pixel)) < mixture.noise() + TUNE(FOOT, 32);
    });
    const Mask foot = shrunk(faint | clear).without(clear.grown()) & clear.grown(2);
    return connectedTo(wide, foot).grown() & smooth;
}

/// Glass has an edge, but no dark outline, and it thins out from that edge until little but the
/// background is left.
Mask panes(const Mixture& mixture, const Mask& tinted, const Mask& smooth, const Mask& open) {
    const Mask light = where(tinted, [&](QPoint pixel) { return isLight(mixture.ray(pixel)); });
    const Mask shore = open.grown(4);
    Mask found(open.size());
    const auto judge = [&](const Region& region) {
        float thinnest = 0;
        float shoreSum = 0;
        float shoreCount = 0;
        region.forEachPixel([&](int x, int y) {
            const float tint = mixture.tintAt({x, y});
            thinnest = std::max(thinnest, tint);
            shoreSum += shore.test(x, y) ? tint : 0;
            shoreCount += shore.test(x, y) ? 1.0F : 0;
        });
        if (float(region.area) > TUNE(PAREA, 200) && thinnest > TUNE(PTHIN, 0.72F) && shoreCount > TUNE(PSHORE, 20) && thinnest - shoreSum / shoreCount > TUNE(PSPAN, 0.22F))
            region.paint(found);
    };
    forEachRegion(shrunk(smooth & light), Neighbors::Four, judge);
    return found.grown() & smooth;
}

/// Carries ramps on through the pixels that have their color, however steep.
Mask withStreaks(const Mixture& mixture, Mask veil, const Mask& art) {
    struct Step {
        QPoint pixel;
        Rgb direction;
        int left;
    };
    const int farthest = int(TUNE(FAR, 32));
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
            if (lengthOf(ray - from.direction * along) >
                mixture.noise() + TUNE(CONE, 0.2F) * along)
                continue;
            // Without a tint, only a steady rise sets a glow's core apart from the art.
            if (mixture.tint().of(ray) <= 0 &&
                (along < reached - mixture.noise() / 2 || mixture.slope(pixel) > TUNE(CORES, 2.5F) * steepest))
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
    const Mask shaded = where(tinted, [&](QPoint pixel) {
        const auto [alpha, miss] = asShadow(mixture, pixel);
        return alpha > 0 && alpha < TUNE(DARK, 0.75F) && miss < TUNE(SHMISS, 12) + mixture.noise() / 2;
    });
    const Mask even = where(shaded, [&](QPoint pixel) {
        return mixture.slope(pixel) <= TUNE(SHSLOPE, 1.5F) * steepestRamp(mixture);
    });
    const Mask wide = shrunk(even);
    const Mask unlined = where(wide & open.grown(5), [&](QPoint pixel) {
        const float darkest = asShadow(mixture, pixel).first + 0.12F;
        return std::ranges::any_of(sides, [&](QPoint side) {
            for (int step = 1; step <= 5; ++step) {
                const QPoint other = mixture.inside(pixel + side * step);
                if (open.contains(other))
                    return true;
                if (const auto [alpha, miss] = asShadow(mixture, other); alpha > darkest || miss > 32)
                    break;
            }
            return false;
        });
    });
    const Mask caster = shrunk(art.without(shaded).without(open), 2).grown(8);
    const Mask found = connectedTo(connectedTo(wide, unlined), caster);
    return found.grown(4) & connectedTo(shaded, found);
}

/// The color at which a ray has lost the background's tint.
Rgb untinted(const Mixture& mixture, Rgb ray, Rgb behind) {
    return behind + ray / std::max({0.01F, 1 - mixture.tint().of(ray)});
}

/// 1 if a ray leads to a bright color, as a glow's does, and 0 if to a gray or a dull one.
float glowOf(Rgb color) {
    return fadeIn(lengthOf(hueOf(color)), TUNE(GL0, 35), TUNE(GL1, 70)) * fadeIn(largestOf(color), 160, 220);
}

/// A ray through gray may be smoke, or a glow in the background's opposite hue. Only the glow goes
/// on beyond gray: this is how far, for one connected veil.
float tintBeyondGray(const Mixture& mixture, const std::vector<QPoint>& pixels) {
    std::vector<float> tints;
    for (const QPoint pixel : pixels)
        if (const Rgb ray = mixture.ray(pixel);
            mixture.tint().of(ray) < 0 && glowOf(untinted(mixture, ray, mixture.behind(pixel))) < 0.5F)
            tints.push_back(-mixture.tint().of(ray));
    // The deepest few may be strays.
    const std::size_t strays = 8 + pixels.size() / std::size_t(TUNE(STRAY, 100));
    if (tints.size() <= strays)
        return 0;
    std::ranges::nth_element(tints, tints.begin() + std::ptrdiff_t(strays), std::greater());
    return tints[strays];
}

/// `freedom` is 0 next to opaque art, where the veil must meet it without a seam.
QRgb unmixed(const Mixture& mixture, QPoint pixel, float beyondGray, float freedom) {
    const Rgb behind = mixture.behind(pixel);
    const float noise = mixture.noise();
    const Rgb own = mixture.ray(pixel);
    const Rgb calm = noise > 0 ? mixture.calmRay(pixel) : own;
    const Rgb ray = largestOf(own - calm) < noise ? calm : own;
    const float least = leastAlpha(ray, behind, noise > 0 ? 128 : 1);
    const float plain = std::clamp(1 - mixture.tint().of(ray), least, 1.0F);
    const float gray = std::clamp((1 - mixture.tint().of(ray)) / (1 + beyondGray), least, 1.0F);
    const float thin = gray + (least - gray) * TUNE(EXT, 0.9F) * glowOf(untinted(mixture, ray, behind));
    const float alpha = std::max(1.0F / 255, plain + (thin - plain) * freedom);
    // The foot fades out, since the background's grain cuts it off.
    const float fade = noise > 0 ? fadeIn(largestOf(ray), noise * TUNE(FD0, 0.3F), noise * TUNE(FD1, 1.5F)) : 1;
    return colorFrom(behind + ray / alpha, alpha * fade);
}

} // namespace

Mask unmixVeils(const Mixture& mixture, const Mask& art, const Mask& clear, const Rows<QRgb>& out,
                const Progress& progress) {
    if (!mixture.tint().hasHue())
        return Mask(art.size());
    const Mask tinted =
        where(art, [&](QPoint pixel) { return mixture.tintAt(pixel) > 0.05F; });
    const float steepest = steepestRamp(mixture);
    const Mask smooth = where(
        tinted, [&](QPoint pixel) { return mixture.slope(pixel) <= steepest; }, progress.silent());
    Mask veil = ramps(mixture, smooth, clear);
    if (TUNE(PANES, 1) > 0)
        veil = veil | panes(mixture, tinted.without(veil), smooth, clear | veil);
    if (TUNE(STREAKS, 1) > 0)
        veil = withStreaks(mixture, veil, art);
    if (mixture.noise() > 0 && TUNE(SHADOWS, 1) > 0)
        veil = veil | castShadows(mixture, tinted, art, clear | veil);

    const Mask solid = art.without(veil).without(tinted);
    const std::array nearSolid{solid.grown(), solid.grown(2), solid.grown(3)};
    Mask left = veil;
    std::vector<QPoint> pixels;
    for (int y = 0; y < left.height(); ++y) {
        for (int x = left.find(y, 0, left.width(), true); x < left.width();
             x = left.find(y, x, left.width(), true)) {
            progress.silent().report(0, 0);
            pixels.clear();
            takeConnected(left, {x, y}, Neighbors::Eight, [&](int row, int begin, int end) {
                for (int column = begin; column < end; ++column)
                    pixels.emplace_back(column, row);
            });
            const float beyondGray = TUNE(BEYOND, 1) * tintBeyondGray(mixture, pixels);
            for (const QPoint pixel : pixels) {
                const auto rings = std::ranges::count_if(
                    nearSolid, [&](const Mask& mask) { return mask.contains(pixel); });
                out[pixel] = unmixed(mixture, pixel, beyondGray, 1 - TUNE(FEATHER, 1) * float(rings) / 4);
            }
        }
    }
    return veil;
}

} // namespace spritemask
