#include <spritemask/key/suspects.h>

#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/plate.h>
#include <spritemask/key/regions.h>

#include <algorithm>

namespace spritemask {

std::vector<QRgb> borderOf(const QImage& image) {
    const Rows<const QRgb> rows(image);
    std::vector<QRgb> border;
    forEachOnOutline(image.rect(), [&](QPoint point) { border.push_back(rows[point]); });
    return border;
}

Suspects::Suspects(const SourceImage& source) : m_source(source), m_finder(source) {
    constexpr int leastPercent = 3;
    std::vector<QRgb> border = borderOf(source.pixels);
    const std::size_t length = border.size();
    for (int i = 0; i < 2; ++i)
        if (const auto color = commonest(border);
            color &&
            std::erase_if(border, [&](QRgb c) { return opaque(c) == color; }) * 10 >= length)
            add(*color);
    // The usual flat sheet needs no closer look.
    if (m_all.empty() || m_all[0].borderPercent < 97 || m_all[0].areaPercent < 25)
        for (const CommonColor& common : m_finder.commonColors())
            if (common.percent >= leastPercent)
                add(common.color);
    std::ranges::stable_sort(m_all, std::greater(), &Suspect::borderPercent);
}

void Suspects::add(QRgb color) {
    const auto isKnown = [this](QRgb other) {
        return std::ranges::contains(m_all, other, &Suspect::color);
    };
    if (isKnown(color))
        return;
    if (const Suspect suspect = examine(color); !isKnown(suspect.color()))
        m_all.push_back(suspect);
}

Suspect Suspects::examine(QRgb color) {
    const QImage& image = m_source.pixels;
    Suspect suspect{m_finder.about(color).value_or(
        Background{.color = color, .grain = m_source.lossy ? noiseTolerance / 2 : 0})};
    const Background& background = suspect.background;
    suspect.borderPercent = percentOnBorder(image, background);

    const Rows<const QRgb> pixels(image);
    const int plainlyArt = suspect.isFlat() ? 0 : 2 * background.grain + 16;
    const qint64 area = areaOf(image.size());
    qint64 examined = 0;
    qint64 matching = 0;
    qint64 inAreas = 0;
    LevelCounts strays;
    for (qint64 i = 0; i < area; i += area / 4096 | 1, ++examined) {
        const QPoint at(int(i % image.width()), int(i / image.width()));
        if (const int distance = colorDistance(pixels[at], background.at(at.x(), at.y()));
            distance > background.grain)
            strays.add(distance);
        if (!isOnPlate(image, background, at))
            continue;
        ++matching;
        const auto goesOn = [&](QPoint step) {
            return !image.valid(at + step) || isOnPlate(image, background, at + step);
        };
        inAreas += goesOn({1, 0}) && goesOn({0, 1}) && goesOn({-1, 0}) && goesOn({0, -1}) ? 1 : 0;
    }
    suspect.areaPercent = int(matching * 100 / examined);
    suspect.isSolid = inAreas * 2 > matching;
    // Art stands well apart from its background. A texture's highlights are more of the same.
    if (suspect.isCoarse() && strays.quantile(0.5) < 2 * background.grain)
        return suspect;
    for (int y = 0; y < image.height() && !suspect.hasArt; ++y)
        for (int x = 0; x < image.width() && !suspect.hasArt; ++x)
            suspect.hasArt = colorDistance(pixels[y][x], background.at(x, y)) > plainlyArt;
    return suspect;
}

std::optional<Suspect> Suspects::borderingStraight(const Suspect& suspect) {
    constexpr int rowsExamined = 96;
    const QImage& image = m_source.pixels;
    const Rows<const QRgb> pixels(image);
    const int straight = std::max(6, std::min(image.width(), image.height()) / 64);
    // A blurred edge takes a few pixels to reach the other color.
    const int depth = suspect.isFlat() ? 0 : 3;
    const int slack = suspect.isFlat() ? 0 : noiseTolerance / 2;
    std::vector<QRgb> beyond;
    for (int y = 0; y + straight < image.height(); y += divideUp(image.height(), rowsExamined)) {
        bool wasOn = false;
        for (int x = 0; x + depth < image.width(); ++x) {
            const bool isOn = colorDistance(pixels[y][x], suspect.background.at(x, y)) <=
                              suspect.background.grain + slack;
            if (!std::exchange(wasOn, isOn) || isOn)
                continue;
            const QRgb other = pixels[y][x + depth];
            int length = 1;
            while (length < straight &&
                   colorDistance(pixels[y + length][x + depth], other) <= slack &&
                   isOnPlate(image, suspect.background, {std::max(0, x - 1 - depth), y + length}))
                ++length;
            if (length == straight && colorDistance(other, suspect.color()) > slack)
                beyond.push_back(other);
        }
    }
    const auto color = suspect.isFlat() ? commonest(beyond) : medianOf(beyond);
    if (!color || beyond.size() < 4)
        return {};
    const Suspect other = examine(*color);
    // A line in a painted sheet is no background, and goes with the rest of the litter.
    return suspect.isFlat() || (other.isSolid && other.areaPercent >= 3) ? std::optional(other)
                                                                         : std::nullopt;
}

} // namespace spritemask
