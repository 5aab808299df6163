#pragma once

#include <spritemask/image/mask.h>

#include <vector>

namespace spritemask {

enum class Neighbors { Four, Eight };

/// Removes from `pool` the connected pixels around a seed, and calls visit(y, begin, end) for each
/// of their runs. prepare(y) is called before a row is read, so the pool can be filled on demand.
template <typename Visit, typename Prepare>
void takeConnected(Mask& pool, QPoint seed, Neighbors neighbors, const Visit& visit,
                   const Prepare& prepare) {
    struct Run {
        int y, begin, end;
    };
    std::vector<Run> pending;
    const auto takeRuns = [&](int y, int begin, int end) {
        if (y < 0 || y >= pool.height())
            return;
        prepare(y);
        for (int x = pool.find(y, begin, end, true); x < end; x = pool.find(y, x, end, true)) {
            const Run run{y, pool.runStart(y, x), pool.find(y, x, pool.width(), false)};
            pool.setRun(y, run.begin, run.end, false);
            pending.push_back(run);
            x = run.end;
        }
    };

    const int reach = neighbors == Neighbors::Eight ? 1 : 0;
    takeRuns(seed.y(), seed.x(), seed.x() + 1);
    while (!pending.empty()) {
        const Run run = pending.back();
        pending.pop_back();
        visit(run.y, run.begin, run.end);
        for (const int y : {run.y - 1, run.y + 1})
            takeRuns(y, std::max(0, run.begin - reach), std::min(pool.width(), run.end + reach));
    }
}

template <typename Visit>
void takeConnected(Mask& pool, QPoint seed, Neighbors neighbors, const Visit& visit) {
    takeConnected(pool, seed, neighbors, visit, [](int) {});
}

/// The part of `pool` that is connected, side by side, to a pixel set in both it and `seeds`.
Mask connectedTo(const Mask& pool, const Mask& seeds);

/// The part of `pool` that is connected, side by side, to the picture's border.
Mask connectedToBorder(const Mask& pool);

} // namespace spritemask
