#include <spritemask/resize/recolor.h>

#include <spritemask/base/parallel.h>
#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>
#include <spritemask/image/quantize.h>
#include <spritemask/resize/blocks.h>

#include <QHash>
#include <QSet>

namespace spritemask {
namespace {

template <typename Visit>
void forEachColor(const QList<FinishedFrame>& frames, const Visit& visit) {
    for (const FinishedFrame& frame : frames) {
        const Rows<const QRgb> pixels(frame.art.pixels);
        for (int y = 0; y < frame.art.size().height(); ++y)
            frame.art.visible.forEachPixel(y, [&](int x) { visit(opaque(pixels[y][x])); });
    }
}

/// Changes each visible color, and keeps its alpha.
template <typename Change>
void recolor(QList<FinishedFrame>& frames, const Change& change) {
    for (FinishedFrame& frame : frames) {
        makeWritable(frame.art.pixels);
        const Rows<QRgb> pixels(frame.art.pixels);
        parallelRows(frame.art.size(), [&](int y) {
            frame.art.visible.forEachPixel(y, [&](int x) {
                pixels[y][x] = withAlpha(change(opaque(pixels[y][x])), qAlpha(pixels[y][x]));
            });
        });
    }
}

struct Tally {
    std::size_t count = 0;
    QRgb color = 0;

    auto operator<=>(const Tally&) const = default;
};

/// Noise leaves most of a color's pixels near it, and a few farther off.
bool isNoiseOf(const Tally& tally, const Tally& leader) {
    constexpr int nearby = 8;
    constexpr int fartherOff = 16;
    constexpr std::size_t rarity = 8;
    return colorDistance(tally.color, leader.color) <=
           (tally.count * rarity <= leader.count ? fartherOff : nearby);
}

/// The colors that are not the noise of a commoner one. Noise seldom repeats a color, so colors are
/// counted in small cubes.
QList<QRgb> leadersOf(const QList<FinishedFrame>& frames) {
    constexpr QRgb cubeBits = 0xf8f8f8;
    QHash<QRgb, std::vector<QRgb>> cubes;
    forEachColor(frames, [&](QRgb color) { cubes[color & cubeBits].push_back(color); });
    std::vector<Tally> tallies;
    for (const std::vector<QRgb>& colors : std::as_const(cubes))
        tallies.push_back({colors.size(), medianColor(colors)});
    std::ranges::sort(tallies, std::greater());
    std::vector<Tally> leaders;
    QList<QRgb> colors;
    for (const Tally& tally : tallies) {
        if (std::ranges::none_of(leaders,
                                 [&](const Tally& leader) { return isNoiseOf(tally, leader); })) {
            leaders.push_back(tally);
            colors << tally.color;
        }
    }
    return colors;
}

} // namespace

bool hasMoreColorsThan(const QList<FinishedFrame>& frames, int count) {
    QSet<QRgb> colors;
    QRgb last = 0;
    forEachColor(frames, [&](QRgb color) {
        if (color != last && colors.size() <= count)
            colors << color;
        last = color;
    });
    return colors.size() > count;
}

void mergeColors(QList<FinishedFrame>& frames, const Progress& progress) {
    constexpr int mostColors = 255;
    QList<QRgb> palette = leadersOf(frames);
    if (palette.isEmpty() || palette.size() > mostColors) {
        reduceColors(frames, mostColors, progress);
        return;
    }
    // A leader is only the middle of one cube, so it moves to the middle of all that it won.
    NearestColor nearest(palette);
    std::vector<std::vector<QRgb>> members(std::size_t(palette.size()));
    forEachColor(
        frames, [&](QRgb color) { members[std::size_t(nearest.indexOf(color))].push_back(color); });
    for (std::size_t i = 0; i < members.size(); ++i)
        if (!members[i].empty())
            palette[qsizetype(i)] = medianColor(members[i]);
    for (FinishedFrame& frame : frames)
        frame.art = withPalette(frame.art, palette, progress);
}

void reduceColors(QList<FinishedFrame>& frames, int mostColors, const Progress& progress) {
    std::vector<CutOut> pictures;
    for (const FinishedFrame& frame : std::as_const(frames))
        pictures.push_back(frame.art);
    const QList<QRgb> palette = choosePalette(pictures, mostColors, progress);
    if (palette.isEmpty())
        return;
    for (FinishedFrame& frame : frames)
        frame.art = withPalette(frame.art, palette, progress);
}

QStringList swapColors(QList<FinishedFrame>& frames, const QList<ColorSwap>& swaps) {
    if (swaps.isEmpty())
        return {};
    QHash<QRgb, QRgb> newColors;
    for (const ColorSwap& swap : swaps)
        newColors[opaque(swap.from)] = swap.to;
    std::vector<bool> isPresent(std::size_t(1) << 24);
    forEachColor(frames, [&](QRgb color) { isPresent[color & ~alphaBits] = true; });
    QStringList notes;
    for (const ColorSwap& swap : swaps) {
        if (isPresent[swap.from & ~alphaBits])
            continue;
        std::optional<QRgb> nearest;
        forEachColor(frames, [&](QRgb color) {
            if (!nearest || colorDistance(color, swap.from) < colorDistance(*nearest, swap.from))
                nearest = color;
        });
        if (nearest)
            notes << filled(Text::tr("there is no %1 to replace; the nearest color is %2"),
                            colorName(swap.from), colorName(*nearest));
    }
    recolor(frames, [&](QRgb color) { return std::as_const(newColors).value(color, color); });
    return notes;
}

} // namespace spritemask
