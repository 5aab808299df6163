#include <spritemask/key/noise.h>

#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>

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

} // namespace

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

bool isNoisy(const SourceImage& source, const QList<QRgb>& keys) {
    return std::ranges::any_of(
        keys, [&](QRgb key) { return source.lossy || ripplesAround(source.pixels, key); });
}

} // namespace spritemask
