#include <spritemask/key/litter.h>

#include <spritemask/image/pixels.h>
#include <spritemask/key/plate.h>
#include <spritemask/key/regions.h>

#include <numeric>

namespace spritemask {
namespace {

/// A mask's rows, or its columns, as lines.
struct Lines {
    Mask& clear;
    bool areRows;

    int count() const { return areRows ? clear.height() : clear.width(); }
    int length() const { return areRows ? clear.width() : clear.height(); }
    QPoint point(int line, int along) const {
        return areRows ? QPoint(along, line) : QPoint(line, along);
    }
    bool isClear(int line, int along) const { return clear.contains(point(line, along)); }

    /// For each line, how many of its pixels are not clear.
    std::vector<int> coverage() const {
        std::vector<int> covered(count() + 1);
        const Mask art = ~clear;
        for (int y = 0; y < art.height(); ++y)
            art.forEachRun(y, [&](int begin, int end) {
                if (areRows) {
                    covered[y] += end - begin;
                } else {
                    ++covered[begin];
                    --covered[end];
                }
            });
        if (!areRows)
            std::partial_sum(covered.begin(), covered.end(), covered.begin());
        return covered;
    }
};

/// The lines [first, end), with a margin for blur.
struct Band {
    int first;
    int end;
};

/// A ruled line is thin, stands free for much of its length, and runs from one side of the picture
/// to the other, which a spear or a beam does not. It is unbroken or finely dashed, which a column
/// of poles is not.
bool isRuled(const Lines& lines, Band band) {
    struct Extent {
        int count = 0;
        int first = 0;
        int last = 0;
        int widestGap = 0;
        void add(int along) {
            widestGap = std::max(widestGap, count == 0 ? 0 : along - last - 1);
            first = count == 0 ? along : first;
            last = along;
            ++count;
        }
    };
    const int length = lines.length();
    Extent drawn;
    Extent free;
    for (int along = 0; along < length; ++along) {
        bool isDrawn = false;
        for (int line = band.first; line < band.end; ++line)
            isDrawn |= !lines.isClear(line, along);
        if (!isDrawn)
            continue;
        drawn.add(along);
        if ((band.first == 0 || lines.isClear(band.first - 1, along)) &&
            (band.end == lines.count() || lines.isClear(band.end, along)))
            free.add(along);
    }
    return free.count * 4 > length &&
           (drawn.count * 10 > length * 9 || drawn.widestGap * 40 < length) &&
           ((free.last - free.first) * 10 > length * 9 || drawn.count * 100 > length * 97);
}

void clearRuledLines(const Lines& lines) {
    constexpr int shortest = 96;
    constexpr int blur = 2;
    if (std::min(lines.length(), lines.count()) < shortest)
        return;
    const int thickest = std::max(4, lines.count() / 100);
    const std::vector<int> covered = lines.coverage();
    const qint64 allArt = std::reduce(covered.begin(), covered.end(), qint64());
    const auto standsOut = [&](int line) {
        const auto beside = [&](int other) {
            return other < 0 || other >= lines.count() ? 0 : covered[other];
        };
        // The frames of two neighbors make a double line.
        const int before = std::min(beside(line - thickest), beside(line - 2 * thickest));
        const int after = std::min(beside(line + thickest), beside(line + 2 * thickest));
        return (covered[line] - std::min(before, after)) * 4 > lines.length() &&
               (covered[line] - std::max(before, after)) * 8 > lines.length();
    };
    for (int line = 0; line < lines.count(); ++line) {
        const int first = line;
        while (line < lines.count() && standsOut(line))
            ++line;
        const Band band{std::max(0, first - blur), std::min(lines.count(), line + blur)};
        // A rope or a rail that is most of the picture is its art.
        const qint64 own = std::reduce(covered.begin() + first, covered.begin() + line, qint64());
        const bool isThin = line > first && line - first <= thickest + blur;
        if (!isThin || own * 2 > allArt || !isRuled(lines, band))
            continue;
        // Art that crosses the line stays. Art that ends at it loses no more than the line covers.
        for (int along = 0; along < lines.length(); ++along) {
            const bool isClearBefore = lines.isClear(band.first - 1, along);
            const bool isClearAfter = lines.isClear(band.end, along);
            if (!isClearBefore && !isClearAfter)
                continue;
            const int from = isClearBefore || band.first == 0 ? band.first : first;
            const int to = isClearAfter || band.end == lines.count() ? band.end : line;
            fillRect(lines.clear, QRect(lines.point(from, along), lines.point(to - 1, along)));
        }
    }
}

/// A thin rectangle drawn around a figure.
bool isFrame(const Region& island, const Mask& clear) {
    const QRect& box = island.bounds;
    const int side = std::min(box.width(), box.height());
    const int thickest = 2 + side / 24;
    const QRect inside = widened(box, -2 * thickest);
    if (side < 48 || island.anyPixel([&](int x, int y) { return inside.contains(x, y); }))
        return false;
    const auto isDrawnAt = [&](int inset) {
        return percentOfOutline(widened(box, -inset),
                                [&](QPoint point) { return !clear.contains(point); }) >= 80;
    };
    return (isDrawnAt(1) || isDrawnAt(thickest / 2)) &&
           areaOf(inside.size()) - clear.cropped(inside).count() > island.area;
}

void clearIslands(Background& background, const QImage& image, int faintest) {
    const Rows<const QRgb> pixels(image);
    const qint64 largestSpeck =
        std::min<qint64>(areaOf(image.size()) / 16000, 12 + areaOf(image.size()) / 200000);
    const int sparkReach = 4 + std::min(image.width(), image.height()) / 40;
    // Image models and resampling both discolor a picture's last few pixels.
    const QRect inner = widened(image.rect(), -3);
    Mask figures(image.size());
    std::vector<Region> specks;
    forEachRegion(~background.clear, Neighbors::Eight, [&](const Region& island) {
        const bool isPlain = island.anyPixel([&](int x, int y) {
            return !isClear(pixels[y][x]) && colorDistance(pixels[y][x], background.at(x, y)) >
                                                 (inner.contains(x, y) ? faintest : 2 * faintest);
        });
        if (!isPlain || isFrame(island, background.clear))
            island.paint(background.clear);
        else if (island.area <= largestSpeck)
            specks.push_back(island);
        else
            island.paint(figures);
    });
    // With no figure, or with so many, the specks are the art: stars, snow or sparks.
    qint64 speckArea = 0;
    for (const Region& speck : specks)
        speckArea += speck.area;
    if (speckArea * 20 > figures.count())
        return;
    for (const Region& speck : specks)
        if (figures.bounds(widened(speck.bounds, sparkReach) & image.rect()).isNull())
            speck.paint(background.clear);
}

} // namespace

void clearLitter(Background& background, const QImage& image, int faintest) {
    for (const bool areRows : {true, false})
        clearRuledLines({background.clear, areRows});
    clearIslands(background, image, faintest);
}

void clearRinging(Background& background, const QImage& image, int faintest) {
    constexpr int widestRipple = 3;
    const Mask faint =
        pixelsOnPlate(image, {background.color, background.plate, background.plateShift, faintest});
    const Mask calm = pixelsOnPlate(image, background) & background.clear.grown(2 * widestRipple);
    const Mask rippled = faint & shrunk(calm.grown(widestRipple), widestRipple);
    background.clear = connectedTo(background.clear | rippled, background.clear);
    background.kept = background.kept.without(background.clear.grown());
}

} // namespace spritemask
