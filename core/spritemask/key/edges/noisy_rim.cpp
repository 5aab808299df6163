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
    return rim;
}

} // namespace spritemask
