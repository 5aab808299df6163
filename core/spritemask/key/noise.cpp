#include <spritemask/key/noise.h>

#include <spritemask/image/parallel.h>
#include <spritemask/key/build.h>
#include <spritemask/key/ycc.h>

namespace spritemask {
namespace {

/// Anti-aliasing and shadows rise steadily from the key to the art. Ringing goes up and down.
bool ripplesAround(const QImage& image, QRgb key) {
    constexpr int rowsExamined = 256;
    const Rows<const QRgb> rows(image);
    qint64 ripples = 0;
    qint64 edges = 0;
    for (int y = 0; y < image.height(); y += divideUp(image.height(), rowsExamined)) {
        int before = 0;
        int trend = 0;
        int calm = 0;
        for (const QRgb pixel : rows.span(y)) {
            const int distance = isClear(pixel) ? 0 : colorDistance(pixel, key);
            edges += calm > 0 && distance > noiseTolerance ? 1 : 0;
            calm = distance > noiseTolerance ? 0 : calm + 1;
            ripples += calm >= 3 && trend > 0 && distance < before && before > 2 ? 1 : 0;
            if (distance != before)
                trend = calm >= 2 ? distance - before : 0;
            before = distance;
        }
    }
    return ripples >= 8 && ripples * 2 > edges;
}

/// Assumes the usual JPEG: 4:2:0 at a quality near 85.
LossySamples samplesFromRgb(const QImage& image) {
    const QSize cells(divideUp(image.width(), 2), divideUp(image.height(), 2));
    LossySamples lossy{newImage(image.size(), QImage::Format_Grayscale8),
                       newImage(cells, QImage::Format_Grayscale8),
                       newImage(cells, QImage::Format_Grayscale8),
                       {2, 2},
                       {},
                       20,
                       36};
    const Rows<const QRgb> pixels(image);
    const Rows<uchar> luma(lossy.luma);
    const Rows<uchar> blue(lossy.blue);
    const Rows<uchar> red(lossy.red);
    parallelRows(cells, [&](int row) {
        for (int column = 0; column < cells.width(); ++column) {
            Chroma sum;
            for (int i = 0; i < 4; ++i) {
                const QPoint at(std::min(2 * column + i % 2, image.width() - 1),
                                std::min(2 * row + i / 2, image.height() - 1));
                const Ycc color = Ycc::fromRgb(pixels[at]);
                luma[at] = toByte(color.luma);
                sum += color.chroma;
            }
            blue[row][column] = toByte(sum.x() / 4 + 128);
            red[row][column] = toByte(sum.y() / 4 + 128);
        }
    });
    return lossy;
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

std::optional<LossySamples> noisySamples(const SourceImage& source, const QList<QRgb>& keys) {
    if (keys.isEmpty())
        return {};
    if (source.lossy && !source.lossy->luma.isNull())
        return source.lossy;
    if (source.lossy ||
        std::ranges::any_of(keys, [&](QRgb key) { return ripplesAround(source.pixels, key); }))
        return samplesFromRgb(source.pixels);
    return {};
}

} // namespace spritemask
