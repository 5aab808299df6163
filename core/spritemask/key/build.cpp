#include <spritemask/key/build.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/boxes.h>
#include <spritemask/key/checkerboard.h>
#include <spritemask/key/edges/matte.h>
#include <spritemask/key/find.h>
#include <spritemask/key/guess.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/notes.h>
#include <spritemask/key/pictures.h>
#include <spritemask/key/plate.h>
#include <spritemask/key/touch_up.h>
#include <spritemask/key/ycc.h>

#include <QVarLengthArray>

#include <mutex>
#include <ranges>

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
            color && (tolerance > 0 || !std::holds_alternative<PaletteIndex>(key)))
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

/// A key in one picture.
struct Layer {
    Key key;
    Background background;
    /// Whether it takes more than an exact match.
    bool isRough = false;
};

/// Without the masks, if the key is a color.
std::optional<Layer> layerOf(const Key& key, const SourceImage& picture, const Recipe& recipe,
                             BackgroundFinder& finder) {
    if (std::holds_alternative<Checkerboard>(key)) {
        const auto squares = findSquares(picture.pixels);
        if (!squares)
            return {};
        return Layer{key, backgroundOf(*squares, picture.pixels), true};
    }
    const auto color = colorOf(key, picture);
    if (!color)
        return {};
    if (!recipe.isLiteral() && !std::holds_alternative<PaletteIndex>(key))
        if (const auto background = finder.about(*color))
            return Layer{key, *background, true};
    return Layer{key, {.color = *color, .grain = recipe.tolerance}, picture.lossy.has_value()};
}

QList<Layer> layersOf(const SourceImage& picture, const Recipe& recipe, BackgroundFinder& finder) {
    QList<Key> keys = recipe.keys;
    if (keys.removeAll(Key(EachPicture())) > 0)
        keys << recipeFor(picture, guessKey(picture)).keys;
    QList<Layer> layers;
    for (const Key& key : std::as_const(keys)) {
        const auto layer = layerOf(key, picture, recipe, finder);
        const auto isSame = [&](const Layer& other) {
            return other.isRough && other.background.color == layer->background.color;
        };
        if (layer && std::ranges::none_of(layers, isSame))
            layers << *layer;
    }
    return layers;
}

bool isSheet(const Layer& layer) {
    return std::holds_alternative<SheetColor>(layer.key);
}

bool isPlainColor(const Layer& layer) {
    return !isSheet(layer) && !std::holds_alternative<Checkerboard>(layer.key);
}

/// Gives each layer its masks, and returns all that they and the file hide.
Mask separate(QList<Layer>& layers, const SourceImage& picture, const Recipe& recipe,
              const BackgroundFinder& finder) {
    Mask hidden = ~CutOut::unkeyed(picture).visible;
    // A sheet color goes by what the others fill.
    std::ranges::stable_partition(layers, std::not_fn(isSheet));
    for (Layer& layer : layers) {
        Background& background = layer.background;
        if (isSheet(layer)) {
            const Mask matching = pixelsOnPlate(picture.pixels, background);
            background.clear = aroundBoxes(matching, hidden);
            background.kept = matching.without(background.clear);
        } else if (isPlainColor(layer) && (background.grain == 0 || recipe.isLiteral())) {
            background.clear =
                ~unmatched({picture.pixels, picture.indices}, {layer.key}, recipe.tolerance);
            background.kept = Mask(picture.size());
        } else if (isPlainColor(layer)) {
            finder.separate(background);
        }
        hidden = hidden | background.clear;
    }
    if (!recipe.outsideOnly)
        return hidden;
    const Mask outside = connectedToBorder(hidden);
    for (Layer& layer : layers) {
        layer.background.kept = layer.background.kept | layer.background.clear.without(outside);
        layer.background.clear = layer.background.clear & outside;
    }
    return outside;
}

Keyed keyPicture(const SourceImage& picture, const Recipe& recipe, const Progress& progress) {
    BackgroundFinder finder(picture);
    QList<Layer> layers = layersOf(picture, recipe, finder);
    Edges edges = recipe.edges;
    if (edges == Edges::Auto && recipe.tolerance > 0)
        edges = defaultEdges(picture);
    if (edges == Edges::Auto && std::ranges::none_of(layers, &Layer::isRough))
        edges = Edges::Exact;

    Keyed keyed{{picture.pixels, {}, picture.transparency == Transparency::Partial}, edges};
    CutOut& cutOut = keyed.cutOut;
    if (edges == Edges::Exact && std::ranges::all_of(layers, isPlainColor)) {
        const auto keys =
            layers | std::views::transform(&Layer::key) | std::ranges::to<QList<Key>>();
        cutOut.visible = unmatched(picture, keys, recipe.tolerance);
    } else {
        const Mask hidden = separate(layers, picture, recipe, finder);
        cutOut.visible = CutOut::unkeyed(picture).visible.without(hidden);
        for (const Layer& layer : std::as_const(layers))
            if (edges != Edges::Exact && (layer.isRough || !isSheet(layer)))
                keyed.edges = matte(cutOut, picture, layer.background, keyed.edges, progress);
    }
    if (keyed.edges == Edges::Auto)
        keyed.edges = Edges::Exact;
    if (recipe.outsideOnly)
        keepEnclosed(cutOut, picture);
    return keyed;
}

/// What lies outside all frames is padding, and stays hidden.
Keyed keyFrames(const SourceImage& source, const Recipe& recipe, const Progress& progress) {
    Keyed whole{{source.pixels, Mask(source.size())}};
    std::mutex writing;
    parallelFor(
        int(source.frames.size()),
        [&](int i) {
            const QRect& area = source.frames[i].rect;
            const SourceImage picture = pictureOf(source, source.frames[i]);
            const Keyed own = keyPicture(picture, recipe, progress.silent());
            const std::scoped_lock lock(writing);
            whole.edges = std::max(whole.edges, own.edges);
            whole.cutOut.hasPartialAlpha |= own.cutOut.hasPartialAlpha;
            for (int y = 0; y < area.height(); ++y)
                own.cutOut.visible.forEachRun(y, [&](int begin, int end) {
                    whole.cutOut.visible.setRun(area.y() + y, area.x() + begin, area.x() + end,
                                                true);
                });
            if (own.cutOut.pixels.constBits() == picture.pixels.constBits())
                return;
            const Rows<const QRgb> from(own.cutOut.pixels);
            const Rows<QRgb> to(whole.cutOut.pixels);
            for (int y = 0; y < area.height(); ++y)
                std::ranges::copy(from.span(y), to[area.y() + y] + area.x());
        },
        progress);
    return whole;
}

} // namespace

Keyed applyQuietly(const SourceImage& source, const Recipe& recipe, const Progress& progress) {
    Keyed keyed = source.frames.isEmpty() ? keyPicture(source, recipe, progress)
                                          : keyFrames(source, recipe, progress);
    for (const TouchUp& touchUp : recipe.touchUps.toList()) {
        progress.silent().report(0, 0);
        applyTouchUp(keyed.cutOut, source, recipe, touchUp);
    }
    return keyed;
}

Keyed applyRecipe(const SourceImage& source, const Recipe& recipe, const Progress& progress) {
    Keyed keyed = applyQuietly(source, recipe, progress);
    if (keyed.edges == Edges::Exact && !recipe.isLiteral())
        keyed.notes = notesOnExact(keyed.cutOut, keyColors(recipe, source));
    return keyed;
}

CutOut buildCutOut(const SourceImage& source, const Recipe& recipe, const Progress& progress) {
    return applyQuietly(source, recipe, progress).cutOut;
}

bool keyOccurs(const SourceImage& source, const Key& key, const Recipe& recipe) {
    if (!source.frames.isEmpty())
        return std::ranges::any_of(source.frames, [&](const Frame& frame) {
            return keyOccurs(pictureOf(source, frame), key, recipe);
        });
    if (std::holds_alternative<Checkerboard>(key))
        return findSquares(source.pixels).has_value();
    const bool isLenient = recipe.edges != Edges::Exact && source.lossy;
    const int tolerance = std::max(recipe.tolerance, isLenient ? noiseTolerance : 0);
    // A key under the file's own transparency counts too.
    if (unmatched({source.pixels, source.indices}, {key}, tolerance).count() <
        areaOf(source.size()))
        return true;
    const auto color = colorOf(key, source);
    return color && !recipe.isLiteral() && BackgroundFinder(source).about(*color);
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
