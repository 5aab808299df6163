#include <spritemask/image/flood.h>

namespace spritemask {

Mask connectedTo(const Mask& pool, const Mask& seeds) {
    Mask rest = pool;
    for (int y = 0; y < pool.height(); ++y) {
        seeds.forEachRun(y, [&](int begin, int end) {
            for (int x = rest.find(y, begin, end, true); x < end; x = rest.find(y, x, end, true))
                takeConnected(rest, {x, y}, Neighbors::Four, [](int, int, int) {});
        });
    }
    return pool.without(rest);
}

Mask connectedToBorder(const Mask& pool) {
    Mask border(pool.size(), true);
    for (int y = 1; y < pool.height() - 1; ++y)
        border.setRun(y, 1, pool.width() - 1, false);
    return connectedTo(pool, border);
}

} // namespace spritemask
