// A checkerboard is two grays that take turns, at a fairly even pace, both across and down. Painted
// ones drift and skip, so no lattice is fitted. A pixel is background if it has one of the tones,
// or lies on a seam between them, where both tones are near by. That leaves gray art alone, even in
// one of the tones.

#include <spritemask/key/checkerboard.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/holes.h>
#include <spritemask/key/litter.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/regions.h>

namespace spritemask {
namespace {

using Line = std::vector<QRgb>;

/// A few rows near the top and the bottom, or columns near the sides.
std::vector<Line> linesNearSides(const QImage& image, bool areRows) {
    const Rows<const QRgb> pixels(image);
    const QSize size = areRows ? image.size() : image.size().transposed();
    std::vector<Line> lines;
    for (const int depth : {2, 2 + size.height() / 83, 3 + size.height() / 37})
        for (const int across : {depth, size.height() - 1 - depth}) {
            Line& line = lines.emplace_back(size.width());
            for (int along = 0; along < size.width(); ++along)
                line[along] = areRows ? pixels[across][along] : pixels[along][across];
        }
    return lines;
}

bool isGrayish(QRgb color) {
    return !isClear(color) && saturationOf(color) <= 32;
}

std::optional<Squares> tonesOf(Line grays) {
    LevelCounts levels;
    for (const QRgb color : grays)
        levels.add(qGray(color));
    const int middle = (levels.quantile(0.2) + levels.quantile(0.8)) / 2;
    const auto lighter = std::ranges::partition(grays, [=](QRgb c) { return qGray(c) <= middle; });
    if (lighter.size() * 4 < grays.size() || lighter.size() * 4 > grays.size() * 3)
        return {};
    Squares squares{.dark = medianOf({grays.begin(), lighter.begin()}),
                    .light = medianOf({lighter.begin(), lighter.end()})};
    LevelCounts distances;
    for (const QRgb color : grays)
        distances.add(
            std::min(colorDistance(color, squares.dark), colorDistance(color, squares.light)));
    const int contrast = qGray(squares.light) - qGray(squares.dark);
    if (contrast < 5 || distances.quantile(0.5) * 4 > contrast)
        return {};
    squares.grain = distances.quantile(0.98) == 0 ? 0 : 3 + 3 * distances.quantile(0.5);
    return squares;
}

/// The usual length of a stretch of one tone, if such stretches make up half of the lines.
std::optional<int> paceOf(const std::vector<Line>& lines, const Squares& squares) {
    const int slack = (qGray(squares.light) - qGray(squares.dark)) / 3;
    std::vector<int> lengths;
    for (const Line& line : lines) {
        bool isLight = false;
        int length = 0;
        for (const QRgb color : line) {
            const QRgb other = isLight ? squares.dark : squares.light;
            if (colorDistance(color, other) <= slack) {
                lengths.push_back(std::exchange(length, 0));
                isLight = !isLight;
            }
            ++length;
        }
    }
    if (lengths.size() < 3 * lines.size())
        return {};
    std::ranges::sort(lengths);
    const int usual = lengths[lengths.size() / 2];
    std::size_t even = 0;
    for (const int length : lengths)
        even += std::abs(length - usual) <= (usual + 1) / 4 ? length : 0;
    return usual >= 4 && even * 5 > lines.size() * lines[0].size() * 2 ? std::optional(usual)
                                                                       : std::nullopt;
}

/// The surroundings of the places where both tones are: as far as `reach`, or a little more.
Mask nearBoth(const Mask& dark, const Mask& light, int reach) {
    const int block = divideUp(reach, 4);
    const QSize blocks(divideUp(dark.width(), block), divideUp(dark.height(), block));
    const auto around = [&](const Mask& tone) {
        Mask coarse(blocks);
        for (int y = 0; y < tone.height(); ++y)
            tone.forEachRun(y, [&](int begin, int end) {
                coarse.setRun(y / block, begin / block, divideUp(end, block), true);
            });
        return coarse.grown(divideUp(reach, block));
    };
    const Mask both = around(dark) & around(light);
    Mask found(dark.size());
    for (int y = 0; y < blocks.height(); ++y)
        both.forEachRun(y, [&](int begin, int end) {
            fillRect(found, {begin * block, y * block, (end - begin) * block, block});
        });
    return found;
}

/// Where the painter skipped a square or smudged one, only one tone is near. Such a patch has more
/// checkerboard than art around it, unlike white hair.
void clearSmudges(Mask& clear, const Mask& grayish, int side) {
    constexpr int mostSquares = 8;
    const Mask found = clear;
    forEachRegion(grayish.without(found), Neighbors::Four, [&](const Region& patch) {
        if (patch.area > qint64(mostSquares) * side * side)
            return;
        int lead = 0;
        patch.forEachPixel([&](int x, int y) {
            for (const QPoint next : {QPoint(x - 1, y), {x + 1, y}, {x, y - 1}, {x, y + 1}})
                lead += found.contains(next) ? 1 : grayish.contains(next) ? 0 : -1;
        });
        if (lead > 0)
            patch.paint(clear);
    });
}

/// Where the background shows, it is its own plate. Under the art it goes on from two squares
/// away, which have the same tone.
QImage plateOf(const Squares& squares, const QImage& image, const Mask& shown) {
    QImage plate = newImage(image.size());
    const Rows<const QRgb> pixels(image);
    const Rows<QRgb> out(plate);
    const int period = 2 * squares.side;
    const int middle = (qGray(squares.dark) + qGray(squares.light)) / 2;
    const Mask hidden = ~shown;
    parallelRows(image.size(), [&](int y) {
        std::ranges::transform(pixels.span(y), out[y], [&](QRgb color) {
            return qGray(color) > middle ? squares.light : squares.dark;
        });
        hidden.forEachRun(y, [&](int begin, int end) {
            const int half = (begin + end) / 2;
            for (int x = std::max(begin, period); x < half; ++x)
                out[y][x] = out[y][x - period];
            for (int x = std::min(end, image.width() - period) - 1; x >= half; --x)
                out[y][x] = out[y][x + period];
        });
    });
    return plate;
}

} // namespace

std::optional<Squares> findSquares(const QImage& image) {
    constexpr int smallest = 32;
    if (std::min(image.width(), image.height()) < smallest)
        return {};
    const std::array directions{linesNearSides(image, true), linesNearSides(image, false)};
    Line grays;
    std::size_t total = 0;
    for (const auto& lines : directions)
        for (const Line& line : lines) {
            std::ranges::copy_if(line, std::back_inserter(grays), isGrayish);
            total += line.size();
        }
    auto squares = grays.size() * 2 > total ? tonesOf(grays) : std::nullopt;
    if (!squares)
        return {};
    const auto across = paceOf(directions[0], *squares);
    const auto down = paceOf(directions[1], *squares);
    if (!across || !down || std::abs(*across - *down) * 3 > *across)
        return {};
    squares->side = *across;
    return squares;
}

Background backgroundOf(const Squares& squares, const QImage& image) {
    const int grain = squares.grain;
    const int contrast = colorDistance(squares.dark, squares.light);
    const Mask dark = pixelsIn(image, ColorRange::around(squares.dark, grain));
    const Mask light = pixelsIn(image, ColorRange::around(squares.light, grain));
    const int core = squares.side >= 6 ? 1 : 0;
    const Mask darkCores = shrunk(dark.without(light), core);
    const Mask lightCores = shrunk(light.without(dark), core);
    // Compression and sharpening overshoot along the seams.
    const int overshoot = grain == 0 ? 0 : grain + contrast / 6;
    const auto withinTones = [&](int slack) {
        return pixelsIn(image, {ColorRange::around(squares.dark, slack).lowest,
                                ColorRange::around(squares.light, slack).highest});
    };
    const Mask between = withinTones(overshoot);
    const int seamWidth = 4 + squares.side / 16;
    const Mask seams = between & darkCores.grown(seamWidth) & lightCores.grown(seamWidth);

    Background background{.color = squares.light, .grain = grain};
    background.clear = (dark | light | seams) & nearBoth(darkCores, lightCores, squares.side + 2);
    if (grain > 0)
        clearSmudges(background.clear, withinTones(overshoot + 6), squares.side);
    background.plate = plateOf(squares, image, background.clear | between);
    clearLitter(background, image, grain + contrast / 2 + 8);
    keepArtsOwn(background, image, [&](const Region& hole) {
        qint64 darks = 0;
        qint64 lights = 0;
        hole.forEachPixel([&](int x, int y) {
            darks += darkCores.test(x, y) ? 1 : 0;
            lights += lightCores.test(x, y) ? 1 : 0;
        });
        return std::min(darks, lights) * 12 > hole.area && (darks + lights) * 3 > hole.area;
    });
    return background;
}

} // namespace spritemask
