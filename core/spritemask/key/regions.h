#pragma once

#include <spritemask/image/flood.h>

#include <algorithm>

namespace spritemask {

/// A connected part of a mask.
struct Region {
    struct Run {
        int y, begin, end;
    };
    std::vector<Run> runs;
    QRect bounds;
    qint64 area = 0;

    void paint(Mask& mask, bool value = true) const {
        for (const Run& run : runs)
            mask.setRun(run.y, run.begin, run.end, value);
    }
    /// Stops at the first pixel for which test(x, y) holds.
    template <typename Test>
    bool anyPixel(const Test& test) const {
        return std::ranges::any_of(runs, [&](const Run& run) {
            for (int x = run.begin; x < run.end; ++x)
                if (test(x, run.y))
                    return true;
            return false;
        });
    }
    template <typename Visit>
    void forEachPixel(const Visit& visit) const {
        for (const Run& run : runs)
            for (int x = run.begin; x < run.end; ++x)
                visit(x, run.y);
    }
    bool overlaps(const Mask& mask) const {
        return std::ranges::any_of(runs, [&](const Run& run) {
            return mask.find(run.y, run.begin, run.end, true) < run.end;
        });
    }
};

/// Calls visit(region) for each, in the order of their first pixels.
template <typename Visit>
void forEachRegion(Mask pool, Neighbors neighbors, const Visit& visit) {
    Region region;
    const int width = pool.width();
    for (int y = 0; y < pool.height(); ++y)
        for (int x = pool.find(y, 0, width, true); x < width; x = pool.find(y, x, width, true)) {
            region.runs.clear();
            region.bounds = {};
            region.area = 0;
            takeConnected(pool, {x, y}, neighbors, [&](int row, int begin, int end) {
                region.runs.push_back({row, begin, end});
                region.bounds |= QRect(begin, row, end - begin, 1);
                region.area += end - begin;
            });
            visit(std::as_const(region));
        }
}

/// Unset wherever one of the eight neighbors is, `times` over.
inline Mask shrunk(const Mask& mask, int times = 1) {
    return ~(~mask).grown(times);
}

inline QRect widened(const QRect& rect, int by) {
    return rect.adjusted(-by, -by, by, by);
}

/// Sets the part of a rectangle that is inside the mask.
inline void fillRect(Mask& mask, const QRect& rect, bool value = true) {
    const QRect inside = rect & mask.rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        mask.setRun(y, inside.left(), inside.right() + 1, value);
}

/// Calls visit(point) for the outermost pixels of a rectangle.
template <typename Visit>
void forEachOnOutline(const QRect& rect, const Visit& visit) {
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const int step = y == rect.top() || y == rect.bottom() ? 1 : std::max(1, rect.width() - 1);
        for (int x = rect.left(); x <= rect.right(); x += step)
            visit(QPoint(x, y));
    }
}

/// How much of a rectangle's outline passes test(point).
template <typename Test>
int percentOfOutline(const QRect& rect, const Test& test) {
    int all = 0;
    int passed = 0;
    forEachOnOutline(rect, [&](QPoint point) {
        ++all;
        passed += test(point) ? 1 : 0;
    });
    return passed * 100 / std::max(1, all);
}

} // namespace spritemask
