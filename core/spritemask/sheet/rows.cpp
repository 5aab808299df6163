// From the bottom up, rectangles that are level with each other form a band. A band then joins the
// row below it if it is that row's jump: it stands over gaps in the row, never over its members.
#include <spritemask/sheet/rows.h>

#include <spritemask/sheet/piece.h>

#include <map>
#include <ranges>

namespace spritemask {
namespace {

bool isMostlyShared(const QRect& a, const QRect& b, Qt::Orientation direction) {
    return 2 * overlapOf(a, b, direction) >=
           std::min(lengthOf(a.size(), direction), lengthOf(b.size(), direction));
}

class Band {
public:
    explicit Band(const QList<QRect>& rects) : m_rects(&rects) {}

    void add(int index) {
        const QRect& rect = m_rects->at(index);
        m_members.emplace(rect.center().x(), index);
        m_bounds |= rect;
        m_tallest = std::max(m_tallest, rect.height());
    }

    bool isUnder(const QRect& rect) const {
        const auto isStacked = [&](const auto& member) {
            const QRect& other = m_rects->at(member->second);
            return isMostlyShared(rect, other, Qt::Horizontal) &&
                   !isMostlyShared(rect, other, Qt::Vertical);
        };
        const auto right = m_members.lower_bound(rect.center().x());
        return (right != m_members.end() && isStacked(right)) ||
               (right != m_members.begin() && isStacked(std::prev(right)));
    }

    bool isGroundOf(const Band& upper) const {
        const int overlap = overlapOf(m_bounds, upper.m_bounds, Qt::Vertical);
        const bool isBetween =
            upper.m_bounds.left() > m_bounds.left() && upper.m_bounds.right() < m_bounds.right();
        const bool isInReach = isBetween ? -overlap < m_tallest : overlap * 8 >= m_tallest;
        return isInReach && std::ranges::none_of(upper.row(), [this](int index) {
                   return isUnder(m_rects->at(index));
               });
    }

    Row row() const {
        Row row;
        for (const auto& [middle, index] : m_members)
            row.push_back(index);
        return row;
    }

private:
    const QList<QRect>* m_rects;
    std::multimap<int, int> m_members;
    QRect m_bounds;
    int m_tallest = 0;
};

std::vector<Band> bandsOf(const QList<QRect>& rects) {
    auto order = std::views::iota(0, int(rects.size())) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, std::greater(), [&](int i) { return rects[i].bottom(); });
    std::vector<bool> isTaken(rects.size());
    std::vector<Band> bands;
    for (auto first = order.begin(); first != order.end(); ++first) {
        if (isTaken[*first])
            continue;
        const QRect& lowest = rects[*first];
        Band& band = bands.emplace_back(rects);
        for (auto next = first; next != order.end() && rects[*next].bottom() >= lowest.top();
             ++next) {
            if (!isTaken[*next] && isMostlyShared(lowest, rects[*next], Qt::Vertical) &&
                !band.isUnder(rects[*next])) {
                band.add(*next);
                isTaken[*next] = true;
            }
        }
    }
    return bands;
}

} // namespace

std::vector<Row> rowsOf(const QList<QRect>& rects) {
    std::vector<Band> joined;
    for (Band& band : bandsOf(rects)) {
        if (joined.empty() || !joined.back().isGroundOf(band))
            joined.push_back(std::move(band));
        else
            for (const int index : band.row())
                joined.back().add(index);
    }
    std::vector<Row> rows(joined.size());
    std::ranges::transform(joined, rows.rbegin(), &Band::row);
    return rows;
}

QList<QRect> rectsOf(const QList<Frame>& frames) {
    QList<QRect> rects;
    for (const Frame& frame : frames)
        rects << frame.rect;
    return rects;
}

} // namespace spritemask
