#include <spritemask/sheet/find_grid.h>

#include <spritemask/sheet/islands.h>
#include <spritemask/sheet/separators.h>

#include <cmath>

namespace spritemask {
namespace {

QRect cellAt(const Axis& across, const Axis& down, int column, int row) {
    return {across.start + column * across.pitch, down.start + row * down.pitch, across.size,
            down.size};
}

Mask withoutLines(const Mask& art, const Axis& across, const Axis& down) {
    Mask inside(art.size());
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column) {
            const QRect cell = cellAt(across, down, column, row);
            for (int y = cell.top(); y <= cell.bottom(); ++y)
                inside.setRun(y, cell.left(), cell.right() + 1, true);
        }
    }
    return art & inside;
}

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
    inside.size = std::min(tight.size, length - inside.start - (tight.count - 1) * tight.pitch);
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

} // namespace

QList<QRect> findGrid(const Mask& art, const QImage& pixels, const Progress& progress) {
    const auto linedAcross = cellsBetweenLines(art, pixels, Qt::Horizontal);
    const auto linedDown = cellsBetweenLines(art, pixels, Qt::Vertical);
    Mask frames = withoutLines(art, linedAcross.value_or(Axis{0, art.width()}),
                               linedDown.value_or(Axis{0, art.height()}));
    // A box with nothing in it is art, not a cell.
    if (frames.count() == 0)
        return art.count() == 0 ? QList<QRect>() : QList{art.rect()};
    frames = withoutSpecks(frames, progress.silent());

    const auto [columns, rows] = profilesOf(frames, pixels, progress);
    auto [across, down] =
        likeliestPair(linedAcross ? std::vector{*linedAcross} : likelyAxes(columns),
                      linedDown ? std::vector{*linedDown} : likelyAxes(rows), art.size());
    if (!linedAcross && across.count > 1)
        across = grownToCells(across, art.width());
    if (!linedDown && down.count > 1)
        down = grownToCells(down, art.height());
    if (across.count == 1 && (!linedAcross || down.count == 1))
        across = grownToSheet(across, art.width(), down);
    if (down.count == 1 && (!linedDown || across.count == 1))
        down = grownToSheet(down, art.height(), across);

    QList<QRect> cells;
    for (int row = 0; row < down.count; ++row)
        for (int column = 0; column < across.count; ++column)
            if (const QRect cell = cellAt(across, down, column, row); !frames.bounds(cell).isNull())
                cells << cell;
    return cells.isEmpty() ? QList{art.rect()} : cells;
}

} // namespace spritemask
