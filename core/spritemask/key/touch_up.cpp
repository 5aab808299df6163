#include <spritemask/key/touch_up.h>

#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>

#include <cmath>
#include <spritemask/key/checkerboard.h>
#include <spritemask/key/edges/matte.h>
#include <spritemask/key/find.h>

namespace spritemask {
namespace {

using RunVisitor = std::function<void(int y, int begin, int end)>;

void visitStroke(const TouchUp& stroke, qsizetype firstPoint, const QRect& picture,
                 const RunVisitor& visit) {
    std::vector<int> insets(stroke.size);
    const double radius = stroke.size / 2.0;
    for (int row = 0; row < stroke.size; ++row)
        insets[row] =
            int(std::lround(radius - std::sqrt(radius * radius - std::pow(row + 0.5 - radius, 2))));
    const auto stamp = [&](QPoint center) {
        const QRect square = brushBounds(center, stroke.size);
        const QRect inside = square & picture;
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            const int inset = insets[y - square.top()];
            const int begin = std::max(inside.left(), square.left() + inset);
            const int end = std::min(inside.right(), square.right() - inset) + 1;
            if (begin < end)
                visit(y, begin, end);
        }
    };
    for (qsizetype i = firstPoint; i < stroke.points.size(); ++i) {
        const QPoint from = stroke.points[std::max<qsizetype>(0, i - 1)];
        const QPoint delta = stroke.points[i] - from;
        const int steps = std::max({1, std::abs(delta.x()), std::abs(delta.y())});
        for (int step = 1; step <= steps; ++step)
            stamp(from + delta * (double(step) / steps));
    }
}

void visitRegion(const TouchUp& region, const QImage& pixels, const RunVisitor& visit) {
    const QPoint seed = region.points.value(0, {-1, -1});
    if (!pixels.valid(seed))
        return;
    ColorRange range = ColorRange::around(pixels.pixel(seed), region.tolerance);
    // Black art is not one region with the transparent black around it.
    if (isClear(pixels.pixel(seed)))
        range.highest = withAlpha(range.highest, 0);
    else
        range.lowest = withAlpha(range.lowest, 1);
    // Rows are matched as the region reaches them, so a small one is quick in a large picture.
    Mask pool(pixels.size());
    std::vector<bool> isMatched(pixels.height());
    takeConnected(pool, seed, Neighbors::Four, visit, [&](int y) {
        if (!isMatched[y])
            matchRow(pixels, y, range, pool);
        isMatched[y] = true;
    });
}

void restore(CutOut& cutOut, const SourceImage& source, int y, int begin, int end) {
    const QRgb* original = Rows<const QRgb>(source.pixels)[y];
    if (!std::equal(original + begin, original + end, Rows<const QRgb>(cutOut.pixels)[y] + begin)) {
        makeWritable(cutOut.pixels);
        std::copy(original + begin, original + end, Rows<QRgb>(cutOut.pixels)[y] + begin);
    }
    cutOut.visible.setRun(y, begin, end, true);
    for (int x = begin; x < end && source.transparency != Transparency::None; ++x)
        if (isClear(original[x]))
            cutOut.visible.set(x, y, false);
}

/// That of the first key; nothing if there is none.
std::optional<Background> backgroundBehind(const SourceImage& source, const Recipe& recipe) {
    if (recipe.keys.contains(Key(Checkerboard())))
        if (const auto squares = findSquares(source.pixels))
            return backgroundOf(*squares, source.pixels);
    // In a boxed sheet, the art lies on the boxes' color.
    QList<Key> keys = recipe.keys;
    keys.removeIf([](const Key& key) { return std::holds_alternative<SheetColor>(key); });
    const QList<QRgb> colors = keyColors({keys}, source);
    if (colors.isEmpty())
        return {};
    return BackgroundFinder(source).about(colors.first()).value_or(Background{colors.first()});
}

} // namespace

QRect brushBounds(QPoint center, int size) {
    return {center - QPoint(size / 2, size / 2), QSize(size, size)};
}

void applyTouchUp(CutOut& cutOut, const SourceImage& source, const Recipe& recipe,
                  const TouchUp& touchUp, qsizetype firstPoint) {
    if (touchUp.effect == TouchUp::Effect::SeeThrough) {
        if (const auto background = backgroundBehind(source, recipe); background && firstPoint == 0)
            makeSeeThrough(cutOut, source, *background, touchUp.points.value(0, {-1, -1}));
        return;
    }
    const bool paintsKey = keyColors(recipe, source).contains(opaque(touchUp.color));
    const bool paints = touchUp.effect == TouchUp::Effect::Paint;
    if (paints)
        makeWritable(cutOut.pixels);
    const RunVisitor apply = [&](int y, int begin, int end) {
        if (touchUp.effect == TouchUp::Effect::Keep)
            return restore(cutOut, source, y, begin, end);
        if (paints)
            std::fill_n(Rows<QRgb>(cutOut.pixels)[y] + begin, end - begin, opaque(touchUp.color));
        cutOut.visible.setRun(y, begin, end, paints && !paintsKey);
    };
    if (touchUp.shape == TouchUp::Shape::Stroke)
        visitStroke(touchUp, firstPoint, cutOut.rect(), apply);
    else
        visitRegion(touchUp, cutOut.pixels, apply);
}

} // namespace spritemask
