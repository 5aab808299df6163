#include <spritemask/key/noise.h>

#include <spritemask/image/pixels.h>
#include <spritemask/key/regions.h>

#include <QSet>

namespace spritemask {
namespace {

/// Anti-aliasing and shadows rise steadily from the key to the art, and art close to the key stays
/// up for a while. Ringing goes up and straight down again.
bool ripplesAround(const QImage& image, QRgb key) {
    constexpr int rowsExamined = 256;
    const Rows<const QRgb> rows(image);
    qint64 ripples = 0;
    qint64 edges = 0;
    for (int y = 0; y < image.height(); y += divideUp(image.height(), rowsExamined)) {
        int before = 0;
        int trend = 0;
        int calm = 0;
        int rise = 0;
        for (const QRgb pixel : rows.span(y)) {
            const int distance = isClear(pixel) ? 0 : colorDistance(pixel, key);
            edges += calm > 0 && distance > noiseTolerance ? 1 : 0;
            calm = distance > noiseTolerance ? 0 : calm + 1;
            const bool isPastPeak = trend > 0 && distance < before;
            ripples += isPastPeak && calm >= 3 && rise <= 3 && before > 2 ? 1 : 0;
            rise = trend > 0 && !isPastPeak ? rise + 1 : 1;
            if (distance != before)
                trend = calm >= 2 ? distance - before : 0;
            before = distance;
        }
    }
    return ripples >= 8 && ripples * 2 > edges;
}

/// Grain leaves a color and comes back to it without meeting any art.
bool hasGrain(const QImage& image, QRgb color) {
    constexpr int rowsExamined = 32;
    constexpr int widest = 24;
    const Rows<const QRgb> rows(image);
    qint64 same = 0;
    qint64 returns = 0;
    for (int y = 0; y < image.height(); y += divideUp(image.height(), rowsExamined)) {
        std::optional<int> away;
        for (const QRgb pixel : rows.span(y)) {
            if (opaque(pixel) == color) {
                ++same;
                returns += away > 0 ? 1 : 0;
                away = 0;
            } else if (away) {
                away =
                    colorDistance(pixel, color) <= widest ? std::optional(*away + 1) : std::nullopt;
            }
        }
    }
    return returns >= 16 && returns * 200 > same;
}

/// Noise comes in many shades, the nearest ones most of all. An artist dithers with one or two.
bool isDither(const std::vector<QRgb>& samples, QRgb color) {
    constexpr int nearest = 8;
    QSet<QRgb> shades;
    for (const QRgb pixel : samples)
        if (pixel != color && colorDistance(pixel, color) <= noiseTolerance)
            shades << pixel;
    return !shades.isEmpty() && shades.size() <= 2 && std::ranges::none_of(shades, [=](QRgb shade) {
        return colorDistance(shade, color) <= nearest;
    });
}

/// Shading has the next levels too, and plenty of them.
struct Neighborhood {
    qint64 same = 0;
    qint64 next = 0;

    void add(QRgb pixel, QRgb color) {
        same += pixel == color ? 1 : 0;
        next += pixel != color && qAlpha(pixel) == 255 && colorDistance(pixel, color) <= 3 ? 1 : 0;
    }
    bool isShaded() const { return next * 4 > same; }
};

} // namespace

int LevelCounts::quantile(double share) const {
    int level = 0;
    for (qint64 seen = m_counts[0]; double(seen) < share * double(m_total); seen += m_counts[level])
        ++level;
    return level;
}

QRgb medianOf(const std::vector<QRgb>& colors) {
    const auto median = [&](int shift) {
        LevelCounts levels;
        for (const QRgb color : colors)
            levels.add(int(color >> shift & 0xff));
        return levels.quantile(0.5);
    };
    return qRgb(median(16), median(8), median(0));
}

bool isExactlyFlat(const SourceImage& source, QRgb color) {
    if (source.lossy)
        return false;
    const std::vector<QRgb> samples = samplesOf(source.pixels);
    Neighborhood inside;
    for (const QRgb pixel : samples)
        inside.add(pixel, color);
    Neighborhood onBorder;
    const Rows<const QRgb> rows(source.pixels);
    forEachOnOutline(source.pixels.rect(), [&](QPoint point) { onBorder.add(rows[point], color); });
    if (inside.same * 200 < std::ssize(samples) && onBorder.same < source.size().width())
        return false;
    // A glow has the next levels too, but leaves the border alone.
    if (inside.isShaded() && (onBorder.same == 0 || onBorder.isShaded()))
        return false;
    const bool varies = hasGrain(source.pixels, color) ||
                        (!isNeutral(color) && ripplesAround(source.pixels, color));
    return !varies || isDither(samples, color);
}

std::vector<QRgb> samplesOf(const QImage& image) {
    constexpr qint64 wanted = 1 << 14;
    const qint64 area = areaOf(image.size());
    // An odd step does not fall in time with a grid of tiles.
    const qint64 step = area / wanted | 1;
    const Rows<const QRgb> rows(image);
    std::vector<QRgb> samples;
    samples.reserve(std::size_t(area / step + 1));
    for (qint64 y = 0, x = 0; y < image.height(); ++y, x -= image.width())
        for (; x < image.width(); x += step)
            samples.push_back(rows[int(y)][x]);
    return samples;
}

std::optional<QRgb> commonest(std::vector<QRgb> pixels) {
    std::erase_if(pixels, isClear);
    std::ranges::transform(pixels, pixels.begin(), opaque);
    std::ranges::sort(pixels);
    std::optional<QRgb> best;
    std::ptrdiff_t most = 0;
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::upper_bound(run, pixels.end(), *run);
        if (end - run > most) {
            most = end - run;
            best = *run;
        }
        run = end;
    }
    return best;
}

QRgb settledColor(const QImage& image, QRgb color) {
    std::vector<QRgb> close = samplesOf(image);
    std::erase_if(close,
                  [color](QRgb pixel) { return colorDistance(pixel, color) > noiseTolerance / 2; });
    // A flat background repeats one value; art that merely passes by the color does not.
    const QRgb flat = commonest(close).value_or(color);
    return std::ranges::count(close, flat) * 4 > std::ssize(close) ? flat : color;
}

} // namespace spritemask
