#include <spritemask/key/build.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/edges/lossy_edges.h>
#include <spritemask/key/edges/soft_edges.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/touch_up.h>
#include <spritemask/key/ycc.h>

#include <QVarLengthArray>

namespace spritemask {
namespace {

Mask withoutIndex(Mask visible, const QImage& indices, int index) {
    const Rows<const uchar> rows(indices);
    for (int y = 0; y < indices.height(); ++y) {
        const auto row = rows.span(y);
        for (auto at = std::ranges::find(row, index); at != row.end();
             at = std::find(at, row.end(), index)) {
            const auto begin = std::exchange(
                at, std::find_if(at, row.end(), [index](int other) { return other != index; }));
            visible.setRun(y, int(begin - row.begin()), int(at - row.begin()), false);
        }
    }
    return visible;
}

/// The pixels that are neither a key nor transparent in the file.
Mask unmatched(const SourceImage& source, const QList<Key>& keys, int tolerance) {
    QVarLengthArray<ColorRange, 4> ranges;
    if (source.transparency != Transparency::None)
        ranges << ColorRange::alphaBelow(1);
    for (const Key& key : keys)
        if (const auto color = colorOf(key, source);
            color && (tolerance > 0 || std::holds_alternative<QRgb>(key)))
            ranges << ColorRange::around(*color, tolerance);
    Mask visible = pixelsOutside(source.pixels, {ranges.data(), std::size_t(ranges.size())});
    for (const Key& key : keys)
        if (const auto* index = std::get_if<PaletteIndex>(&key))
            visible = withoutIndex(std::move(visible), source.indices, index->value);
    return visible;
}

/// Gives back, in their own colors, the hidden pixels that the border does not reach.
void keepEnclosed(CutOut& cutOut, const SourceImage& source) {
    const Mask kept = (~connectedToBorder(~cutOut.visible)) & CutOut::unkeyed(source).visible;
    if (cutOut.pixels.constBits() != source.pixels.constBits()) {
        const Mask restored = kept.without(cutOut.visible).grown(2).without((~kept).grown(2)) |
                              kept.without(cutOut.visible);
        const Rows<const QRgb> from(source.pixels);
        const Rows<QRgb> to(cutOut.pixels);
        for (int y = 0; y < kept.height(); ++y)
            restored.forEachPixel(y, [&](int x) { to[y][x] = from[y][x]; });
    }
    cutOut.visible = kept;
}

} // namespace

CutOut buildCutOut(const SourceImage& source, const Recipe& recipe, const Progress& progress) {
    CutOut cutOut{source.pixels, unmatched(source, recipe.keys, recipe.tolerance),
                  source.transparency == Transparency::Partial};
    const QList<QRgb> keys =
        recipe.edges == Edges::Exact ? QList<QRgb>() : keyColors(recipe, source);
    const bool isSoft = recipe.edges == Edges::Soft;

    const bool noisy = isNoisy(source, keys);
    if (noisy) {
        // A noisy pixel may hit the key by chance, so only a tolerance overrules the estimate.
        if (recipe.tolerance == 0)
            cutOut.visible = CutOut::unkeyed(source).visible;
        for (const QRgb key : keys)
            cleanLossyEdges(cutOut, source, settledColor(source.pixels, key), isSoft, progress);
    }
    if (recipe.outsideOnly)
        keepEnclosed(cutOut, source);
    if (!noisy)
        for (const QRgb key : keys)
            unmixEdges(cutOut, source, ColorRange::around(key, recipe.tolerance), key, isSoft,
                       progress);

    for (const TouchUp& touchUp : recipe.touchUps.toList()) {
        progress.silent().report(0, 0);
        applyTouchUp(cutOut, source, recipe, touchUp);
    }
    return cutOut;
}

bool keyOccurs(const SourceImage& source, const Key& key, const Recipe& recipe) {
    const bool isLenient = recipe.edges != Edges::Exact && std::holds_alternative<QRgb>(key) &&
                           isNoisy(source, {std::get<QRgb>(key)});
    const int tolerance = std::max(recipe.tolerance, isLenient ? noiseTolerance : 0);
    // A key under the file's own transparency counts too.
    return unmatched({source.pixels, source.indices}, {key}, tolerance).count() <
           areaOf(source.size());
}

Mask leftovers(const CutOut& cutOut, const QList<QRgb>& keys) {
    Mask found(cutOut.size());
    const Mask outline = (~cutOut.visible).grown() & cutOut.visible;
    const Rows<const QRgb> pixels(cutOut.pixels);
    for (const QRgb key : keys) {
        const Chroma hue = Ycc::fromRgb(key).chroma;
        // Much real art is close to a gray, and little to a pure magenta.
        found =
            found | pixelsIn(cutOut.pixels, ColorRange::around(key, 12 + int(hue.length() * 0.4F)));
        parallelRows(found.size(), [&](int y) {
            outline.forEachPixel(y, [&](int x) {
                if (tintToward(hue, Ycc::fromRgb(pixels[y][x]).chroma) >
                    std::max(20.0F, hue.length() / 4))
                    found.set(x, y);
            });
        });
    }
    return found & cutOut.visible;
}

} // namespace spritemask
