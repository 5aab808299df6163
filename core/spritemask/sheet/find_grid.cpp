#include <spritemask/sheet/find_grid.h>

#include <spritemask/image/pixels.h>
#include <spritemask/sheet/axis.h>
#include <spritemask/sheet/piece.h>

#include <cmath>

namespace spritemask {
namespace {

using Pair = std::pair<Axis, Axis>;

template <typename Score>
Pair bestPair(const std::vector<Axis>& acrosses, const std::vector<Axis>& downs,
              const Score& scoreOf) {
    Pair best;
    double bestScore = -std::numeric_limits<double>::infinity();
    for (const Axis& across : acrosses) {
        for (const Axis& down : downs) {
            if (const double score = scoreOf(across, down); score > bestScore) {
                bestScore = score;
                best = {across, down};
            }
        }
    }
    return best;
}

/// First the number of cells, then the pitch among those that give that number.
Pair likeliestPair(std::vector<Axis> acrosses, std::vector<Axis> downs, QSize sheet) {
    // Frames are seldom far from square, which settles whether a gap runs through them or between.
    const Pair counted = bestPair(acrosses, downs, [](const Axis& across, const Axis& down) {
        const auto side = [](const Axis& axis) {
            return axis.count > 1 ? axis.pitch : std::min(axis.pitch, 2 * axis.size);
        };
        const double stretch = std::abs(std::log2(double(side(across)) / side(down)));
        return across.score + down.score - 0.5 * stretch * (0.5 + stretch);
    });
    const auto keepLike = [](std::vector<Axis>& axes, const Axis& chosen) {
        std::erase_if(axes, [&](const Axis& axis) {
            return axis.count != chosen.count || axis.score < chosen.score - 1.8;
        });
    };
    keepLike(acrosses, counted.first);
    keepLike(downs, counted.second);

    // What the cells leave of the sheet is two margins less one spacing: often 0, and the same in
    // both directions.
    return bestPair(acrosses, downs, [sheet](const Axis& across, const Axis& down) {
        const int spareWidth = sheet.width() - across.count * across.pitch;
        const int spareHeight = sheet.height() - down.count * down.pitch;
        const bool isGrid = across.count > 1 && down.count > 1;
        const bool isEven = spareWidth % across.pitch == 0 && spareHeight % down.pitch == 0;
        const int strip = across.count > 1 ? across.pitch + spareWidth - sheet.height()
                                           : down.pitch + spareHeight - sheet.width();
        const bool isSquare = isGrid ? across.pitch == down.pitch : strip == 0;
        return across.steadiness + down.steadiness + 0.3 * (across.score + down.score) +
               (isEven ? 2 : 0) + (isGrid && (isEven || spareWidth == spareHeight) ? 4 : 0) +
               (isSquare ? 2.5 : 0);
    });
}

/// The tight cells grown to those of a sheet with this spacing and an equal margin at both ends,
/// if there is such a sheet. It may have more cells than hold art.
std::optional<Axis> withSpacing(const Axis& tight, int length, int spacing) {
    for (int count = (length + spacing) / tight.pitch; count >= tight.count; --count) {
        const int margins = length + spacing - count * tight.pitch;
        const int start =
            margins / 2 + std::max(0, tight.start - margins / 2) / tight.pitch * tight.pitch;
        const int size = tight.pitch - spacing;
        if (margins % 2 == 0 && start <= tight.start && start + size >= tight.start + tight.size &&
            start + (tight.count - 1) * tight.pitch + size <= length)
            return Axis{start, size, tight.pitch, tight.count};
    }
    return {};
}

/// The art does not show where margin and spacing end. No spacing is likeliest if the sheet
/// divides evenly, then a round size, and then the least that holds the art.
Axis grownToCells(const Axis& tight, int length) {
    if (const auto plain = withSpacing(tight, length, 0); plain && plain->start % tight.pitch == 0)
        return *plain;
    std::optional<Axis> tightest;
    for (int spacing = 0; spacing <= tight.pitch - tight.size; ++spacing) {
        if (const auto axis = withSpacing(tight, length, spacing)) {
            if (axis->size % 8 == 0)
                return *axis;
            tightest = axis;
        }
    }
    if (tightest)
        return *tightest;
    Axis inside = tight;
    inside.start = std::max(0, tight.start);
    return inside;
}

/// One row or column spans the sheet, less the margin that the other direction shows.
Axis grownToSheet(const Axis& tight, int length, const Axis& other) {
    const auto holds = [&](int start, int size) {
        return start <= tight.start && start + size >= tight.start + tight.size;
    };
    const int margin = other.count > 1 ? other.start % other.pitch : 0;
    if (other.count > 1 && length >= margin + other.pitch + other.size && holds(margin, other.size))
        return {margin, other.size, other.pitch};
    return holds(margin, length - 2 * margin) ? Axis{margin, length - 2 * margin, length}
                                              : Axis{0, length, length};
}

Grid gridOf(Pair axes, QSize sheet) {
    auto& [across, down] = axes;
    if (across.count > 1)
        across = grownToCells(across, sheet.width());
    if (down.count > 1)
        down = grownToCells(down, sheet.height());
    if (across.count == 1)
        across = grownToSheet(across, sheet.width(), down);
    if (down.count == 1)
        down = grownToSheet(down, sheet.height(), across);
    const auto spansOf = [](const Axis& axis, int length) {
        Grid::Spans spans = steadySpans(axis.start, axis.size, axis.pitch, axis.count);
        std::erase_if(spans, [length](const Grid::Span& span) { return span.start >= length; });
        spans.back().size = std::min(axis.size, length - spans.back().start);
        return spans;
    };
    return {.columns = spansOf(across, sheet.width()), .rows = spansOf(down, sheet.height())};
}

/// The stretches that the figures cover in one direction.
Grid::Spans bandsOf(QList<QRect> figures, Qt::Orientation direction) {
    std::ranges::sort(figures, {},
                      [direction](const QRect& rect) { return startOf(rect, direction); });
    Grid::Spans bands;
    for (const QRect& figure : figures) {
        const int start = startOf(figure, direction);
        if (bands.empty() || start >= bands.back().start + bands.back().size)
            bands.push_back({start, 0});
        Grid::Span& band = bands.back();
        band.size = std::max(band.size, start + lengthOf(figure.size(), direction) - band.start);
    }
    return bands;
}

/// The tightest cells at the bands' usual pitch, if they hold one band each.
std::optional<Axis> axisThrough(const Grid::Spans& bands, int length) {
    const int count = int(bands.size());
    if (count == 1)
        return Axis{bands[0].start, bands[0].size, length};
    const int middles =
        2 * (bands.back().start - bands[0].start) + bands.back().size - bands[0].size;
    const int pitch = (middles + count - 1) / (2 * (count - 1));
    int start = length;
    int end = 0;
    for (int i = 0; i < count; ++i) {
        start = std::min(start, bands[i].start - i * pitch);
        end = std::max(end, bands[i].start + bands[i].size - i * pitch);
    }
    return end - start <= pitch ? std::optional(Axis{start, end - start, pitch, count})
                                : std::nullopt;
}

} // namespace

std::vector<Grid> likelyGrids(const Mask& art, const QImage& pixels, const QList<QRect>& figures,
                              const Progress& progress) {
    const QSize sheet = art.size();
    const auto [columns, rows] = profilesOf(art, pixels, progress);
    std::vector grids{gridOf(likeliestPair(likelyAxes(columns), likelyAxes(rows), sheet), sheet)};

    const Grid bands{.columns = bandsOf(figures, Qt::Horizontal),
                     .rows = bandsOf(figures, Qt::Vertical)};
    for (const double bias : {0.5, 0.0})
        grids.push_back({.columns = evenSpans(sheet.width(), int(bands.columns.size()), 0, 0, bias),
                         .rows = evenSpans(sheet.height(), int(bands.rows.size()), 0, 0, bias)});
    const std::optional<Axis> across = axisThrough(bands.columns, sheet.width());
    const std::optional<Axis> down = axisThrough(bands.rows, sheet.height());
    if (across && down)
        grids.push_back(gridOf({*across, *down}, sheet));
    return grids;
}

} // namespace spritemask
