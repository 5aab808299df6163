// Compression and image models smear the background's color into the art and the art's into the
// background, so no pixel on the rim is a plain mix of the two. A small network reads it instead.
// What it may change is bounded here: the pixels near those that show the background.
#include <spritemask/key/edges/noisy_rim.h>

#include <spritemask/image/flood.h>
#include <spritemask/key/edges/network.h>
#include <spritemask/key/edges/rim_view.h>

#include <numeric>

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

/// Each connected rim goes by its own cells' votes, so that a sprite does not depend on others.
Mask hardRims(Mask cells, const std::vector<qint16>& votes) {
    Mask hard(cells.size());
    for (int top = 0; top < cells.height(); ++top) {
        cells.forEachRun(top, [&](int left, int) {
            qint64 sum = 0;
            std::vector<std::array<int, 3>> runs;
            takeConnected(cells, {left, top}, Neighbors::Four, [&](int y, int begin, int end) {
                const auto row = votes.begin() + std::ptrdiff_t{y} * cells.width();
                sum = std::accumulate(row + begin, row + end, sum);
                runs.push_back({y, begin, end});
            });
            for (const auto& [y, begin, end] : runs)
                hard.setRun(y, begin, end, sum > 0);
        });
    }
    return hard;
}

} // namespace

Mask unmixNoisyRim(const Mixture& mixture, const Mask& art, const Mask& open, const Rows<QRgb>& out,
                   const Progress& progress) {
    const RimView view(mixture.source(), mixture.background());
    const Mask alike = lookalikes(mixture, art, open);
    // The middle of a wide area is art, whatever its color.
    const Mask wide = shrunk(alike, 4);
    const Mask narrow = alike.without(wide.without(open.grown(8)));
    const Mask doubts = view.cellsWith(art).grown() & view.cellsWith(open | narrow).grown(2);
    Mask judged(art.size());
    std::vector<qint16> votes(areaOf(doubts.size()));
    const auto describe = [&](QPoint cell) { return view.describe(cell); };
    const auto read = [&](QPoint cell, const Channels& results) {
        votes[qsizetype{cell.y()} * doubts.width() + cell.x()] = RimView::hardness(results);
        for (int index = 0; index < RimView::cellPixels; ++index) {
            if (const QPoint pixel = view.pixelOf(cell, index); art.contains(pixel)) {
                out[pixel] = view.read(cell, index, results);
                judged.set(pixel.x(), pixel.y());
            }
        }
    };
    runNetwork(Network::AnyRim, doubts, describe, read, progress);
    runNetwork(Network::HardRim, hardRims(doubts, votes), describe, read, progress);

    const Mask thin = where(judged, [&](QPoint pixel) { return qAlpha(out[pixel]) < 128; });
    const Mask mixed = where(judged, [&](QPoint pixel) { return qAlpha(out[pixel]) < 224; });
    // Such an area is eaten into only from the outside, so that it gets no pinholes.
    const Mask areas = wide.grown(4);
    const Mask outside = open | connectedTo(thin.without(wide), open.grown());
    const Mask changeable = judged.without(wide | areas.without(outside.grown(3)));
    const Mask gaps = thin.without(areas);
    const Mask rim =
        (open | connectedTo(mixed & changeable, gaps | open.grown())).grown(2) & changeable;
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
