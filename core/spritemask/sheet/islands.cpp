#include <spritemask/sheet/islands.h>

#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>

#include <QHash>

namespace spritemask {
namespace {

struct Island {
    QRect bounds;
    qint64 area = 0;
    QPoint seed;
};

/// The largest first.
std::vector<Island> islandsOf(Mask pool, const Progress& progress) {
    std::vector<Island> islands;
    for (int y = 0; y < pool.height(); ++y) {
        progress.report(y, pool.height());
        for (int x = 0; (x = pool.find(y, x, pool.width(), true)) < pool.width();) {
            Island& island = islands.emplace_back(Island{{}, 0, {x, y}});
            takeConnected(pool, island.seed, Neighbors::Eight, [&](int row, int begin, int end) {
                island.bounds |= QRect(begin, row, end - begin, 1);
                island.area += end - begin;
            });
        }
    }
    std::ranges::stable_sort(islands, std::greater(), &Island::area);
    return islands;
}

constexpr int largestSpeck = 4;

/// An island that stands for a whole sprite, though most may be loose bits.
Island typicalOf(const std::vector<Island>& islands) {
    const auto sizable = std::ranges::count_if(
        islands, [](const Island& island) { return island.area > largestSpeck; });
    return islands.empty() ? Island() : islands[sizable / 4];
}

bool isSpeck(const Island& island, const Island& typical) {
    return island.area <= largestSpeck && island.area * 16 < typical.area;
}

int longerSide(const QRect& rect) {
    return std::max(rect.width(), rect.height());
}

int gapBetween(const QRect& a, const QRect& b) {
    return std::max({0, a.left() - b.right() - 1, b.left() - a.right() - 1,
                     a.top() - b.bottom() - 1, b.top() - a.bottom() - 1});
}

/// How far a bit may lie from its sprite.
int reachOf(const Island& host) {
    return std::max(2, longerSide(host.bounds) / 3);
}

bool belongsTo(const Island& bit, const Island& host, const Island& typical) {
    if (areaOf((bit.bounds & host.bounds).size()) * 2 >= areaOf(bit.bounds.size()))
        return true;
    const bool isSmall = bit.area * 4 <= std::min(host.area, typical.area) &&
                         longerSide(bit.bounds) * 2 <= longerSide(host.bounds);
    return isSmall && gapBetween(bit.bounds, host.bounds) <= reachOf(host);
}

QList<QRect> joinBits(const std::vector<Island>& islands, const Progress& progress) {
    const Island typical = typicalOf(islands);
    const int bucketSide = std::max(8, longerSide(typical.bounds));
    const auto forEachBucket = [bucketSide](const QRect& area, const auto& visit) {
        for (int y = divideDown(area.top(), bucketSide); y <= area.bottom() / bucketSide; ++y)
            for (int x = divideDown(area.left(), bucketSide); x <= area.right() / bucketSide; ++x)
                visit(QPoint(x, y));
    };
    std::vector<Island> hosts;
    QList<QRect> joined;
    QHash<QPoint, QList<int>> hostsNear;
    for (const Island& island : islands) {
        progress.report(0, 0);
        std::optional<std::pair<int, int>> nearest;
        forEachBucket(island.bounds, [&](QPoint bucket) {
            for (const int host : hostsNear.value(bucket))
                if (const std::pair found(gapBetween(island.bounds, hosts[host].bounds), host);
                    belongsTo(island, hosts[host], typical))
                    nearest = std::min(found, nearest.value_or(found));
        });
        if (nearest) {
            joined[nearest->second] |= island.bounds;
        } else if (!isSpeck(island, typical)) {
            const int reach = reachOf(island) + 1;
            forEachBucket(island.bounds.adjusted(-reach, -reach, reach, reach),
                          [&](QPoint bucket) { hostsNear[bucket] << int(hosts.size()); });
            hosts.push_back(island);
            joined << island.bounds;
        }
    }
    return joined;
}

/// In a bitmap font the key is a wall around cells that are transparent already. Those cells are
/// the frames: they hold a glyph's parts together and keep its place on the line.
QList<QRect> walledCells(const Mask& art, const CutOut& sheet, const Progress& progress) {
    const Mask clear = pixelsIn(sheet.pixels, ColorRange::alphaBelow(1));
    if (clear.count() == 0 || connectedToBorder(clear).count() > 0)
        return {};
    QList<QRect> cells;
    for (const Island& cell : islandsOf(art | clear, progress)) {
        if (cell.area != areaOf(cell.bounds.size()))
            return {};
        if (!art.bounds(cell.bounds).isNull())
            cells << cell.bounds;
    }
    return cells;
}

void sortForReading(QList<QRect>& rects) {
    std::ranges::stable_sort(rects, {}, &QRect::top);
    for (auto line = rects.begin(); line != rects.end();) {
        auto end = line;
        for (int bottom = line->bottom();
             end != rects.end() &&
             end->top() + std::min(end->height(), line->height()) / 3 <= bottom;
             ++end)
            bottom = std::max(bottom, end->bottom());
        std::ranges::stable_sort(line, end, {}, &QRect::left);
        line = end;
    }
}

} // namespace

QList<QRect> findIslands(const Mask& art, const CutOut& sheet, const Progress& progress) {
    QList<QRect> rects = walledCells(art, sheet, progress.silent());
    if (rects.isEmpty())
        rects = joinBits(islandsOf(art, progress), progress);
    sortForReading(rects);
    return rects;
}

Mask withoutSpecks(const Mask& art, const Progress& progress) {
    const std::vector<Island> islands = islandsOf(art, progress);
    const Island typical = typicalOf(islands);
    Mask cleaned = art;
    for (const Island& island : islands)
        if (isSpeck(island, typical))
            takeConnected(cleaned, island.seed, Neighbors::Eight, [](int, int, int) {});
    return cleaned;
}

} // namespace spritemask
