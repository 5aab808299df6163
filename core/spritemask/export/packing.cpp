#include <spritemask/export/packing.h>

#include <spritemask/image/pixels.h>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace spritemask {
namespace {

/// The upper outline of what is packed so far, as ledges side by side.
class Skyline {
public:
    struct Ledge {
        int x, width, y;
    };

    explicit Skyline(int width) { insert({0, width, 0}); }

    Ledge lowest() const { return m_byX.at(m_byY.begin()->second); }

    /// Raises the left part of a ledge.
    void raise(const Ledge& ledge, int width, int y) {
        erase(ledge);
        if (width < ledge.width)
            insert({ledge.x + width, ledge.width - width, ledge.y});
        Ledge raised{ledge.x, width, y};
        for (const Ledge& neighbor : neighborsOf(raised)) {
            if (neighbor.y == y) {
                erase(neighbor);
                raised = {std::min(raised.x, neighbor.x), raised.width + neighbor.width, y};
            }
        }
        insert(raised);
    }

    /// Gives up a ledge that nothing fits.
    void fill(const Ledge& ledge) {
        raise(ledge, ledge.width, std::ranges::min(neighborsOf(ledge), {}, &Ledge::y).y);
    }

private:
    std::vector<Ledge> neighborsOf(const Ledge& ledge) const {
        std::vector<Ledge> neighbors;
        if (const auto after = m_byX.lower_bound(ledge.x); after != m_byX.begin())
            neighbors.push_back(std::prev(after)->second);
        if (const auto right = m_byX.find(ledge.x + ledge.width); right != m_byX.end())
            neighbors.push_back(right->second);
        return neighbors;
    }
    void insert(const Ledge& ledge) {
        m_byX[ledge.x] = ledge;
        m_byY.emplace(ledge.y, ledge.x);
    }
    void erase(const Ledge& ledge) {
        m_byX.erase(ledge.x);
        m_byY.erase({ledge.y, ledge.x});
    }

    std::map<int, Ledge> m_byX;
    std::set<std::pair<int, int>> m_byY;
};

/// For each width, the indices of the rectangles, the tallest last.
using ByWidth = std::map<int, std::vector<int>>;

/// Puts the tallest rectangle that fits on the lowest ledge, again and again.
Packing packInWidth(const QList<QSize>& sizes, ByWidth waiting, int width) {
    Packing packing{{0, 0}, QList<QPoint>(sizes.size())};
    Skyline skyline(width);
    while (!waiting.empty()) {
        const Skyline::Ledge ledge = skyline.lowest();
        const auto tooWide = waiting.upper_bound(ledge.width);
        const auto best =
            std::ranges::max_element(waiting.begin(), tooWide, {}, [&](const auto& entry) {
                return std::pair(sizes[entry.second.back()].height(), entry.first);
            });
        if (best == tooWide) {
            skyline.fill(ledge);
            continue;
        }
        const int index = best->second.back();
        best->second.pop_back();
        if (best->second.empty())
            waiting.erase(best);
        packing.positions[index] = {ledge.x, ledge.y};
        packing.size = packing.size.expandedTo(sizes[index] + QSize(ledge.x, ledge.y));
        skyline.raise(ledge, sizes[index].width(), ledge.y + sizes[index].height());
    }
    return packing;
}

} // namespace

Packing pack(const QList<QSize>& sizes, int padding) {
    if (sizes.isEmpty())
        return {};
    QList<QSize> padded;
    ByWidth byWidth;
    qint64 area = 0;
    for (const QSize size : sizes) {
        padded << size + QSize(padding, padding);
        byWidth[padded.last().width()].push_back(int(padded.size()) - 1);
        area += areaOf(padded.last());
    }
    for (auto& [width, indices] : byWidth)
        std::ranges::sort(indices, {},
                          [&](int index) { return std::pair(padded[index].height(), -index); });

    // The fewer the rectangles, the more the width matters and the cheaper it is to try.
    const int tries = std::clamp(4000 / int(sizes.size()), 3, 40);
    const auto cost = [](QSize size) {
        return double(areaOf(size)) + 0.03 * std::pow(size.width() - size.height(), 2);
    };
    Packing best;
    for (int i = 0; i < tries; ++i) {
        const double stretch = 1 + (i % 2 == 0 ? 0.02 : -0.01) * i;
        Packing packing =
            packInWidth(padded, byWidth,
                        std::max(byWidth.rbegin()->first, int(std::sqrt(double(area)) * stretch)));
        if (i == 0 || cost(packing.size) < cost(best.size))
            best = std::move(packing);
    }
    best.size -= QSize(padding, padding);
    return best;
}

} // namespace spritemask
