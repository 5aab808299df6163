#include <spritemask/sheet/furniture.h>

#include <spritemask/image/pixels.h>

#include <ranges>

namespace spritemask {
namespace {

/// The art that has none `distance` away on either side, in one direction.
Mask thinPartOf(const Mask& art, Qt::Orientation direction, int distance) {
    Mask thin = art;
    const int words = art.wordsPerRow();
    for (int y = 0; y < art.height(); ++y) {
        const Mask::Word* in = art.row(y);
        Mask::Word* out = thin.writableRow(y);
        if (direction == Qt::Vertical) {
            for (const int other : {y - distance, y + distance})
                for (int i = 0; other >= 0 && other < art.height() && i < words; ++i)
                    out[i] &= ~art.row(other)[i];
            continue;
        }
        const int rest = Mask::wordBits - distance;
        for (int i = 0; i < words; ++i)
            out[i] &= ~(in[i] << distance | in[i] >> distance | (i > 0 ? in[i - 1] >> rest : 0) |
                        (i + 1 < words ? in[i + 1] << rest : 0));
    }
    return thin;
}

/// The lines that a cut in this direction would fall on: upright ones for Qt::Horizontal.
Mask linesOf(const Piece& whole, const Mask& art, Qt::Orientation direction) {
    Mask lines(art.size());
    constexpr int shortest = 24;
    const int length = lengthOf(whole.bounds.size(), crosswise(direction));
    if (length < shortest)
        return lines;
    const int thickest = std::clamp(longerSide(art.size()) / 128, 3, 24);
    const Mask thin = thinPartOf(art, direction, thickest);
    const Piece thinArt = Piece::of(thin, whole.bounds);
    const std::vector<int> thinCounts = thinArt.profile(direction);
    const std::vector<int> counts = whole.profile(direction);
    for (int i = 0; i < int(thinCounts.size()); ++i) {
        const int position = startOf(thinArt.bounds, direction) + i;
        const int count = counts[position - startOf(whole.bounds, direction)];
        // A faint line is keyed away in places; a whole one may have figures on it.
        const bool isWhole = count * 50 >= length * 49 && thinCounts[i] * 2 >= length;
        const bool isBroken = thinCounts[i] * 5 >= length * 3 && thinCounts[i] * 8 >= count * 7 &&
                              length > 16 * shortest;
        if (!isWhole && !isBroken)
            continue;
        // Its blurred sides go with it.
        const int blur = thickest / 4;
        const int across = startOf(whole.bounds, crosswise(direction));
        const QRect strip(pointAt(direction, position - blur, across),
                          pointAt(direction, position + blur, across + length - 1));
        Piece::of(thin, strip).paint(lines, true);
    }
    return lines;
}

constexpr int sameColor = 8;

/// Whether a line of pixels is all art, and how much of it repeats the color before it.
std::optional<double> flatnessOf(const SheetArt& art, const QRect& line) {
    const Rows<const QRgb> colors(art.pixels);
    const QPoint step = line.height() == 1 ? QPoint(1, 0) : QPoint(0, 1);
    const int length = longerSide(line.size());
    std::vector<Paint> paints;
    for (int i = 0; i < length; ++i) {
        const QPoint at = line.topLeft() + i * step;
        if (!art.all.contains(at))
            return {};
        paints.push_back({.color = colors[at] & 0xf0f0f0});
    }
    return double(counted(paints)[0].count) / length;
}

/// The band along one edge of an area, if there is one.
QRect panelAt(const SheetArt& art, const QRect& area, Qt::Orientation direction, bool isAtEnd) {
    constexpr int thinnest = 9;
    const int length = lengthOf(area.size(), direction);
    const int across = startOf(area, crosswise(direction));
    const int breadth = lengthOf(area.size(), crosswise(direction));
    QRect panel;
    double flatness = 0;
    int depth = 0;
    for (; depth < length * 2 / 3; ++depth) {
        const int position = startOf(area, direction) + (isAtEnd ? length - 1 - depth : depth);
        const QRect line(pointAt(direction, position, across),
                         pointAt(direction, position, across + breadth - 1));
        const std::optional<double> lineFlatness = flatnessOf(art, line);
        if (!lineFlatness)
            break;
        flatness += *lineFlatness;
        panel |= line;
    }
    const bool isPanel = depth >= thinnest && depth < length * 2 / 3 && breadth >= 3 * depth &&
                         flatness >= 0.4 * depth;
    return isPanel ? panel : QRect();
}

/// Blocks of flat color: nearly every pixel repeats the one before it and the one above it, and
/// where the color changes, it does so in a straight line right across.
bool isSwatch(const SheetArt& art, const Piece& piece) {
    const QRect& box = piece.bounds;
    if (piece.area * 50 < areaOf(box.size()) * 49 || std::min(box.width(), box.height()) < 3)
        return false;
    const Rows<const QRgb> colors(art.pixels);
    for (const auto direction : {Qt::Horizontal, Qt::Vertical}) {
        const int length = lengthOf(box.size(), direction);
        const int breadth = lengthOf(box.size(), crosswise(direction));
        int ragged = 0;
        for (int along = 1; along < length; ++along) {
            int changes = 0;
            for (int across = 0; across < breadth; ++across) {
                const QPoint at = box.topLeft() + pointAt(direction, along, across);
                changes +=
                    colorDistance(colors[at], colors[at - pointAt(direction, 1, 0)]) > sameColor;
            }
            ragged += changes > 0 && changes * 3 < breadth * 2 ? 1 : 0;
            if (ragged * 16 > length)
                return false;
        }
    }
    return true;
}

} // namespace

Mask ruledLinesOf(const Mask& art) {
    const Piece whole = Piece::of(art, art.rect());
    const Mask upright = linesOf(whole, art, Qt::Horizontal);
    const Mask level = linesOf(whole, art, Qt::Vertical);
    // Lines that cross no others may be spears, unless they run from edge to edge of the picture.
    const bool areRules = level.count() > 0 || upright.bounds(art.rect()).height() == art.height();
    const bool isGround = whole.bounds.width() > 2 * whole.bounds.height() ||
                          level.bounds(art.rect()).width() == art.width();
    const Mask none(art.size());
    const Mask lines =
        (areRules ? upright : none) | (isGround || upright.count() > 0 ? level : none);
    // A fence or a ladder is art.
    return lines.count() * 3 > whole.area * 2 ? Mask(art.size()) : lines;
}

Pieces panelsOf(const SheetArt& art, const Mask& pool) {
    Pieces panels;
    QRect rest = art.all.rect();
    for (const auto direction : {Qt::Vertical, Qt::Horizontal}) {
        for (const bool isAtEnd : {false, true}) {
            const QRect panel = panelAt(art, rest, direction, isAtEnd);
            if (panel.isNull())
                continue;
            panels.push_back(Piece::of(pool, panel));
            const QPoint depth = pointAt(direction, lengthOf(panel.size(), direction), 0);
            rest = isAtEnd ? QRect(rest.topLeft(), rest.bottomRight() - depth)
                           : QRect(rest.topLeft() + depth, rest.bottomRight());
        }
    }
    // What a panel leaves must be sprites on a background, and not the rest of a picture.
    const qint64 left = panels.empty() ? 0 : Piece::of(pool, rest).area;
    return left > 0 && left * 3 < areaOf(rest.size()) * 2 ? panels : Pieces();
}

Pieces takeSwatches(const SheetArt& art, Pieces& islands) {
    Pieces swatches = takeIf(islands, [&](const Piece& island) { return isSwatch(art, island); });
    constexpr int smallestSheet = 32;
    // A flat block close to a figure is a part of it, and among flat shapes it is a sprite.
    const bool isRare = areaOf(swatches) * 2 < areaOf(islands) && islands.size() > 1 &&
                        swatches.size() <= 256 && longerSide(art.all.size()) >= smallestSheet;
    const auto isApart = [&](const Piece& swatch) {
        return std::ranges::none_of(islands, [&](const Piece& island) {
            return island.area > swatch.area &&
                   gapBetween(island.bounds, swatch.bounds) * 3 <= longerSide(island.bounds.size());
        });
    };
    Pieces taken = isRare ? takeIf(swatches, isApart) : Pieces();
    islands.append_range(swatches | std::views::as_rvalue);
    sortLargestFirst(islands);
    return taken;
}

Pieces takeFillers(const SheetArt& art, Pieces& parts, qint64 figureArea) {
    const auto isBlock = [](const Piece& part) {
        return part.area * 10 > areaOf(part.bounds.size()) * 9;
    };
    // Among tiles, a flat one is art.
    if (std::ranges::count_if(parts, isBlock) * 4 > std::ssize(parts))
        return {};
    return takeIf(
        parts, [&](const Piece& part) { return part.area >= figureArea && isSwatch(art, part); });
}

} // namespace spritemask
