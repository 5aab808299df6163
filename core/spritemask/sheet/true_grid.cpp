// Some grid fits almost any art, so it takes evidence to believe one. Grids are proposed by the
// art's profiles and by its figures, and then judged: by what their edges tear, by whether the art
// keeps its place from cell to cell, by whether they fill the sheet as a person's grid would, and
// by whether their cells hold one figure each.
#include <spritemask/sheet/true_grid.h>

#include <spritemask/image/pixels.h>
#include <spritemask/sheet/find_grid.h>
#include <spritemask/sheet/rows.h>

#include <array>
#include <cmath>

namespace spritemask {
namespace {

constexpr std::array directions{Qt::Horizontal, Qt::Vertical};

struct Content {
    QRect cell;
    QRect bounds;
    qint64 area = 0;
    QPointF centroid;
};

/// Of the cells that have any.
std::vector<Content> contentsOf(const Grid& grid, const Mask& art) {
    std::vector<Content> contents;
    for (const QRect& cell : grid.cells()) {
        const Piece piece = Piece::of(art, cell);
        QPointF moment;
        for (const auto& [y, begin, end] : piece.runs)
            moment += QPointF((begin + end) / 2.0, y) * (end - begin);
        if (piece.area > 0)
            contents.push_back({cell, piece.bounds, piece.area, moment / double(piece.area)});
    }
    return contents;
}

/// Calls visit(outside, inside) for the pixels on both sides of a cell's left and top edges.
template <typename Visit>
void alongEdges(const QRect& cell, const Visit& visit) {
    for (int y = cell.top(); cell.left() > 0 && y <= cell.bottom(); ++y)
        visit(QPoint(cell.left() - 1, y), QPoint(cell.left(), y));
    for (int x = cell.left(); cell.top() > 0 && x <= cell.right(); ++x)
        visit(QPoint(x, cell.top() - 1), QPoint(x, cell.top()));
}

/// How well a grid suits the art.
class Fit {
public:
    Fit(Grid grid, const Mask& art) : m_grid(std::move(grid)), m_contents(contentsOf(m_grid, art)) {
        qint64 torn = 0;
        qint64 girth = 1;
        qint64 held = 0;
        for (const Content& content : m_contents) {
            alongEdges(content.cell,
                       [&](QPoint a, QPoint b) { torn += art.contains(a) && art.contains(b); });
            girth += (m_grid.columns.size() > 1 ? content.bounds.height() : 0) +
                     (m_grid.rows.size() > 1 ? content.bounds.width() : 0);
            held += content.area;
        }
        m_tear = double(torn) / double(girth);
        m_holdsAll = held == art.count();
    }

    const Grid& grid() const { return m_grid; }
    const std::vector<Content>& contents() const { return m_contents; }
    bool holdsAll() const { return m_holdsAll; }
    /// The share of the art's width and height that the cells' edges run through.
    double tear() const { return m_tear; }

    /// How far the art strays from its usual place in a cell, in pixels, by whichever of its edges
    /// and middles strays least. The worst third of the cells is excused.
    double stray() const {
        double worst = 0;
        for (const auto direction : directions)
            if (m_grid.along(direction).size() > 1)
                worst = std::max(worst, strayAlong(direction));
        return worst;
    }

    /// Whether most cells hold about the same amount.
    bool isEven(double factor) const {
        const auto areas = measuresOf(m_contents, &Content::area);
        const auto alike = std::ranges::count_if(areas, [&, usual = medianOf(areas)](qint64 area) {
            return areAlike(double(area), double(usual), factor);
        });
        return alike * 3 >= std::ssize(areas) * 2;
    }

    int shortestSide() const { return std::min(m_grid.columns[0].size, m_grid.rows[0].size); }

private:
    double strayAlong(Qt::Orientation direction) const {
        std::array<std::vector<double>, 4> places;
        for (const Content& content : m_contents) {
            const int origin = startOf(content.cell, direction);
            const double start = startOf(content.bounds, direction) - origin;
            const int length = lengthOf(content.bounds.size(), direction);
            places[0].push_back(start);
            places[1].push_back(start + length);
            places[2].push_back(start + length / 2.0);
            places[3].push_back(
                (direction == Qt::Horizontal ? content.centroid.x() : content.centroid.y()) -
                origin);
        }
        double least = std::numeric_limits<double>::infinity();
        for (std::vector<double>& offsets : places) {
            const double usual = medianOf(offsets);
            for (double& offset : offsets)
                offset = std::abs(offset - usual);
            std::ranges::sort(offsets);
            if (!offsets.empty())
                least = std::min(least, offsets[offsets.size() * 2 / 3]);
        }
        return least;
    }

    Grid m_grid;
    std::vector<Content> m_contents;
    double m_tear = 0;
    bool m_holdsAll = false;
};

/// Whether the cells divide the sheet evenly, or leave the same margin in both directions.
bool fillsSheet(const Grid& grid, QSize sheet) {
    const auto spareOf = [&](Qt::Orientation direction) {
        const Grid::Spans& spans = grid.along(direction);
        const int length = lengthOf(sheet, direction);
        return spans.size() < 2 ? 0 : length % (spans[1].start - spans[0].start);
    };
    const auto restOf = [&](Qt::Orientation direction) {
        const Grid::Spans& spans = grid.along(direction);
        return lengthOf(sheet, direction) - int(spans.size()) * (spans[1].start - spans[0].start);
    };
    return (spareOf(Qt::Horizontal) == 0 && spareOf(Qt::Vertical) == 0) ||
           (grid.columns.size() > 1 && grid.rows.size() > 1 &&
            restOf(Qt::Horizontal) == restOf(Qt::Vertical));
}

/// A few figures in a corner of the sheet may be evenly spaced by chance.
bool spansSheet(const Grid& grid, QSize sheet) {
    return (grid.columns.back().start + grid.columns.back().size) * 4 >= sheet.width() * 3;
}

bool hasOneFigurePerCell(const Fit& fit, const Pieces& figures) {
    const auto spanAt = [](const Grid::Spans& spans, int position) {
        return std::ranges::upper_bound(spans, position, {}, &Grid::Span::start) - spans.begin();
    };
    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> homes;
    for (const Piece& figure : figures)
        homes.emplace_back(spanAt(fit.grid().rows, figure.bounds.center().y()),
                           spanAt(fit.grid().columns, figure.bounds.center().x()));
    std::ranges::sort(homes);
    return figures.size() == fit.contents().size() &&
           std::ranges::adjacent_find(homes) == homes.end();
}

/// Whether some island lies in one cell but for a limb. Figures that touch fill two.
bool hasOverhang(const Grid& grid, const QList<QRect>& islands) {
    return std::ranges::any_of(islands, [&](const QRect& island) {
        return std::ranges::any_of(directions, [&](Qt::Orientation direction) {
            const Grid::Spans& spans = grid.along(direction);
            const int start = startOf(island, direction);
            const int length = lengthOf(island.size(), direction);
            const auto next = std::ranges::upper_bound(spans, start, {}, &Grid::Span::start);
            return next != spans.end() && start + length > next->start && length * 2 > next->size &&
                   length * 10 < next->size * 14;
        });
    });
}

/// Whether most figures have their feet level with those of their row.
bool standOnGround(const Pieces& figures) {
    const QList<QRect> bounds = boundsOf(figures);
    qsizetype standing = 0;
    for (const Row& row : rowsOf(bounds)) {
        const int ground =
            bounds[std::ranges::max(row, {}, [&](int i) { return bounds[i].bottom(); })].bottom();
        standing += std::ranges::count_if(
            row, [&](int i) { return (ground - bounds[i].bottom()) * 20 <= bounds[i].height(); });
    }
    return standing * 2 > bounds.size();
}

/// Tiles leave no gaps. Their edges show as changes of color, far more than lines inside them do.
/// Cells of one color are the blocks of an enlarged picture.
bool areTiles(const Fit& fit, const SheetArt& art) {
    constexpr int sameColor = 16;
    const Rows<const QRgb> colors(art.pixels);
    const auto contrastAt = [&](int fifths) {
        double changes = 0;
        double count = 1;
        for (const Content& content : fit.contents()) {
            // Rounded down, or the line would lie outside a tiny cell.
            const QSize inset(content.cell.width() * fifths / 5,
                              content.cell.height() * fifths / 5);
            alongEdges(content.cell.adjusted(inset.width(), inset.height(), 0, 0),
                       [&](QPoint a, QPoint b) {
                           changes += std::min(4 * sameColor, colorDistance(colors[a], colors[b]));
                           ++count;
                       });
        }
        return changes / count;
    };
    const auto detailed = std::ranges::count_if(fit.contents(), [&](const Content& content) {
        const QRect inside = padded(content.cell, -fit.shortestSide() / 4);
        for (int y = inside.top(); y <= inside.bottom(); ++y)
            for (int x = inside.left(); x <= inside.right(); ++x)
                if (colorDistance(colors[y][x], colors[inside.topLeft()]) > sameColor)
                    return true;
        return false;
    });
    const double inner = (contrastAt(1) + contrastAt(2) + contrastAt(3) + contrastAt(4)) / 4;
    return detailed * 2 >= std::ssize(fit.contents()) && contrastAt(0) > 1.8 * inner;
}

bool isTrue(const Fit& fit, const SheetArt& art, const Figures& figures, bool isFlat) {
    constexpr int smallestCell = 8;
    // Image models draw larger than this, and only roughly on a grid.
    constexpr int largestHandMadeCell = 160;
    constexpr double grazing = 0.02;
    constexpr double touching = 0.5;
    const std::size_t count = fit.contents().size();
    if (count < 2 || !fit.holdsAll())
        return false;
    const bool fills = fillsSheet(fit.grid(), art.all.size());
    const bool isRegular = fit.stray() <= (isFlat ? std::max(1, fit.shortestSide() / 64) : 1);
    const bool isHandMade = isFlat && fit.shortestSide() <= largestHandMadeCell;
    if (hasOneFigurePerCell(fit, figures.pieces)) {
        if (fit.tear() > 0 && hasOverhang(fit.grid(), figures.islands))
            return false;
        // Figures on a ground line that stray sideways were placed by eye.
        return (isRegular &&
                (fills || count > 5 || (count > 2 && spansSheet(fit.grid(), art.all.size())))) ||
               (isHandMade && fit.tear() <= grazing &&
                (fills ||
                 (spansSheet(fit.grid(), art.all.size()) && !standOnGround(figures.pieces))));
    }
    const qint64 usualArea = typicalOf(figures.pieces).area;
    const std::size_t whole = std::ranges::count_if(
        figures.pieces, [&](const Piece& figure) { return figure.area * 5 >= usualArea * 3; });
    const bool isTooFine = fit.shortestSide() < smallestCell && (fit.tear() != 0 || !isRegular);
    if (count < 3 || isTooFine || whole * 3 > count * 4)
        return false;
    if (fit.tear() <= grazing)
        return (isRegular && fit.isEven(3)) ||
               (isHandMade && fills && count > 3 && figures.pieces.size() > 1);
    if (fit.tear() <= touching)
        return isRegular && fit.isEven(1.5) && (fills || isFlat);
    return isFlat && isRegular && fit.isEven(1.5) && areTiles(fit, art);
}

} // namespace

std::optional<Grid> trueGridOf(const SheetArt& art, const Figures& figures, bool isFlat,
                               const Progress& progress) {
    std::optional<Fit> best;
    for (Grid& grid : likelyGrids(figures.art, art.pixels, boundsOf(figures.pieces), progress)) {
        if (std::ssize(grid.columns) * std::ssize(grid.rows) > maxFrames)
            continue;
        progress.report(0, 0);
        Fit fit(std::move(grid), figures.art);
        const bool isBetter =
            !best || (fit.contents().size() == best->contents().size() && fit.stray() < 0.5 &&
                      fit.contents().size() > 3 && fit.stray() + 0.4 < best->stray());
        if (isBetter && isTrue(fit, art, figures, isFlat))
            best = std::move(fit);
    }
    return best ? std::optional(best->grid()) : std::nullopt;
}

bool cutsCleanly(const Grid& grid, const Mask& art) {
    const Fit fit(grid, art);
    return fit.holdsAll() && fit.tear() == 0;
}

} // namespace spritemask
