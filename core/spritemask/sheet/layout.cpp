// The plainest evidence wins: boxes that the artist drew, then a grid that the art keeps to, and
// then the figures themselves. Counts from the user overrule whatever disagrees with them.
#include <spritemask/sheet/layout.h>

#include <spritemask/base/fail.h>
#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/sheet/boxes.h>
#include <spritemask/sheet/frames.h>
#include <spritemask/sheet/islands.h>
#include <spritemask/sheet/seam.h>
#include <spritemask/sheet/true_grid.h>

#include <ranges>

namespace spritemask {
namespace {

Found ofFigures(const SheetArt& art, const Pieces& figures) {
    checkFrameCount(std::ssize(figures));
    return {.frames = inReadingOrder(framesOfFigures(art, figures))};
}

Found ofGrid(const SheetArt& art, const Grid& grid, const Mask& wanted, const Mask& unwanted) {
    QList<QRect> cells = grid.cells();
    const qint64 usual = wanted.count() / cells.size();
    // A little art amid a label is its punctuation.
    cells.removeIf([&](const QRect& cell) {
        const qint64 own = wanted.cropped(cell).count();
        return own == 0 || (own * 8 < unwanted.cropped(cell).count() && own * 2 < usual);
    });
    return {.frames = inReadingOrder(framesOfCells(art, cells, unwanted)), .arePlaced = true};
}

/// Art beside the boxes is a frame too, if it is of their size.
Found ofBoxes(const SheetArt& art, const Boxes& boxes, const Progress& progress) {
    std::vector<int> heights;
    std::vector<qint64> areas;
    for (const QRect& box : boxes.rects) {
        heights.push_back(box.height());
        areas.push_back(areaOf(box.size()));
    }
    Pieces bare = findFigures(art, boxes.outside, medianOf(heights), progress).pieces;
    std::erase_if(bare, [usual = double(medianOf(areas))](const Piece& figure) {
        return !areAlike(double(figure.area), usual / 2, 3);
    });
    checkFrameCount(boxes.rects.size() + std::ssize(bare));
    return {.frames = inReadingOrder(framesOfCells(art, boxes.rects, Mask(art.all.size())) +
                                     framesOfFigures(art, bare)),
            .arePlaced = true};
}

bool hasNoBackground(const SheetArt& art) {
    return art.visible.count() * 50 > areaOf(art.visible.size()) * 49;
}

Found unboxed(const SheetArt& art, const Figures& figures, bool isFlat, const Progress& progress) {
    if (figures.pieces.empty())
        return {.frames = {Frame{art.all.rect()}}, .arePlaced = true};
    if (const std::optional<Grid> grid = trueGridOf(art, figures, isFlat, progress))
        return ofGrid(art, *grid, figures.art, figures.furniture | figures.lines);
    // Grain or dither falls into crumbs, which are no figures.
    constexpr int smallestFigure = 12;
    const bool isGrain =
        typicalOf(figures.pieces).area < smallestFigure && figures.pieces.size() > 16;
    if (figures.pieces.size() == 1 || isGrain)
        return {.frames = framesOfCells(art, {art.all.rect()},
                                        isGrain ? Mask(art.all.size()) : figures.furniture),
                .arePlaced = true,
                .isUnsure = figures.isUnsure || isGrain || hasNoBackground(art)};
    Found found = ofFigures(art, figures.pieces);
    found.isUnsure = figures.isUnsure;
    return found;
}

/// The length of the longest row, and the number of rows.
PerAxis countsOf(const QList<Frame>& frames) {
    std::vector<int> lengths(frames.last().row + 1);
    for (const Frame& frame : frames)
        ++lengths[frame.row];
    return {std::ranges::max(lengths), int(lengths.size())};
}

/// Cuts a piece along the seams nearest to even shares of `extent`. Some parts may be empty.
Pieces sharesOf(const SheetArt& art, Piece piece, const QRect& extent, Qt::Orientation direction,
                int count) {
    if (count == 1 || piece.area == 0)
        return {std::move(piece)};
    const int length = lengthOf(extent.size(), direction);
    const int before = int(qint64(length) * (count / 2) / count);
    Halves halves =
        cutNear(art, piece, direction, startOf(extent, direction) + before, length / count * 2 / 5);
    const QRect first(extent.topLeft(),
                      extent.bottomRight() - pointAt(direction, length - before, 0));
    const QRect second(extent.topLeft() + pointAt(direction, before, 0), extent.bottomRight());
    Pieces shares = sharesOf(art, std::move(halves.before), first, direction, count / 2);
    shares.append_range(
        sharesOf(art, std::move(halves.after), second, direction, count - count / 2) |
        std::views::as_rvalue);
    return shares;
}

Found byCounts(const SheetArt& art, const Figures& figures, bool isFlat, const Slicing& slicing,
               const Progress& progress) {
    const QSize size = art.all.size();
    checkFrameCount(qint64(slicing.columns) * slicing.rows);
    const Grid grid{
        .columns = evenSpans(size.width(), slicing.columns, slicing.margin.x, slicing.spacing.x),
        .rows = evenSpans(size.height(), slicing.rows, slicing.margin.y, slicing.spacing.y)};
    if (std::ranges::any_of(grid.cells(), [&](const QRect& cell) {
            return cell.isEmpty() || !art.all.rect().contains(cell);
        }))
        fail(Text::tr("%1 columns and %2 rows do not fit the %3 picture"), slicing.columns,
             slicing.rows, size);

    const Mask& wanted = figures.pieces.empty() ? art.all : figures.art;
    const bool dividesEvenly =
        size.width() % slicing.columns == 0 && size.height() % slicing.rows == 0;
    if (hasNoBackground(art) || slicing.margin != 0 || slicing.spacing != 0 ||
        (isFlat && (dividesEvenly || cutsCleanly(grid, wanted))))
        return ofGrid(art, grid, art.all, Mask(size));

    const Piece whole = Piece::of(wanted, wanted.rect());
    Pieces all;
    QList<int> rows;
    for (Piece& band : sharesOf(art, whole, whole.bounds, Qt::Vertical, slicing.rows)) {
        progress.report(0, 0);
        Pieces shares =
            sharesOf(art, std::move(band), whole.bounds, Qt::Horizontal, slicing.columns);
        // A share that is next to nothing is the tip of a neighbor, in a cell that is empty.
        for (std::size_t i = shares.size() - 1; i > 0; --i)
            if (shares[i].area * 16 < shares[i - 1].area)
                shares[i - 1].add(std::exchange(shares[i], {}));
        std::erase_if(shares, [](const Piece& share) { return share.area == 0; });
        rows << QList<int>(std::ssize(shares), rows.isEmpty() ? 0 : rows.last() + 1);
        all.append_range(shares | std::views::as_rvalue);
    }
    Found found{.frames = framesOfFigures(art, all)};
    for (qsizetype i = 0; i < rows.size(); ++i)
        found.frames[i].row = rows[i];
    return found;
}

/// In a bitmap font the key is a wall around cells that are transparent already. Those cells are
/// the frames: they hold a glyph's parts together and keep its place on the line.
std::optional<Found> walledCells(const SheetArt& art, const Progress& progress) {
    const Mask clear = pixelsIn(art.pixels, ColorRange::alphaBelow(1));
    if (clear.count() == 0 || connectedToBorder(clear).count() > 0)
        return {};
    QList<QRect> cells;
    for (const Piece& cell : islandsOf(art.all | clear, progress)) {
        if (cell.area != areaOf(cell.bounds.size()))
            return {};
        if (!art.all.bounds(cell.bounds).isNull())
            cells << cell.bounds;
    }
    if (cells.isEmpty())
        return {};
    checkFrameCount(cells.size());
    return Found{.frames = inReadingOrder(framesOfCells(art, cells, Mask(art.all.size()))),
                 .arePlaced = true};
}

} // namespace

Found findAnyLayout(const CutOut& sheet, const SheetArt& art, const Slicing& slicing,
                    const Progress& progress) {
    const auto hasCounts = [&slicing](const Found& found) {
        const PerAxis counts = countsOf(found.frames);
        return (slicing.columns <= 0 || slicing.columns == counts.x) &&
               (slicing.rows <= 0 || slicing.rows == counts.y);
    };
    if (const auto cells = walledCells(art, progress); cells && hasCounts(*cells))
        return *cells;
    if (const Boxes boxes = findBoxes(sheet, art, progress); !boxes.rects.isEmpty())
        if (Found found = ofBoxes(art, boxes, progress); hasCounts(found))
            return found;
    progress.report(1, 4);
    const Figures figures = findFigures(art, art.all, 0, progress);
    progress.report(2, 4);
    const bool isFlat = hasFlatBackground(sheet);
    Found found = unboxed(art, figures, isFlat, progress.silent());
    if (slicing.columns <= 0 && slicing.rows <= 0)
        return found;
    found.isUnsure = false;
    if (hasCounts(found) && slicing.margin == 0 && slicing.spacing == 0)
        return found;
    Slicing counted = slicing;
    counted.columns = slicing.columns > 0 ? slicing.columns : countsOf(found.frames).x;
    counted.rows = slicing.rows > 0 ? slicing.rows : countsOf(found.frames).y;
    return byCounts(art, figures, isFlat, counted, progress);
}

Found findIslands(const SheetArt& art, const Progress& progress) {
    if (const auto cells = walledCells(art, progress))
        return *cells;
    return ofFigures(art, withLooseBits(islandsOf(art.all, progress), progress));
}

} // namespace spritemask
