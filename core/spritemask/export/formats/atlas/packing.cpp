#include <spritemask/export/formats/atlas/packing.h>

#include <spritemask/image/pixels.h>

#include <bit>
#include <cmath>
#include <map>
#include <optional>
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

int powerOfTwoFor(int length) {
    return int(std::bit_ceil(unsigned(length)));
}

QList<int> widthsToTry(QList<QSize> sizes, qint64 area, int padding, PageLimits limits) {
    const double side = std::sqrt(double(area));
    QList<int> widths;
    if (limits.isPowerOfTwo) {
        for (int width = powerOfTwoFor(int(side / 4)); width < 4 * side; width *= 2)
            widths << width + padding;
        return widths;
    }
    // The fewer the rectangles, the more the width matters and the cheaper it is to try.
    const int tries = std::clamp(4000 / int(sizes.size()), 3, 40);
    for (int i = 0; i < tries; ++i)
        widths << int(side * (1 + (i % 2 == 0 ? 0.02 : -0.01) * i));
    // A few rectangles often pack best in rows that are just full, or all in one.
    if (sizes.size() <= 100) {
        std::ranges::stable_sort(sizes, std::greater(), &QSize::height);
        for (int width = 0; const QSize size : sizes)
            widths << (width += size.width());
    }
    return widths;
}

std::optional<Packing> packOnePage(const QList<QSize>& sizes, int padding, PageLimits limits) {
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

    // Of equal areas, the squarest wins.
    const auto cost = [padding](QSize size) {
        return double(areaOf(size + QSize(padding, padding))) +
               1e-5 * std::pow(size.width() - size.height(), 2);
    };
    std::optional<Packing> best;
    const auto tryWidth = [&](int width) {
        Packing packing =
            packInWidth(padded, byWidth,
                        std::clamp(width, byWidth.rbegin()->first, limits.longestSide + padding));
        packing.size -= QSize(padding, padding);
        if (packing.size.height() > limits.longestSide)
            return;
        if (limits.isPowerOfTwo)
            packing.size = {powerOfTwoFor(packing.size.width()),
                            powerOfTwoFor(packing.size.height())};
        if (!best || cost(packing.size) < cost(best->size))
            best = std::move(packing);
    };
    std::ranges::for_each(widthsToTry(padded, area, padding, limits), tryWidth);
    if (!best)
        tryWidth(limits.longestSide + padding);
    return best;
}

} // namespace

QList<Packing> pack(const QList<QSize>& sizes, int padding, PageLimits limits) {
    const QSize gap(padding, padding);
    const qint64 room = areaOf(QSize(limits.longestSide, limits.longestSide) + gap);
    QList<Packing> pages;
    for (qsizetype first = 0; first < sizes.size(); first += pages.last().positions.size()) {
        qsizetype count = 0;
        for (qint64 area = 0; first + count < sizes.size(); ++count) {
            area += areaOf(sizes[first + count] + gap);
            if (area > room)
                break;
        }
        std::optional<Packing> page;
        for (; !page; count -= 1 + count / 40)
            page = packOnePage(sizes.sliced(first, count), padding, limits);
        pages << *page;
    }
    return pages;
}

} // namespace spritemask
