#include <spritemask/sheet/piece.h>

#include <numeric>

namespace spritemask {

Piece Piece::of(const Mask& mask, const QRect& area) {
    Piece piece;
    const QRect inside = area & mask.rect();
    const int end = inside.right() + 1;
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = mask.find(y, inside.left(), end, true); x < end;) {
            const int runEnd = mask.find(y, x, end, false);
            piece.add(Run{y, x, runEnd});
            x = mask.find(y, runEnd, end, true);
        }
    }
    return piece;
}

void Piece::add(const Run& run) {
    if (runs.empty())
        bounds.setCoords(run.begin, run.y, run.end - 1, run.y);
    else
        bounds.setCoords(std::min(bounds.left(), run.begin), std::min(bounds.top(), run.y),
                         std::max(bounds.right(), run.end - 1), std::max(bounds.bottom(), run.y));
    runs.push_back(run);
    area += run.end - run.begin;
}

void Piece::add(const Piece& other) {
    runs.append_range(other.runs);
    bounds |= other.bounds;
    area += other.area;
}

Piece Piece::translated(QPoint offset) const {
    Piece moved;
    for (const auto& [y, begin, end] : runs)
        moved.add(Run{y + offset.y(), begin + offset.x(), end + offset.x()});
    return moved;
}

void Piece::paint(Mask& mask, bool value, QPoint origin) const {
    for (const Run& run : runs)
        mask.setRun(run.y - origin.y(), run.begin - origin.x(), run.end - origin.x(), value);
}

std::vector<int> Piece::profile(Qt::Orientation direction) const {
    std::vector<int> counts(lengthOf(bounds.size(), direction) + 1);
    if (direction == Qt::Vertical) {
        for (const Run& run : runs)
            counts[run.y - bounds.top()] += run.end - run.begin;
    } else {
        for (const Run& run : runs) {
            ++counts[run.begin - bounds.left()];
            --counts[run.end - bounds.left()];
        }
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
    }
    counts.pop_back();
    return counts;
}

Pieces islandsOf(const Mask& mask, const Progress& progress) {
    // Each run points to an earlier one of its island, and the first to itself.
    std::vector<Piece::Run> runs;
    std::vector<int> earlier;
    const auto firstOf = [&earlier](int run) {
        while (earlier[run] != run) {
            earlier[run] = earlier[earlier[run]];
            run = earlier[run];
        }
        return run;
    };
    for (int y = 0, above = 0; y < mask.height(); ++y) {
        progress.report(0, 0);
        const int rowStart = int(runs.size());
        mask.forEachRun(y, [&](int begin, int end) {
            const int run = int(runs.size());
            runs.push_back({y, begin, end});
            earlier.push_back(run);
            while (above < rowStart && runs[above].end < begin)
                ++above;
            for (int other = above; other < rowStart && runs[other].begin <= end; ++other) {
                const int a = firstOf(other);
                const int b = firstOf(run);
                earlier[std::max(a, b)] = std::min(a, b);
            }
        });
        above = rowStart;
    }

    Pieces islands;
    std::vector<int> islandOf(runs.size());
    for (int run = 0; run < int(runs.size()); ++run) {
        islandOf[run] = earlier[run] == run ? int(islands.size()) : islandOf[earlier[run]];
        if (earlier[run] == run)
            islands.emplace_back();
        islands[islandOf[run]].add(runs[run]);
    }
    sortLargestFirst(islands);
    return islands;
}

void sortLargestFirst(Pieces& pieces) {
    std::ranges::stable_sort(pieces, std::greater(), &Piece::area);
}

QList<QRect> boundsOf(const Pieces& pieces) {
    QList<QRect> bounds;
    for (const Piece& piece : pieces)
        bounds << piece.bounds;
    return bounds;
}

qint64 areaOf(const Pieces& pieces) {
    qint64 area = 0;
    for (const Piece& piece : pieces)
        area += piece.area;
    return area;
}

void paint(const Pieces& pieces, Mask& mask, bool value) {
    for (const Piece& piece : pieces)
        piece.paint(mask, value);
}

void fill(Mask& mask, const QRect& rect) {
    const QRect inside = rect & mask.rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        mask.setRun(y, inside.left(), inside.right() + 1, true);
}

} // namespace spritemask
