// Text is told by its shape: low islands that stand close together on one baseline, drawn in thin
// strokes of one ink. Frame numbers stand far apart, so they must also match in height.
#include <spritemask/sheet/labels.h>

#include <spritemask/image/pixels.h>
#include <spritemask/sheet/parting.h>

#include <map>
#include <ranges>

namespace spritemask {
namespace {

constexpr int lowestLetter = 5;

struct Line {
    std::vector<int> letters;
    QRect bounds;
    int letterHeight = 0;
};

/// Islands of about one height that follow each other closely, from left to right.
std::vector<Line> linesOf(const Pieces& islands, const Progress& progress) {
    std::vector<int> order;
    for (int i = 0; i < int(islands.size()); ++i)
        if (islands[i].bounds.height() >= lowestLetter - 1)
            order.push_back(i);
    std::ranges::stable_sort(order, {}, [&](int i) { return islands[i].bounds.left(); });
    std::vector<Line> lines;
    // By the middle of its last letter, each line that may go on.
    std::map<int, int> open;
    for (const int index : order) {
        progress.report(0, 0);
        const QRect& letter = islands[index].bounds;
        const auto end = open.upper_bound(letter.bottom());
        const auto found =
            std::find_if(open.lower_bound(letter.top() - 1), end, [&](const auto& entry) {
                const Line& line = lines[entry.second];
                return areAlike(letter.height(), line.letterHeight, 2) &&
                       letter.left() - line.bounds.right() <=
                           std::max(letter.height(), line.letterHeight);
            });
        const int number = found == end ? int(lines.size()) : found->second;
        if (found == end)
            lines.emplace_back();
        else
            open.erase(found);
        Line& line = lines[number];
        line.letters.push_back(index);
        line.bounds |= letter;
        line.letterHeight = std::max(line.letterHeight, letter.height());
        open[letter.center().y()] = number;
    }
    return lines;
}

class Reader {
public:
    Reader(const SheetArt& art, const Pieces& islands) : m_colors(art.pixels), m_islands(islands) {}

    /// Whether it is drawn like writing, however few its letters.
    bool isInked(const Line& line) const {
        qint64 area = 0;
        qint64 runs = 0;
        for (const int letter : line.letters) {
            area += m_islands[letter].area;
            runs += std::ssize(m_islands[letter].runs);
        }
        return line.letterHeight >= lowestLetter && area * 2 <= runs * line.letterHeight &&
               hasOneInk(line);
    }

    bool isWords(const Line& line) const {
        qint64 runs = 0;
        for (const int letter : line.letters)
            runs += std::ssize(m_islands[letter].runs);
        // Smoothed letters run together, but their strokes can still be counted.
        return runs * 2 >= 7 * line.bounds.height() &&
               line.bounds.width() * 2 >= line.bounds.height() * 3 &&
               line.bounds.height() * 2 <= line.letterHeight * 3 && standsOnBaseline(line);
    }

    /// Unlike a row of coins or bullets.
    bool isVaried(const Line& line) const {
        const auto areas =
            measuresOf(line.letters, [this](int letter) { return m_islands[letter].area; });
        return std::ranges::count(areas, medianOf(areas)) * 3 <= std::ssize(areas) * 2 ||
               areas.size() == 1;
    }

    bool standsOnBaseline(const Line& line) const {
        const auto bottoms = measuresOf(
            line.letters, [this](int letter) { return m_islands[letter].bounds.bottom(); });
        const int baseline = medianOf(bottoms);
        const auto standing = std::ranges::count_if(bottoms, [&](int bottom) {
            return std::abs(bottom - baseline) <= (line.letterHeight + 4) / 12;
        });
        return standing * 2 >= std::ssize(bottoms) + (bottoms.size() > 2 ? 1 : 0);
    }

private:
    /// Smoothed text holds every blend of its ink with the paper, and nothing else.
    bool hasOneInk(const Line& line) const {
        constexpr int mostSamples = 256;
        constexpr int offBlend = 40;
        std::vector<QRgb> samples;
        for (const int letter : line.letters) {
            const std::vector<Piece::Run>& runs = m_islands[letter].runs;
            const std::size_t step = 1 + runs.size() * line.letters.size() / mostSamples;
            for (std::size_t i = 0; i < runs.size(); i += step)
                samples.push_back(m_colors[runs[i].y][(runs[i].begin + runs[i].end) / 2]);
        }
        const Piece::Run& first = m_islands[line.letters[0]].runs[0];
        const QRgb paper = m_colors[std::max(0, first.y - 2)][first.begin];
        const QRgb ink = std::ranges::max(
            samples, {}, [paper](QRgb color) { return colorDistance(color, paper); });
        const int span = std::max(1, colorDistance(ink, paper));
        const auto blends = std::ranges::count_if(samples, [&](QRgb color) {
            const int amount = colorDistance(color, paper);
            const auto mix = [&](int from, int to) { return from + (to - from) * amount / span; };
            return colorDistance(color,
                                 qRgb(mix(qRed(paper), qRed(ink)), mix(qGreen(paper), qGreen(ink)),
                                      mix(qBlue(paper), qBlue(ink)))) <= offBlend;
        });
        return blends * 10 >= std::ssize(samples) * 9;
    }

    Rows<const QRgb> m_colors;
    const Pieces& m_islands;
};

/// Short lines that are level with each other all across a row, as the numbers of frames are.
std::vector<Line> numbersAmong(std::vector<Line> lines, const Reader& reader) {
    std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.bounds.bottom(); });
    std::vector<Line> numbers;
    for (auto first = lines.begin(); first != lines.end();) {
        const int slack = first->letterHeight / 6;
        const auto end = std::find_if(first, lines.end(), [&](const Line& line) {
            return line.bounds.bottom() > first->bounds.bottom() + slack;
        });
        std::vector<Line> level;
        Line all;
        for (auto line = first; line != end; ++line) {
            if (std::abs(line->letterHeight - first->letterHeight) <= slack) {
                level.push_back(*line);
                all.letters.push_back(line->letters.back());
            }
        }
        if (level.size() >= 3 && reader.isVaried(all))
            numbers.append_range(level);
        first = end;
    }
    return numbers;
}

Pieces outlinesOf(const Pieces& islands, const std::vector<Line>& without) {
    std::vector<bool> isLeftOut(islands.size());
    for (const Line& line : without)
        for (const int letter : line.letters)
            isLeftOut[letter] = true;
    Pieces rest;
    for (std::size_t i = 0; i < islands.size(); ++i)
        if (!isLeftOut[i])
            rest.push_back({.runs = {}, .bounds = islands[i].bounds, .area = islands[i].area});
    return rest;
}

} // namespace

Pieces takeLabels(const SheetArt& art, Pieces& islands, int figureHeight,
                  const Progress& progress) {
    const Reader reader(art, islands);
    std::vector<Line> texts;
    std::vector<Line> others;
    for (Line& line : linesOf(islands, progress)) {
        const bool isText = reader.isWords(line) && reader.isVaried(line) && reader.isInked(line);
        (isText ? texts : others).push_back(std::move(line));
    }
    const Pieces rest = outlinesOf(islands, texts);
    const Typical typical = typicalOf(rest);
    const int height = figureHeight > 0 ? figureHeight : typical.size.height();
    std::erase_if(texts, [&](const Line& line) { return line.letterHeight * 5 > height * 4; });

    std::vector<Line> brief;
    for (Line& line : others) {
        if (line.letterHeight * 5 > height * 2 || line.letterHeight < lowestLetter)
            continue;
        // Outlined or shaded headings are thick and have two inks, so they need more letters.
        if (line.letters.size() >= 4 && line.letterHeight * 3 <= height && reader.isWords(line) &&
            reader.isVaried(line))
            texts.push_back(std::move(line));
        else if (line.letters.size() <= 3 && reader.isInked(line))
            brief.push_back(std::move(line));
    }
    texts.append_range(numbersAmong(std::move(brief), reader) | std::views::as_rvalue);

    // What is written within a figure's bounds belongs to it, like a snore or a sign.
    Mask figures(art.all.size());
    for (const Piece& piece : rest)
        if (piece.area * 4 > typical.area && areAlike(piece.bounds.height(), height, 2))
            fill(figures, piece.bounds);
    std::erase_if(texts, [&](const Line& line) { return figures.contains(line.bounds.center()); });
    if (texts.empty())
        return {};

    // Dots, commas and accents go with their line.
    Mask written(art.all.size());
    for (const Line& line : texts) {
        const int pad = line.letterHeight / 2;
        fill(written, line.bounds.adjusted(-3 * pad, -pad, 3 * pad, pad));
    }
    return takeIf(islands, [&](const Piece& island) {
        const QRect& bounds = island.bounds;
        return written.contains(bounds.topLeft()) && written.contains(bounds.bottomRight()) &&
               written.contains(bounds.center()) && bounds.height() * 5 <= height * 4 &&
               !figures.contains(bounds.center());
    });
}

} // namespace spritemask
