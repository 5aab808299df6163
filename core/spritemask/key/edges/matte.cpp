#include <spritemask/key/edges/matte.h>

#include <spritemask/key/edges/flat_rim.h>
#include <spritemask/key/edges/noisy_rim.h>
#include <spritemask/key/edges/veils.h>

namespace spritemask {
namespace {

/// About every second pixel along an anti-aliased outline is near half alpha.
bool isSmooth(const Rows<QRgb>& colors, const Mask& changed, const Mask& visible) {
    const Mask halves =
        where(changed, [&](QPoint pixel) { return std::abs(qAlpha(colors[pixel]) - 128) < 64; });
    return halves.count() * 5 > ((~visible).grown() & visible).count();
}

} // namespace

Edges matte(CutOut& cutOut, const SourceImage& source, const Background& background, Edges edges,
            const Progress& progress) {
    const Mask kept =
        background.kept.size() == cutOut.size() ? background.kept : Mask(cutOut.size());
    const Mask clear = background.clear.without(kept);
    cutOut.visible = cutOut.visible.without(clear);
    // The file's own alpha stays, and so does an earlier key's edge.
    Mask art = cutOut.visible.without(kept);
    if (cutOut.hasPartialAlpha || cutOut.pixels.constBits() != source.pixels.constBits()) {
        const Rows<const QRgb> before(source.pixels);
        const Rows<const QRgb> now(cutOut.pixels);
        art = where(art, [&](QPoint pixel) { return now[pixel] == opaque(before[pixel]); });
    }
    makeWritable(cutOut.pixels);
    const Rows<QRgb> colors(cutOut.pixels);

    const Mixture mixture(source, background);
    const Mask veils = unmixVeils(mixture, art, clear, colors, progress);
    art = art.without(veils);
    const auto unmixRim = mixture.noise() > 0 ? unmixNoisyRim : unmixFlatRim;
    const Mask changed = veils | unmixRim(mixture, art, clear | veils, colors, progress);

    if (edges == Edges::Auto)
        edges = isSmooth(colors, changed, cutOut.visible) ? Edges::Soft : Edges::Clean;
    const bool isSoft = edges == Edges::Soft;
    cutOut.visible = cutOut.visible.without(where(changed, [&](QPoint pixel) {
        const int alpha = qAlpha(colors[pixel]);
        if (!isSoft)
            colors[pixel] = opaque(colors[pixel]);
        return alpha < (isSoft ? 2 : 128);
    }));
    cutOut.hasPartialAlpha |= isSoft;
    return edges;
}

void makeSeeThrough(CutOut& cutOut, const SourceImage& source, const Background& background,
                    QPoint seed) {
    if (!cutOut.visible.contains(seed))
        return;
    makeWritable(cutOut.pixels);
    const Rows<QRgb> colors(cutOut.pixels);
    const Mask pane = unmixPane(Mixture(source, background), cutOut.visible, seed, colors);
    cutOut.visible = cutOut.visible.without(
        where(pane, [&](QPoint pixel) { return qAlpha(colors[pixel]) < 2; }));
    cutOut.hasPartialAlpha = true;
}

} // namespace spritemask
