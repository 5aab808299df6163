#include <spritemask/sheet/slicing.h>

#include <spritemask/base/fail.h>
#include <spritemask/image/pixels.h>
#include <spritemask/sheet/frames.h>
#include <spritemask/sheet/grid.h>
#include <spritemask/sheet/islands.h>
#include <spritemask/sheet/layout.h>
#include <spritemask/sheet/rows.h>
#include <spritemask/sheet/steady.h>

namespace spritemask {
namespace {

QPoint bottomMiddleOf(const QRect& rect) {
    return {rect.x() + rect.width() / 2, rect.y() + rect.height()};
}

bool haveOneSize(const QList<Frame>& frames) {
    return std::ranges::all_of(
        frames, [&](const Frame& frame) { return frame.rect.size() == frames[0].rect.size(); });
}

/// Cells that the picture cuts short, or that are a fraction wide, still start on their grid.
bool areCells(const QList<Frame>& frames, QSize sheet) {
    QSize largest(0, 0);
    for (const Frame& frame : frames)
        largest = largest.expandedTo(frame.rect.size());
    return std::ranges::all_of(frames, [&](const Frame& frame) {
        const QRect& rect = frame.rect;
        return (rect.width() + 1 >= largest.width() || rect.right() + 1 == sheet.width()) &&
               (rect.height() + 1 >= largest.height() || rect.bottom() + 1 == sheet.height());
    });
}

void setPivots(const SheetArt& art, QList<Frame>& frames, Align align, bool arePlaced,
               const Progress& progress) {
    const std::vector<QPoint> steady = align == Align::Auto && !arePlaced
                                           ? steadyPoints(art, frames, progress)
                                           : std::vector<QPoint>();
    const bool keepsCorner = align == Align::None || (align == Align::Auto && arePlaced &&
                                                      areCells(frames, art.all.size()));
    for (qsizetype i = 0; i < frames.size(); ++i) {
        Frame& frame = frames[i];
        QPoint point = frame.rect.topLeft();
        if (align == Align::Feet || align == Align::Center) {
            const Piece own = pieceOf(art.all, frame);
            const QRect bounds = own.area > 0 ? own.bounds : frame.rect;
            point = bottomMiddleOf(bounds) -
                    QPoint(0, align == Align::Center ? divideUp(bounds.height(), 2) : 0);
        } else if (!keepsCorner) {
            point = arePlaced ? bottomMiddleOf(frame.rect) : steady[i];
        }
        frame.pivot = point - frame.rect.topLeft();
    }
}

QList<Frame> framesOfGrid(const SheetArt& art, const Slicing& slicing, const Progress& progress) {
    const Grid grid = Grid::given(slicing, art.all.size());
    QList<QRect> cells = grid.cells();
    if (!slicing.skipsEmptyCells) {
        QList<Frame> frames;
        for (qsizetype i = 0; i < cells.size(); ++i)
            frames << Frame{.rect = cells[i], .row = int(i / std::ssize(grid.columns))};
        return frames;
    }
    Mask wanted = art.all;
    paint(specksAmong(islandsOf(art.all, progress)), wanted, false);
    cells.removeIf([&](const QRect& cell) { return wanted.bounds(cell).isNull(); });
    return inReadingOrder(framesOfCells(art, cells, Mask(art.all.size())));
}

std::optional<Slicing> gridGiving(const SheetArt& art, const QList<Frame>& frames, Align align,
                                  const Progress& progress) {
    const QList<QRect> rects = rectsOf(frames);
    std::optional<Slicing> grid = gridThrough(rects);
    if (!grid || qint64(grid->columns) * grid->rows > maxFrames)
        return {};
    grid->align = align;
    grid->skipsEmptyCells =
        grid->columns * grid->rows > frames.size() || !art.dust.bounds(art.dust.rect()).isNull();
    if (rectsOf(framesOfGrid(art, *grid, progress)) != rects)
        return {};
    return grid;
}

/// A margin or a spacing after the last cell may hold lines, which are not art.
bool leavesArtOut(const Slicing& grid, const Mask& art) {
    const Grid cells = Grid::given(grid, art.size());
    const QRect reached(
        0, 0,
        cells.columns.back().start + grid.cell.width() + std::max(grid.margin.x, grid.spacing.x),
        cells.rows.back().start + grid.cell.height() + std::max(grid.margin.y, grid.spacing.y));
    const QRect bounds = art.bounds(art.rect());
    return !bounds.isNull() && !reached.contains(bounds);
}

/// On a background that is not flat, the smallest marks are its own grain.
QStringList notesOn(const Found& found, Mask rest, bool isFlat, const Progress& progress) {
    qint64 frameArea = 0;
    for (const Frame& frame : found.frames) {
        pieceOf(rest, frame).paint(rest, false);
        frameArea += areaOf(frame.rect.size());
    }
    Pieces left = islandsOf(rest, progress);
    const qint64 grain = isFlat ? 0 : frameArea / found.frames.size() / 2000;
    std::erase_if(left, [grain](const Piece& piece) { return piece.area <= grain; });
    QStringList notes;
    if (found.isUnsure)
        notes << Text::tr(
            "the frames are a guess; if they are wrong, give the number of columns and rows (--columns, --rows)");
    if (!left.empty())
        notes << filled(Text::tr("some marks are in no frame, as they look like labels, lines or "
                                 "specks; the largest is %1 at %2,%3"),
                        left[0].bounds.size(), left[0].bounds.x(), left[0].bounds.y());
    return notes;
}

Layout layoutOf(const CutOut& sheet, const Slicing& slicing, const QList<QRgb>& backgrounds,
                const Progress& progress) {
    const SheetArt art = SheetArt::of(sheet, backgrounds);
    const auto checkNotEmpty = [](bool isEmpty) {
        if (isEmpty)
            fail(Text::tr("the picture is all transparent, so it has no frames"));
    };
    Layout layout;
    bool arePlaced = true;
    if (slicing.method == Slicing::Method::File) {
        layout.frames = {Frame{sheet.rect()}};
    } else if (slicing.method == Slicing::Method::Grid) {
        layout.frames = framesOfGrid(art, slicing, progress);
        layout.grid = slicing;
        if (leavesArtOut(slicing, art.all))
            layout.notes << Text::tr(
                "the grid does not reach all of the art; check its size, margin and spacing");
    } else {
        checkNotEmpty(art.all.bounds(sheet.rect()).isNull());
        const Found found = slicing.method == Slicing::Method::Auto
                                ? findAnyLayout(sheet, art, slicing, progress)
                                : findIslands(art, progress);
        checkNotEmpty(found.frames.isEmpty());
        progress.report(3, 4);
        arePlaced = found.arePlaced;
        layout.frames = found.frames;
        layout.notes = notesOn(found, art.all, hasFlatBackground(sheet), progress);
        if (arePlaced)
            layout.grid = gridGiving(art, found.frames, slicing.align, progress);
    }
    checkNotEmpty(layout.frames.isEmpty());
    setPivots(art, layout.frames, slicing.align, arePlaced, progress.silent());
    return layout;
}

} // namespace

Result<Layout> findLayout(const CutOut& sheet, const Slicing& slicing,
                          const QList<QRgb>& backgrounds, const Progress& progress) {
    return attempt([&] { return layoutOf(sheet, slicing, backgrounds, progress); });
}

Result<QList<Frame>> slice(const CutOut& sheet, const Slicing& slicing,
                           const QList<QRgb>& backgrounds, const Progress& progress) {
    return attempt([&] { return layoutOf(sheet, slicing, backgrounds, progress).frames; });
}

QList<Frame> aligned(const CutOut& sheet, QList<Frame> frames, Align align,
                     const Progress& progress) {
    setPivots(SheetArt::of(sheet), frames, align, haveOneSize(frames), progress);
    return frames;
}

QList<Frame> splitFrame(const CutOut& sheet, const Frame& frame) {
    const SheetArt art = SheetArt::of(sheet);
    const Piece whole = pieceOf(art.all, frame);
    if (whole.area == 0)
        return {frame};
    Mask own(sheet.size());
    whole.paint(own, true);
    const Pieces islands = islandsOf(own, {});
    const Typical typical = typicalFigureOf(art, islands, {});
    Pieces parts = withLooseBits(parted(art, islands, typical, {}).pieces, {});
    if (parts.size() < 2 || areaOf(parts) < whole.area)
        parts = halved(art, whole);
    if (parts.size() < 2)
        return {frame};
    QList<Frame> frames = inReadingOrder(framesOfFigures(art, parts));
    for (Frame& part : frames) {
        part.row = frame.row;
        part.milliseconds = frame.milliseconds;
        if (!frame.pivot.isNull())
            part.pivot = {part.rect.width() / 2, frame.rect.y() + frame.pivot.y() - part.rect.y()};
    }
    frames[0].name = frame.name;
    return frames;
}

Frame mergedFrame(const QList<Frame>& frames) {
    if (frames.isEmpty())
        return {};
    Frame merged = frames[0];
    for (const Frame& frame : frames)
        merged.rect |= frame.rect;
    if (!merged.pivot.isNull())
        merged.pivot += frames[0].rect.topLeft() - merged.rect.topLeft();
    Mask region(merged.rect.size());
    for (const Frame& frame : frames) {
        const Mask own =
            frame.region.size() == frame.rect.size() ? frame.region : Mask(frame.rect.size(), true);
        Piece::of(own, own.rect())
            .paint(region, true, merged.rect.topLeft() - frame.rect.topLeft());
    }
    merged.region = region.count() == areaOf(region.size()) ? Mask() : region;
    return merged;
}

} // namespace spritemask
