#include <spritemask/key/edges/soft_edges.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/flood.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/edges/alpha_guess.h>
#include <spritemask/key/edges/edge_network.h>

#include <QVector3D>

namespace spritemask {
namespace {

QRgb unmixed(QRgb color, QRgb key, int alpha) {
    const auto channel = [&](int mixed, int behind) {
        return toByte(float(behind) + float(mixed - behind) * 255 / float(alpha));
    };
    return qRgba(channel(qRed(color), qRed(key)), channel(qGreen(color), qGreen(key)),
                 channel(qBlue(color), qBlue(key)), alpha);
}

/// A guess that fits is more exact than the network can be, so it is kept as it is.
int alphaOf(int guess, const Verdict& verdict, float least) {
    const auto [guessOdds, opaqueOdds, correction] = std::tie(verdict[0], verdict[1], verdict[2]);
    if (guessOdds > 0)
        return guess;
    return opaqueOdds > 0 ? 255 : toByte(std::max(least * 255, float(guess) + correction * 255));
}

/// How much of `art` over the key gives this color, if any amount does.
std::optional<int> alphaInMix(QRgb color, QRgb art, QRgb key) {
    const auto fromKey = [key](QRgb rgb) {
        return QVector3D(float(qRed(rgb) - qRed(key)), float(qGreen(rgb) - qGreen(key)),
                         float(qBlue(rgb) - qBlue(key)));
    };
    const QVector3D full = fromKey(art);
    const float share = QVector3D::dotProduct(fromKey(color), full) / full.lengthSquared();
    if (share <= 0 || share > 1 || (fromKey(color) - full * share).lengthSquared() > 1)
        return {};
    return toByte(share * 255);
}

/// Flat art in a tint or a shade of the key passes for glass or a shadow along its edge. Where its
/// middle is opaque, the edge is a mix with that color.
std::optional<int> alphaBesideFlatArt(QPoint pixel, const Rows<const QRgb>& colors,
                                      const Mask& unmixedArt, const EdgeView& view, QRgb key) {
    for (int i = 0; i < 9; ++i) {
        const QPoint step(i % 3 - 1, i / 3 - 1);
        const QPoint inside = pixel + 3 * step;
        if (step.isNull() || !unmixedArt.contains(inside) ||
            colors[pixel + step] != colors[inside] || colors[pixel + 2 * step] != colors[inside] ||
            view.leastAlpha(inside) > 0.7F)
            continue;
        if (const auto alpha = alphaInMix(colors[pixel], colors[inside], key))
            return alpha;
    }
    return {};
}

} // namespace

void unmixEdges(CutOut& cutOut, const SourceImage& source, ColorRange background, QRgb key,
                bool keepsPartialAlpha, const Progress& progress) {
    background.lowest = withAlpha(background.lowest, 1);
    const Mask matching = pixelsIn(source.pixels, background);
    const Mask keyed = matching.without(cutOut.visible);
    const QImage guessImage =
        guessAlphas(cutOut.pixels, keyed, cutOut.visible, key, progress.silent());
    const Rows<const AlphaGuess> guesses(guessImage);
    const EdgeView view(source, key, guessImage);
    const Mask art = cutOut.visible.without(matching);
    makeWritable(cutOut.pixels);
    const Rows<const QRgb> original(source.pixels);
    const Rows<QRgb> colors(cutOut.pixels);
    Mask mixed(cutOut.size());
    judgeEdges(
        EdgeNetwork::Lossless, view, view.doubtsAround(keyed),
        [&](QPoint pixel, const Verdict& verdict) {
            // The file's own alpha stays, and so does an earlier key's edge.
            if (!art.test(pixel.x(), pixel.y()) || colors[pixel] != opaque(original[pixel]))
                return;
            if (const int alpha = alphaOf(guesses[pixel].alpha, verdict, view.leastAlpha(pixel));
                alpha < 255) {
                colors[pixel] = withAlpha(colors[pixel], alpha);
                mixed.set(pixel.x(), pixel.y());
            }
        },
        progress);

    const Mask unmixedArt = art.without(mixed);
    const Mask rechecked = mixed.grown() & art;
    parallelRows(cutOut.size(), [&](int y) {
        rechecked.forEachPixel(y, [&](int x) {
            if (!mixed.test(x, y) && colors[y][x] != opaque(original[y][x]))
                return;
            const auto alpha = alphaBesideFlatArt({x, y}, original, unmixedArt, view, key);
            if (!alpha)
                return;
            colors[y][x] = withAlpha(original[y][x], *alpha);
            mixed.set(x, y, *alpha < 255);
        });
    });

    const Mask edges = connectedTo(mixed, keyed.grown());
    cutOut.visible.detach();
    cutOut.hasPartialAlpha |= keepsPartialAlpha;
    parallelRows(cutOut.size(), [&](int y) {
        mixed.forEachPixel(y, [&](int x) {
            const int alpha = qAlpha(std::exchange(colors[y][x], original[y][x]));
            if (!edges.test(x, y))
                return;
            if (alpha < (keepsPartialAlpha ? 2 : 128))
                return cutOut.visible.set(x, y, false);
            const QRgb color = unmixed(original[y][x], key, alpha);
            colors[y][x] = keepsPartialAlpha ? color : opaque(color);
        });
    });
}

} // namespace spritemask
