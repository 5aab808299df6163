// A box is a rectangle cut out of the sheet. Art may fill most of it but rarely its corners, so
// each box votes for the color that its corners share. A rectangle that is all one color, or has
// that color as a frame around another rectangle, is a swatch or a crate, and has no vote.

#include <spritemask/key/boxes.h>

#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/regions.h>

namespace spritemask {
namespace {

constexpr int smallestSide = 6;

/// A box is a rectangle, but for art in the sheet's color that reaches its sides.
bool isRectangle(const Region& region, const Mask& sheet) {
    const QSize size = region.bounds.size();
    const int inset = std::min(size.width(), size.height()) / 64;
    return std::min(size.width(), size.height()) >= smallestSide &&
           region.area * 2 > areaOf(size) && areaOf(size) * 10 < areaOf(sheet.size()) * 6 &&
           percentOfOutline(widened(region.bounds, -inset),
                            [&](QPoint point) { return !sheet.contains(point); }) >= 75;
}

bool areAlike(QRgb a, QRgb b, int slack) {
    return isClear(a) || isClear(b) ? isClear(a) == isClear(b) : colorDistance(a, b) <= slack;
}

std::optional<QRgb> cornerColor(const QImage& image, const Mask& sheet, const QRect& box,
                                int slack) {
    QList<QRgb> corners;
    for (const QPoint corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()})
        if (const QRgb color = image.pixel(corner); !sheet.contains(corner))
            corners << (isClear(color) ? 0 : opaque(color));
    for (const QRgb color : std::as_const(corners))
        if (std::ranges::count_if(corners, [=](QRgb c) { return areAlike(c, color, slack); }) >= 2)
            return color;
    return {};
}

bool holdsFigure(const QImage& box, QRgb fill, int slack) {
    const Mask art =
        ~pixelsIn(box, isClear(fill) ? ColorRange::alphaBelow(1) : ColorRange::around(fill, slack));
    const QRect bounds = art.bounds(art.rect());
    // A color that only runs around the edge is an outline.
    const QRect inner = widened(art.rect(), -1);
    const bool showsFill = !art.contains(inner.topLeft()) || !art.contains(inner.topRight()) ||
                           !art.contains(inner.bottomLeft()) || !art.contains(inner.bottomRight());
    return showsFill && !bounds.isNull() &&
           percentOfOutline(bounds, [&](QPoint point) { return art.contains(point); }) < 90;
}

struct Tally {
    QRgb color = 0;
    int boxes = 0;
    qint64 area = 0;
};

} // namespace

BoxFills findBoxFills(const QImage& image, const Mask& sheet, int slack) {
    constexpr int mostColors = 3;
    constexpr std::size_t mostTallies = 256;
    std::vector<Tally> tallies;
    int rectangles = 0;
    const Mask rest = ~sheet;
    forEachRegion(rest, Neighbors::Four, [&](const Region& region) {
        if (!isRectangle(region, sheet))
            return;
        // A painted box's outermost pixels are blurred.
        const int side = std::min(region.bounds.width(), region.bounds.height());
        const QRect box = widened(region.bounds, slack == 0 ? 0 : -(2 + side / 40));
        const auto color = cornerColor(image, sheet, box, slack);
        if (color && !holdsFigure(viewOf(image, box), *color, slack))
            return;
        ++rectangles;
        if (!color || tallies.size() == mostTallies)
            return;
        const auto known = std::ranges::find_if(
            tallies, [&](const Tally& tally) { return areAlike(tally.color, *color, slack); });
        Tally& tally = known == tallies.end() ? tallies.emplace_back(Tally{*color}) : *known;
        ++tally.boxes;
        tally.area += region.area;
    });
    std::ranges::stable_sort(tallies, std::greater(), &Tally::area);
    BoxFills fills;
    Tally all;
    for (const Tally& tally : tallies) {
        if (tally.boxes < 2 || tally.area * 20 < all.area || fills.colors.size() == mostColors)
            continue;
        fills.colors << tally.color;
        all.boxes += tally.boxes;
        all.area += tally.area;
    }
    // Among tiles of many colors, a few always share one.
    if (all.boxes == 0 || all.boxes * 2 < rectangles)
        return {};
    fills.percent = int(all.area * 100 / rest.count());
    return fills;
}

Mask aroundBoxes(const Mask& sheet, const Mask& fill) {
    Mask boxes(sheet.size());
    // Boxes that touch, or whose lines have breaks, make no rectangle, but hold art all the same.
    Mask holdsArt(sheet.size());
    forEachRegion(~sheet, Neighbors::Four, [&](const Region& region) {
        if (std::min(region.bounds.width(), region.bounds.height()) < smallestSide ||
            !region.overlaps(fill))
            return;
        fillRect(isRectangle(region, sheet) ? boxes : holdsArt, region.bounds);
    });
    const Mask outside = sheet.without(boxes);
    return outside.without(holdsArt) | connectedToBorder(outside) |
           connectedTo(outside, boxes.grown());
}

} // namespace spritemask
