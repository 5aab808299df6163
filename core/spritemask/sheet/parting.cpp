// Figures that touch are joined by a neck: a place where the island is much thinner than it is on
// both sides. A figure has necks of its own, so one is cut only if it leaves about a whole figure
// on each side. Where all figures touch, their size shows in the like lobes between the necks.
#include <spritemask/sheet/parting.h>

#include <spritemask/sheet/seam.h>

#include <numeric>
#include <optional>
#include <ranges>

namespace spritemask {
namespace {

struct Neck {
    Qt::Orientation direction = Qt::Horizontal;
    /// On the sheet.
    int position = 0;
    /// The lesser of the greatest thicknesses on its two sides.
    int shoulder = 0;
    /// Its own thickness, as a share of that.
    double thickness = 0;
};

/// The least that a cut must leave on each side.
struct Least {
    QSize size;
    double area = 0;
};

/// Glows do not count, unless there is little else.
Piece solidPartOf(const SheetArt& art, const Piece& piece) {
    Piece solid;
    for (const auto& [y, begin, end] : piece.runs) {
        for (int x = art.solid.find(y, begin, end, true); x < end;) {
            const int runEnd = art.solid.find(y, x, end, false);
            solid.add(Piece::Run{y, x, runEnd});
            x = art.solid.find(y, runEnd, end, true);
        }
    }
    return solid.area * 8 < piece.area ? piece : solid;
}

std::optional<Neck> thinnestNeck(const Piece& piece, Qt::Orientation direction,
                                 const Least& least) {
    const std::vector<int> profile = piece.profile(direction);
    const int length = int(profile.size());
    std::vector<int> peakAfter(length);
    std::inclusive_scan(profile.rbegin(), profile.rend(), peakAfter.rbegin(),
                        [](int a, int b) { return std::max(a, b); });
    const int shortest = std::max(1, lengthOf(least.size, direction));
    std::optional<Neck> best;
    double bestRank = 0;
    qint64 areaBefore = 0;
    for (int at = 1, peakBefore = 0; at <= length - shortest; ++at) {
        areaBefore += profile[at - 1];
        peakBefore = std::max(peakBefore, profile[at - 1]);
        if (at < shortest || double(std::min(areaBefore, piece.area - areaBefore)) < least.area)
            continue;
        const int shoulder = std::min(peakBefore, peakAfter[at]);
        const double thickness = double(std::min(profile[at - 1], profile[at])) / shoulder;
        // Of necks that are alike, the middle one keeps the recursion shallow.
        const double rank = thickness + 0.02 * std::abs(2 * at - length) / length;
        if (!best || rank < bestRank) {
            best = Neck{direction, startOf(piece.bounds, direction) + at, shoulder, thickness};
            bestRank = rank;
        }
    }
    return best;
}

/// The thinnest first.
std::vector<Neck> necksOf(const Piece& piece, const Least& least) {
    std::vector<Neck> necks;
    for (const auto direction : {Qt::Horizontal, Qt::Vertical})
        if (const auto neck = thinnestNeck(piece, direction, least))
            necks.push_back(*neck);
    std::ranges::stable_sort(necks, {}, &Neck::thickness);
    return necks;
}

/// Nothing smaller is taken for a figure that touches another.
constexpr int smallestLobe = 8;

void addLobes(const SheetArt& art, Piece piece, Pieces& lobes, const Progress& progress) {
    constexpr double thickestNeck = 0.42;
    progress.report(0, 0);
    const Piece solid = solidPartOf(art, piece);
    const int side =
        std::max(smallestLobe, std::min(piece.bounds.width(), piece.bounds.height()) / 4);
    const std::vector<Neck> necks = necksOf(solid, {{side, side}, double(solid.area) / 8});
    if (necks.empty() || necks[0].thickness > thickestNeck) {
        lobes.push_back(std::move(piece));
        return;
    }
    Halves halves = cutNear(art, piece, necks[0].direction, necks[0].position, 0);
    addLobes(art, std::move(halves.before), lobes, progress);
    addLobes(art, std::move(halves.after), lobes, progress);
}

bool isLike(const Piece& piece, const Typical& typical, double factor) {
    return areAlike(double(piece.area), double(typical.area), factor * factor) &&
           areAlike(piece.bounds.width(), typical.size.width(), factor) &&
           areAlike(piece.bounds.height(), typical.size.height(), factor);
}

/// Two lobes may be a head and a body, or two wheels. They need a witness: an island of their size.
bool areFigures(const Pieces& lobes, const Pieces& islands) {
    const Typical lobe = typicalOf(lobes);
    qint64 likeArea = 0;
    int likeCount = 0;
    for (const Piece& piece : lobes) {
        if (isLike(piece, lobe, 1.45)) {
            likeArea += piece.area;
            ++likeCount;
        }
    }
    if (likeCount < 2 || likeArea * 3 < areaOf(lobes) * 2)
        return false;
    const bool isLonePair = lobes.size() == 2 &&
                            (islands.size() == 1 || islands[1].area * 4 < lobe.area) &&
                            areAlike(double(lobes[0].area), double(lobes[1].area), 1.3) &&
                            lobes[0].bounds.height() > lobes[0].bounds.width() &&
                            overlapOf(lobes[0].bounds, lobes[1].bounds, Qt::Horizontal) <= 0;
    return likeCount > 2 || isLonePair || std::ranges::any_of(islands, [&](const Piece& other) {
               return isLike(other, lobe, 1.25);
           });
}

class Parter {
public:
    Parter(const SheetArt& art, const Typical& typical, const Progress& progress)
        : m_art(art), m_typical(typical), m_progress(progress) {}

    void add(Piece piece) {
        if (std::optional<Halves> halves = halvesOf(piece)) {
            add(std::move(halves->before));
            add(std::move(halves->after));
            return;
        }
        m_result.isUnsure |= looksLikeSeveral(piece, Qt::Horizontal);
        m_result.isUnsure |= looksLikeSeveral(piece, Qt::Vertical);
        m_result.pieces.push_back(std::move(piece));
    }

    Parted take() { return std::move(m_result); }

private:
    double figuresAlong(const Piece& piece, Qt::Orientation direction) const {
        return double(lengthOf(piece.bounds.size(), direction)) /
               lengthOf(m_typical.size, direction);
    }
    double figuresIn(const Piece& piece) const {
        return double(piece.area) / double(m_typical.area);
    }
    bool looksLikeSeveral(const Piece& piece, Qt::Orientation direction) const {
        return figuresIn(piece) >= 1.7 && figuresAlong(piece, direction) >= 1.7 &&
               figuresAlong(piece, crosswise(direction)) <= 1.3;
    }

    std::optional<Halves> halvesOf(const Piece& piece) {
        constexpr double thinTear = 0.4;
        constexpr double thickTear = 0.75;
        if (figuresIn(piece) < 1.25 || m_typical.side() < smallestLobe)
            return {};
        m_progress.report(0, 0);
        const Piece solid = solidPartOf(m_art, piece);
        const Least least{m_typical.size / 2, 0.4 * double(solid.area) / figuresIn(piece)};
        for (const Neck& neck : necksOf(solid, least)) {
            if (figuresAlong(piece, neck.direction) < 1.45 || neck.thickness > thickTear)
                continue;
            Halves halves = cutNear(m_art, piece, neck.direction, neck.position,
                                    lengthOf(m_typical.size, neck.direction) / 2);
            const double tear = double(halves.torn) / neck.shoulder;
            const bool leavesFigures =
                std::min(figuresIn(halves.before), figuresIn(halves.after)) >= 0.3;
            if (leavesFigures &&
                tear <= (looksLikeSeveral(piece, neck.direction) ? thickTear : thinTear)) {
                m_result.isUnsure |= tear > thinTear;
                return halves;
            }
        }
        return {};
    }

    const SheetArt& m_art;
    Typical m_typical;
    const Progress& m_progress;
    Parted m_result;
};

} // namespace

Typical typicalOf(const Pieces& pieces) {
    if (pieces.empty())
        return {};
    // One giant, such as a portrait, must not outweigh a sheet full of sprites.
    const qint64 total = areaOf(pieces);
    const auto weightOf = [total](const Piece& piece) {
        return std::min(piece.area, total / 4 + 1);
    };
    qint64 weight = 0;
    for (const Piece& piece : pieces)
        weight += piece.area * 200 >= pieces[0].area ? weightOf(piece) : 0;
    auto middle = pieces.begin();
    for (qint64 passed = weightOf(*middle); passed * 2 < weight; passed += weightOf(*middle))
        ++middle;

    std::vector<int> widths;
    std::vector<int> heights;
    std::vector<qint64> areas;
    for (const Piece& piece : pieces) {
        if (areAlike(double(piece.area), double(middle->area), 1.6)) {
            widths.push_back(piece.bounds.width());
            heights.push_back(piece.bounds.height());
            areas.push_back(piece.area);
        }
    }
    return {{medianOf(widths), medianOf(heights)}, medianOf(areas)};
}

Typical typicalFigureOf(const SheetArt& art, const Pieces& islands, const Progress& progress) {
    // With more islands than this, enough of them stand alone.
    constexpr std::size_t mostExamined = 64;
    Pieces figures;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        Pieces lobes;
        if (i < mostExamined && islands[i].area * 16 >= islands[0].area)
            addLobes(art, islands[i], lobes, progress);
        sortLargestFirst(lobes);
        if (lobes.size() < 2 || !areFigures(lobes, islands))
            lobes = {Piece{.runs = {}, .bounds = islands[i].bounds, .area = islands[i].area}};
        figures.append_range(lobes | std::views::as_rvalue);
    }
    sortLargestFirst(figures);
    return typicalOf(figures);
}

Parted parted(const SheetArt& art, Pieces islands, const Typical& typical,
              const Progress& progress) {
    Parter parter(art, typical, progress);
    for (Piece& island : islands)
        parter.add(std::move(island));
    Parted result = parter.take();
    sortLargestFirst(result.pieces);
    return result;
}

Pieces halved(const SheetArt& art, const Piece& piece) {
    Pieces best;
    double leastTear = 0;
    // A loose spark is the last resort: two figures are likelier to be meant.
    for (const double share : {0.2, 0.0}) {
        for (const Neck& neck : necksOf(piece, {{1, 1}, share * double(piece.area)})) {
            const int length = lengthOf(piece.bounds.size(), neck.direction);
            Halves halves = cutNear(art, piece, neck.direction, neck.position, length / 6);
            if (double(std::min(halves.before.area, halves.after.area)) <=
                share / 2 * double(piece.area))
                halves = cutNear(art, piece, neck.direction, neck.position, 0);
            // Between cuts that are alike, the one across the longer side wins.
            const double tear = (halves.torn + 1.0) / neck.shoulder / length;
            if (best.empty() || tear < leastTear) {
                best = {std::move(halves.before), std::move(halves.after)};
                leastTear = tear;
            }
        }
        if (!best.empty())
            break;
    }
    return best;
}

} // namespace spritemask
