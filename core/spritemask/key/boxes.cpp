#include <spritemask/key/boxes.h>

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

} // namespace

bool formsBoxes(const Mask& sheet, const Mask& fill) {
    int withArt = 0;
    int others = 0;
    forEachRegion(~sheet, Neighbors::Four, [&](const Region& region) {
        if (!isRectangle(region, sheet))
            return;
        // The outermost pixels may be blurred, or a line around the box.
        const int side = std::min(region.bounds.width(), region.bounds.height());
        const QRect inside = widened(region.bounds, -(side / 40));
        if (percentOfOutline(inside, [&](QPoint point) { return fill.contains(point); }) < 40)
            ++others;
        else if (fill.cropped(inside).count() < areaOf(inside.size()))
            ++withArt;
    });
    return withArt >= 2 && withArt > others;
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
