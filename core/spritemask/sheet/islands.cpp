// From the largest piece down, each either joins the nearest larger one that it can belong to, or
// becomes a host for smaller ones.
#include <spritemask/sheet/islands.h>

#include <spritemask/image/pixels.h>
#include <spritemask/sheet/rows.h>

#include <QHash>

namespace spritemask {
namespace {

constexpr int largestSpeck = 4;

/// A size that stands for a whole sprite, though most islands may be loose bits.
Typical upperQuartileOf(const Pieces& islands) {
    if (islands.empty())
        return {};
    const auto sizable = std::ranges::count_if(
        islands, [](const Piece& island) { return island.area > largestSpeck; });
    return {islands[sizable / 4].bounds.size(), islands[sizable / 4].area};
}

bool isSpeck(const Piece& piece, const Typical& typical) {
    return piece.area <= largestSpeck && piece.area * 16 < typical.area;
}

/// From a rectangle to the nearest pixel of a piece, or `limit` if that is less.
int distanceTo(const Piece& piece, const QRect& rect, int limit) {
    const auto level = std::ranges::lower_bound(piece.runs, rect.top(), {}, &Piece::Run::y);
    const auto approach = [&](auto run, const auto& end) {
        for (; run != end && limit > 0; ++run) {
            const int down = std::max({0, rect.top() - run->y - 1, run->y - rect.bottom() - 1});
            if (down >= limit)
                return;
            limit = std::min(
                limit, std::max({down, rect.left() - run->end, run->begin - rect.right() - 1}));
        }
    };
    approach(level, piece.runs.end());
    approach(std::make_reverse_iterator(level), piece.runs.rend());
    return limit;
}

bool liesWithin(const Piece& bit, const Piece& host) {
    return bit.area * 2 <= host.area &&
           areaOf((bit.bounds & host.bounds).size()) * 2 >= areaOf(bit.bounds.size());
}

/// The rule has reachOf(host) and belongs(bit, host, distance). Specks are never hosts: those that
/// join none come back on their own.
template <typename Rule>
Pieces joined(Pieces pieces, const Typical& typical, const Rule& rule, const Progress& progress) {
    const int bucketSide = std::max(8, typical.side());
    const auto forEachBucket = [bucketSide](const QRect& area, const auto& visit) {
        for (int y = divideDown(area.top(), bucketSide); y <= area.bottom() / bucketSide; ++y)
            for (int x = divideDown(area.left(), bucketSide); x <= area.right() / bucketSide; ++x)
                visit(QPoint(x, y));
    };
    Pieces hosts;
    Pieces bitsOf;
    QHash<QPoint, QList<int>> hostsNear;
    for (Piece& piece : pieces) {
        progress.report(0, 0);
        std::optional<std::pair<int, int>> nearest;
        forEachBucket(piece.bounds, [&](QPoint bucket) {
            for (const int index : hostsNear.value(bucket)) {
                const Piece& host = hosts[index];
                const int limit = (nearest ? nearest->first : rule.reachOf(host)) + 1;
                if (gapBetween(piece.bounds, host.bounds) >= limit)
                    continue;
                const std::pair found(distanceTo(host, piece.bounds, limit), index);
                if (rule.belongs(piece, host, found.first))
                    nearest = std::min(found, nearest.value_or(found));
            }
        });
        if (nearest) {
            bitsOf[nearest->second].add(piece);
            continue;
        }
        if (!isSpeck(piece, typical))
            forEachBucket(padded(piece.bounds, rule.reachOf(piece) + 1),
                          [&](QPoint bucket) { hostsNear[bucket] << int(hosts.size()); });
        hosts.push_back(std::move(piece));
        bitsOf.emplace_back();
    }
    for (std::size_t i = 0; i < hosts.size(); ++i)
        hosts[i].add(bitsOf[i]);
    return hosts;
}

/// For sprites of any size: only what is plainly a bit of another joins it.
struct IslandRule {
    Typical typical;

    static int reachOf(const Piece& host) {
        return std::max(2, longerSide(host.bounds.size()) / 3);
    }
    bool belongs(const Piece& bit, const Piece& host, int /*distance*/) const {
        const bool isSmall = bit.area * 4 <= std::min(host.area, typical.area) &&
                             longerSide(bit.bounds.size()) * 2 <= longerSide(host.bounds.size());
        return liesWithin(bit, host) ||
               (isSmall && gapBetween(bit.bounds, host.bounds) <= reachOf(host));
    }
};

/// For figures of about one size, whose spacing shows what is too close to be the next figure.
class FigureRule {
public:
    FigureRule(const Pieces& pieces, const Typical& typical, QSize sheet)
        : m_typical(typical), m_sheet(sheet) {
        QList<QRect> bodies;
        qint64 specks = 0;
        for (const Piece& piece : pieces) {
            if (piece.area * 2 >= typical.area)
                bodies << piece.bounds;
            specks += isSpeck(piece, typical) ? 1 : 0;
        }
        std::vector<int> gaps;
        std::vector<int> steps;
        for (const Row& row : rowsOf(bodies)) {
            for (std::size_t i = 1; i < row.size(); ++i) {
                gaps.push_back(gapBetween(bodies[row[i - 1]], bodies[row[i]]));
                steps.push_back(bodies[row[i]].center().x() - bodies[row[i - 1]].center().x());
            }
        }
        m_isAlone = bodies.size() == 1;
        m_gap = gaps.empty() ? typical.side() / 2 : medianOf(gaps);
        m_step = steps.empty() ? 2 * typical.side() : medianOf(steps);
        m_isDirty = specks > 8 * bodies.size();
    }

    int reachOf(const Piece& host) const {
        return isMinor(host) ? m_typical.side() / 4 : m_typical.side();
    }

    bool belongs(const Piece& bit, const Piece& host, int distance) const {
        const int side = m_typical.side();
        if (isDust(bit))
            return distance <= std::max(1, side / (m_isDirty ? 24 : 3));
        const QSize together = (bit.bounds | host.bounds).size();
        const bool fitsOneFigure = together.width() * 10 <= m_typical.size.width() * 11 &&
                                   together.height() * 10 <= m_typical.size.height() * 11;
        if (isMinor(host))
            return fitsOneFigure && distance <= reachOf(host);
        if (liesWithin(bit, host) || (fitsOneFigure && distance < m_gap))
            return true;
        if (!isMinor(bit))
            return bit.area * 5 <= m_typical.area * 3 && distance * 3 <= m_gap &&
                   distance * (isSlight(bit) ? 5 : 8) <= side &&
                   longerSide(together) * 10 <= side * 16;
        if (isInCorner(bit) && distance * 8 > side)
            return false;
        const QPoint offset = bit.bounds.center() - host.bounds.center();
        // One step on, it stands where the next frame is due.
        const bool isInSlot = std::abs(offset.x()) * 4 < m_step * 3;
        const bool isLevel = overlapOf(bit.bounds, host.bounds, Qt::Vertical) > 0;
        return distance * 8 <= side ||
               (isInSlot && distance <= (isLevel || m_isAlone ? side : side / 2));
    }

    bool isSlight(const Piece& piece) const { return piece.area * 4 <= m_typical.area; }
    /// Unlike a lamp post among houses.
    bool isMinor(const Piece& piece) const {
        return isSlight(piece) && longerSide(piece.bounds.size()) * 3 < m_typical.side() * 2;
    }
    bool isDust(const Piece& piece) const {
        return isSpeck(piece, m_typical) || piece.area * 2000 < m_typical.area;
    }
    /// Where image models and sites put their logos.
    bool isInCorner(const Piece& piece) const {
        const QPoint middle = piece.bounds.center();
        const int zone =
            std::min(longerSide(m_sheet) / 12, std::min(m_sheet.width(), m_sheet.height()) / 5);
        return std::min(middle.x(), m_sheet.width() - middle.x()) < zone &&
               std::min(middle.y(), m_sheet.height() - middle.y()) < zone;
    }

private:
    Typical m_typical;
    QSize m_sheet;
    /// Between neighbors in a row, and from the middle of one to that of the next.
    int m_gap = 0;
    int m_step = 0;
    bool m_isAlone = false;
    bool m_isDirty = false;
};

} // namespace

Pieces withLooseBits(Pieces islands, const Progress& progress) {
    const Typical typical = upperQuartileOf(islands);
    Pieces sprites = joined(std::move(islands), typical, IslandRule{typical}, progress);
    std::erase_if(sprites, [&](const Piece& sprite) { return isSpeck(sprite, typical); });
    return sprites;
}

Gathered gathered(Pieces pieces, const Typical& typical, QSize sheet, const Progress& progress) {
    const FigureRule rule(pieces, typical, sheet);
    Pieces figures = joined(std::move(pieces), typical, rule, progress);
    Pieces logos = takeIf(figures, [&](const Piece& piece) {
        return rule.isInCorner(piece) && rule.isMinor(piece) && piece.area * 8 <= typical.area &&
               !rule.isDust(piece);
    });
    std::erase_if(figures, [&](const Piece& piece) {
        return rule.isDust(piece) || (rule.isMinor(piece) && piece.area * 16 < typical.area);
    });
    sortLargestFirst(figures);
    return {.figures = std::move(figures), .logos = std::move(logos)};
}

Pieces specksAmong(const Pieces& islands) {
    const Typical typical = upperQuartileOf(islands);
    Pieces specks;
    std::ranges::copy_if(islands, std::back_inserter(specks),
                         [&](const Piece& island) { return isSpeck(island, typical); });
    return specks;
}

} // namespace spritemask
