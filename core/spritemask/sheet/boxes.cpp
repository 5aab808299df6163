// Each likely sheet color is taken away in turn. If that leaves rectangles, with a color of their
// own along their edges and art inside, they are the boxes.
#include <spritemask/sheet/boxes.h>

#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/sheet/islands.h>

#include <algorithm>
#include <map>

namespace spritemask {
namespace {

constexpr int smallestBox = 4;

std::vector<Paint> paintsAround(const CutOut& sheet, const QRect& rect) {
    std::vector<Paint> paints;
    for (int x = rect.left(); x <= rect.right(); ++x)
        for (const int y : {rect.top(), rect.bottom()})
            paints.push_back(paintAt(sheet, {x, y}));
    for (int y = rect.top() + 1; y < rect.bottom(); ++y)
        for (const int x : {rect.left(), rect.right()})
            paints.push_back(paintAt(sheet, {x, y}));
    return paints;
}

/// The visible colors that columns, or rows, have at their ends and in their middle.
std::vector<Paint> paintsOfLines(const CutOut& sheet) {
    std::vector<Paint> paints;
    for (const auto direction : {Qt::Horizontal, Qt::Vertical}) {
        const int last = lengthOf(sheet.size(), crosswise(direction)) - 1;
        for (int i = 0; i < lengthOf(sheet.size(), direction); ++i) {
            const auto at = [&](int across) {
                return paintAt(sheet, pointAt(direction, i, across));
            };
            if (!at(0).isHidden && at(0) == at(last) && at(0) == at(last / 2))
                paints.push_back(at(0));
        }
    }
    return paints;
}

/// The commonest colors along the border, all over, and in lines. None if the picture has no flat
/// color.
std::vector<Paint> likelySheetPaints(const CutOut& sheet) {
    const std::vector<Paint> samples = samplesOf(sheet);
    const std::vector<PaintCount> overall = counted(samples);
    if (overall.size() < 2 || (overall[0].count + overall[1].count) * 4 < std::ssize(samples))
        return {};
    std::vector<Paint> paints;
    const auto addCommon = [&](const std::vector<PaintCount>& counts, std::size_t most) {
        for (std::size_t i = 0; i < std::min(most, counts.size()); ++i)
            if (counts[i].count * 32 >= counts[0].count &&
                !std::ranges::contains(paints, counts[i].paint))
                paints.push_back(counts[i].paint);
    };
    addCommon(counted(paintsAround(sheet, sheet.rect())), 2);
    addCommon(overall, 3);
    addCommon(counted(paintsOfLines(sheet)), 1);
    return paints;
}

Mask pixelsOf(const CutOut& sheet, const Paint& paint) {
    const Mask same =
        pixelsIn(sheet.pixels, isClear(paint.color) ? ColorRange::alphaBelow(1)
                                                    : ColorRange{paint.color, paint.color});
    return paint.isHidden ? same.without(sheet.visible) : same & sheet.visible;
}

/// The rectangle that an island fills, less any label that touches it. The sprite may have the
/// sheet's color too, which leaves holes.
std::optional<QRect> rectangleOf(const Piece& island, const Mask& notSheet) {
    if (std::min(island.bounds.width(), island.bounds.height()) < smallestBox ||
        island.area * 5 < areaOf(island.bounds.size()) * 2)
        return {};
    const auto fullSpan = [&](Qt::Orientation direction) {
        const std::vector<int> profile = island.profile(direction);
        const auto isFull = [most = std::ranges::max(profile)](int n) { return n * 4 >= most * 3; };
        const int start = startOf(island.bounds, direction);
        return std::pair(
            start + int(std::ranges::find_if(profile, isFull) - profile.begin()),
            start + int(profile.rend() - std::find_if(profile.rbegin(), profile.rend(), isFull)) -
                1);
    };
    const auto isOutlined = [&](const QRect& rect, int percent) {
        const auto isSet = [&](const QRect& side) {
            return Piece::of(notSheet, side).area * 100 >= areaOf(side.size()) * percent;
        };
        const int corners = notSheet.contains(rect.topLeft()) + notSheet.contains(rect.topRight()) +
                            notSheet.contains(rect.bottomLeft()) +
                            notSheet.contains(rect.bottomRight());
        return corners >= 3 && isSet({rect.topLeft(), rect.topRight()}) &&
               isSet({rect.bottomLeft(), rect.bottomRight()}) &&
               isSet({rect.topLeft(), rect.bottomLeft()}) &&
               isSet({rect.topRight(), rect.bottomRight()});
    };
    if (isOutlined(island.bounds, 60))
        return island.bounds;
    const auto [left, right] = fullSpan(Qt::Horizontal);
    const auto [top, bottom] = fullSpan(Qt::Vertical);
    const QRect core(QPoint(left, top), QPoint(right, bottom));
    const bool isMost = Piece::of(notSheet, core).area * 5 >= island.area * 4;
    const QRect around = padded(core, 1);
    const bool standsFree =
        (Piece::of(notSheet, around).area - Piece::of(notSheet, core).area) * 4 <=
        areaOf(around.size()) - areaOf(core.size());
    return isMost && standsFree && isOutlined(core, 90) ? std::optional(core) : std::nullopt;
}

/// A long box around a whole row of sprites, or around a line of text, is not a frame.
bool holdsARow(const Piece& content) {
    if (content.bounds.width() < 3 * content.bounds.height())
        return false;
    const std::vector<int> profile = content.profile(Qt::Horizontal);
    int gaps = 0;
    for (std::size_t x = 1; x < profile.size(); ++x)
        gaps += profile[x] == 0 && profile[x - 1] > 0 ? 1 : 0;
    return gaps >= 2;
}

struct Box {
    QRect rect;
    Paint paint;
};

/// The rectangles whose edges are a color that is keyed, or that many of them share.
std::vector<Box> boxesIn(const CutOut& sheet, const Mask& notSheet, const Progress& progress) {
    std::vector<std::pair<QRect, std::vector<PaintCount>>> rectangles;
    std::map<Paint, int> uses;
    Mask taken(notSheet.size());
    for (const Piece& island : islandsOf(notSheet, progress)) {
        const std::optional<QRect> rect = rectangleOf(island, notSheet);
        if (!rect || !taken.bounds(*rect).isNull())
            continue;
        fill(taken, *rect);
        rectangles.emplace_back(*rect, counted(paintsAround(sheet, *rect)));
        ++uses[rectangles.back().second[0].paint];
    }
    const auto isBoxPaint = [&](const PaintCount& edge) {
        const auto found = uses.find(edge.paint);
        return found != uses.end() &&
               (edge.paint.isHidden ||
                found->second >= std::max<std::ptrdiff_t>(2, std::ssize(rectangles) / 8));
    };
    std::vector<Box> boxes;
    for (const auto& [rect, edges] : rectangles)
        if (const auto edge = std::ranges::find_if(edges, isBoxPaint); edge != edges.end())
            boxes.push_back({rect, edge->paint});
    return boxes;
}

struct Candidate {
    Boxes boxes;
    qint64 artInside = 0;
};

Candidate boxesOn(const CutOut& sheet, const SheetArt& art, const Paint& sheetPaint,
                  const Progress& progress) {
    const Mask sheetPixels = pixelsOf(sheet, sheetPaint);
    const std::vector<Box> boxes = boxesIn(sheet, ~sheetPixels, progress);
    if (boxes.size() < 2)
        return {};
    Mask contents = art.all;
    std::map<Paint, Mask> fills;
    Candidate found{.boxes = {.rects = {}, .outside = art.all.without(sheetPixels)}};
    for (const auto& [rect, paint] : boxes) {
        if (!paint.isHidden && !fills.contains(paint))
            fills[paint] = pixelsOf(sheet, paint);
        if (!paint.isHidden)
            Piece::of(fills[paint], rect).paint(contents, false);
    }
    const Pieces specks = specksAmong(islandsOf(contents.without(sheetPixels), progress));
    // A few specks are tiny sprites; many are dirt.
    for (std::size_t i = 0; specks.size() > boxes.size() && i < specks.size(); ++i)
        specks[i].paint(contents, false);

    const Mask ownContents = contents.without(sheetPixels);
    constexpr int dirtToUsual = 100;
    const qint64 usualContent = contents.count() / std::ssize(boxes);
    qint64 boxArea = 0;
    std::ptrdiff_t clear = 0;
    for (const auto& [rect, paint] : boxes) {
        const Piece content = Piece::of(contents, rect);
        if (content.area > 0 && holdsARow(content))
            continue;
        Piece::of(art.all, rect).paint(found.boxes.outside, false);
        // The inside of a letter O has nothing but the sheet's color.
        if (Piece::of(ownContents, rect).area == 0 ||
            (content.area < smallestBox && content.area * dirtToUsual < usualContent))
            continue;
        found.boxes.rects << rect;
        found.artInside += content.area;
        boxArea += areaOf(padded(rect, -1).size());
        clear += paint.isHidden ? 1 : 0;
    }
    found.boxes.areClear = clear * 2 > found.boxes.rects.size();
    // A color that only runs around the edge is the outline of a tile or a card.
    const bool isBackdrop = found.boxes.areClear || found.artInside * 10 <= boxArea * 9;
    const bool holdsMostArt =
        found.artInside * (found.boxes.areClear ? 3 : 1) >= found.boxes.outside.count();
    return found.boxes.rects.size() >= 2 && isBackdrop && holdsMostArt ? found : Candidate();
}

} // namespace

Boxes findBoxes(const CutOut& sheet, const SheetArt& art, const Progress& progress) {
    Candidate best;
    for (const Paint& paint : likelySheetPaints(sheet))
        if (Candidate found = boxesOn(sheet, art, paint, progress);
            found.artInside > best.artInside)
            best = std::move(found);
    return best.boxes;
}

} // namespace spritemask
