// Compression and image models smear the background's color into the art and the art's into the
// background, so no pixel on the rim is a plain mix of the two. A small network reads it instead.
// What it may change is bounded here: the pixels near those that show the background.
#include <spritemask/key/edges/noisy_rim.h>

#include <spritemask/key/edges/network.h>
#include <spritemask/key/edges/rim_view.h>

namespace spritemask {
namespace {

/// Ringing, and gaps too narrow for any pixel to be all background.
Mask lookalikes(const Mixture& mixture, const Mask& art, const Mask& open) {
    if (!mixture.tint().hasHue())
        return where(art & open.grown(2),
                     [&](QPoint pixel) { return largestOf(mixture.ray(pixel)) < 24; });
    constexpr float strongTint = 0.45F;
    return where(art, [&](QPoint pixel) { return mixture.tintAt(pixel) > strongTint; });
}

/// In a lossless file, many a pixel is just what it seems: itself, or a plain mix of the background
/// and a neighbor. Where the network nearly says so, that is more exact than the network can be.
QRgb plainestReading(const Mixture& mixture, QPoint pixel, QRgb judged, const Mask& solid) {
    constexpr int smallShift = 12;
    if (qAlpha(judged) == 255)
        return colorDistance(judged, mixture.pixel(pixel)) <= smallShift ? mixture.pixel(pixel)
                                                                         : judged;
    constexpr float alphaSlack = 0.15F;
    const Rgb behind = mixture.behind(pixel);
    const Rgb ray = mixture.ray(pixel);
    QRgb plainest = judged;
    float longest = 0;
    forEachAround(pixel, 2, solid, [&](QPoint other) {
        const Rgb full = mixture.color(other) - behind;
        const float length = dot(full, full);
        if (length <= longest)
            return;
        const float alpha = std::min(1.0F, dot(ray, full) / length);
        if (std::abs(alpha - float(qAlpha(judged)) / 255) < alphaSlack &&
            largestOf(ray - full * alpha) < 3 + mixture.noise() * (1 - alpha)) {
            longest = length;
            plainest = colorFrom(behind + full, alpha);
        }
    });
    return plainest;
}

} // namespace

Mask unmixNoisyRim(const Mixture& mixture, const Mask& art, const Mask& open, const Rows<QRgb>& out,
                   const Progress& progress) {
    const RimView view(mixture.source(), mixture.background());
    const Mask alike = lookalikes(mixture, art, open);
    // The middle of a wide area is art, whatever its color.
    const Mask narrow = alike.without(shrunk(alike, 4).without(open.grown(8)));
    const Mask doubts = view.cellsWith(art).grown() & view.cellsWith(open | narrow).grown(2);
    Mask judged(art.size());
    runNetwork(
        doubts, [&](QPoint cell) { return view.describe(cell); },
        [&](QPoint cell, const Channels& results) {
            for (int index = 0; index < RimView::cellPixels; ++index) {
                if (const QPoint pixel = view.pixelOf(cell, index); art.contains(pixel)) {
                    out[pixel] = view.read(cell, index, results);
                    judged.set(pixel.x(), pixel.y());
                }
            }
        },
        progress);

    const Mask thin = where(judged, [&](QPoint pixel) { return qAlpha(out[pixel]) < 128; });
    const Mask mixed = where(judged, [&](QPoint pixel) { return qAlpha(out[pixel]) < 224; });
    const Mask rim = (open | connectedTo(mixed, thin | open.grown())).grown(2) & judged;
    forEachIn(judged.without(rim), [&](QPoint pixel) { out[pixel] = mixture.pixel(pixel); });
    if (!mixture.source().lossy) {
        const Mask solid = art.without(mixed);
        forEachIn(rim, [&](QPoint pixel) {
            if (!isClear(out[pixel]))
                out[pixel] = plainestReading(mixture, pixel, out[pixel], solid);
        });
    }
    return rim;
}

} // namespace spritemask
