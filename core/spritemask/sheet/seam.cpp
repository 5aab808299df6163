// A seam runs between pixels, from one side of a piece to the other, and may step sideways as far
// as it likes on each line. Dynamic programming finds the cheapest. Empty space is nearly free, a
// glow is cheap, and a change of color, where one figure lies against another, costs less than
// cutting through one color.
#include <spritemask/sheet/seam.h>

#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

class SeamFinder {
public:
    SeamFinder(const SheetArt& art, const Piece& piece, Qt::Orientation direction)
        : m_art(art), m_colors(art.pixels), m_bounds(piece.bounds), m_own(piece.bounds.size()),
          m_direction(direction) {
        piece.paint(m_own, true, m_bounds.topLeft());
    }

    /// For each line of the piece, the first position after the seam.
    std::vector<int> cheapest(int first, int last, int wanted) const {
        const int lines = lengthOf(m_bounds.size(), crosswise(m_direction));
        const int count = last - first + 1;
        enum class From : quint8 { Above, Before, After };
        std::vector<From> steps(std::size_t(lines) * count);
        std::vector<qint64> costs(count);
        std::vector<int> sideways(count);
        for (int line = 0; line < lines; ++line) {
            From* from = &steps[std::size_t(line) * count];
            const auto relax = [&](int to, qint64 cost, From step) {
                if (cost < costs[to]) {
                    costs[to] = cost;
                    from[to] = step;
                }
            };
            for (int i = 1; line > 0 && i < count; ++i) {
                sideways[i] = 1 + tear(at(first + i - 1, line - 1), at(first + i - 1, line));
                relax(i, costs[i - 1] + sideways[i], From::Before);
            }
            for (int i = count - 1; line > 0 && i > 0; --i)
                relax(i - 1, costs[i] + sideways[i], From::After);
            for (int i = 0; i < count; ++i)
                costs[i] += tear(at(first + i - 1, line), at(first + i, line)) +
                            (line == 0 ? std::abs(first + i - wanted) : 0);
        }

        std::vector<int> seam(lines);
        int i = int(std::ranges::min_element(costs) - costs.begin());
        for (int line = lines - 1; line >= 0; --line) {
            seam[line] = first + i;
            const From* from = &steps[std::size_t(line) * count];
            while (from[i] != From::Above)
                i += from[i] == From::Before ? -1 : 1;
        }
        return seam;
    }

    int tornBy(const std::vector<int>& seam) const {
        int torn = 0;
        for (int line = 0; line < int(seam.size()); ++line) {
            torn += tear(at(seam[line] - 1, line), at(seam[line], line)) > glowCost ? 1 : 0;
            const auto [low, high] = std::minmax(seam[line], seam[std::max(0, line - 1)]);
            for (int position = low; position < high; ++position)
                torn += tear(at(position, line - 1), at(position, line)) > glowCost ? 1 : 0;
        }
        return torn;
    }

private:
    static constexpr int glowCost = 24;
    static constexpr int edgeCost = 128;
    static constexpr int fleshCost = 384;

    QPoint at(int position, int line) const { return pointAt(m_direction, position, line); }

    int tear(QPoint a, QPoint b) const {
        constexpr int sameColor = 32;
        if (!m_own.test(a.x(), a.y()) || !m_own.test(b.x(), b.y()))
            return 0;
        a += m_bounds.topLeft();
        b += m_bounds.topLeft();
        if (!m_art.solid.test(a.x(), a.y()) || !m_art.solid.test(b.x(), b.y()))
            return glowCost;
        return colorDistance(m_colors[a], m_colors[b]) > sameColor ? edgeCost : fleshCost;
    }

    const SheetArt& m_art;
    Rows<const QRgb> m_colors;
    QRect m_bounds;
    Mask m_own;
    Qt::Orientation m_direction;
};

} // namespace

Halves cutNear(const SheetArt& art, const Piece& piece, Qt::Orientation direction, int position,
               int slack) {
    const int length = lengthOf(piece.bounds.size(), direction);
    const int wanted = position - startOf(piece.bounds, direction);
    if (wanted <= 0)
        return {.before = {}, .after = piece};
    if (wanted >= length)
        return {.before = piece, .after = {}};
    const int first = std::max(1, wanted - slack);
    const int last = std::min(length - 1, wanted + slack);
    const SeamFinder finder(art, piece, direction);
    const std::vector<int> seam = finder.cheapest(first, last, wanted);

    Halves halves{.before = {}, .after = {}, .torn = finder.tornBy(seam)};
    const QPoint origin = piece.bounds.topLeft();
    for (const auto& [y, begin, end] : piece.runs) {
        const int line = y - origin.y();
        const auto isBefore = [&](int x) {
            return direction == Qt::Horizontal ? x - origin.x() < seam[line]
                                               : line < seam[x - origin.x()];
        };
        for (int x = begin; x < end;) {
            const int start = x;
            const bool side = isBefore(x);
            while (x < end && isBefore(x) == side)
                ++x;
            (side ? halves.before : halves.after).add(Piece::Run{y, start, x});
        }
    }
    return halves;
}

} // namespace spritemask
