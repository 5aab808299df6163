#include <spritemask/resize/blocks.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

#include <QVarLengthArray>

#include <cmath>

namespace spritemask {
namespace {

constexpr int mostProbes = 5;
using Probes = QVarLengthArray<int, mostProbes>;
using Colors = QVarLengthArray<QRgb, mostProbes * mostProbes>;

/// For each block, a few pixels spread over its middle, which blur reaches last. None for a block
/// that lies outside the picture.
std::vector<Probes> probesOf(const std::vector<double>& lines, int length, bool clips) {
    constexpr double middleShare = 0.25;
    constexpr double roundingError = 1e-6;
    std::vector<Probes> all(lines.size() - 1);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const double begin = clips ? std::max(0.0, lines[i]) : lines[i];
        const double end = clips ? std::min(double(length), lines[i + 1]) : lines[i + 1];
        const double middle = (end - begin) * middleShare;
        const int count = end - begin > roundingError ? std::clamp(int(middle), 1, mostProbes) : 0;
        for (int probe = 0; probe < count; ++probe)
            all[i] << int(std::floor((begin + end) / 2 + middle * ((probe + 0.5) / count - 0.5) +
                                     roundingError));
    }
    return all;
}

QRgb typicalOf(const Colors& colors) {
    if (std::ranges::count(colors, colors.first()) * 2 > colors.size())
        return colors.first();
    const QRgb median = medianColor(colors);
    return std::ranges::min(colors, {}, [&](QRgb color) { return colorDistance(color, median); });
}

} // namespace

QRgb medianColor(std::span<const QRgb> colors) {
    QVarLengthArray<uchar, mostProbes * mostProbes> values(std::ssize(colors));
    const auto middle = values.begin() + values.size() / 2;
    QRgb median = alphaBits;
    for (const int shift : {0, 8, 16}) {
        std::ranges::transform(colors, values.begin(),
                               [&](QRgb color) { return uchar(color >> shift); });
        std::ranges::nth_element(values, middle);
        median |= QRgb(*middle) << shift;
    }
    return median;
}

CutOut sampleBlocks(const CutOut& art, const BlockLines& lines, const Progress& progress) {
    const std::vector<Probes> columns = probesOf(lines.x, art.size().width(), lines.areClipped);
    const std::vector<Probes> rows = probesOf(lines.y, art.size().height(), lines.areClipped);
    const QSize size(int(columns.size()), int(rows.size()));
    CutOut result{newImage(size), Mask(size)};
    const Mask solid = art.mask();
    const Rows<const QRgb> in(art.pixels);
    const Rows<QRgb> out(result.pixels);
    const auto sampleRow = [&](int row) {
        const Probes& ys = rows[std::size_t(row)];
        for (int column = 0; column < size.width(); ++column) {
            const Probes& xs = columns[std::size_t(column)];
            Colors colors;
            for (const int y : ys)
                for (const int x : xs)
                    if (solid.contains({x, y}))
                        colors << opaque(in[y][x]);
            const bool isVisible = !colors.isEmpty() && 2 * colors.size() >= xs.size() * ys.size();
            out[row][column] = isVisible ? typicalOf(colors) : 0;
            result.visible.set(column, row, isVisible);
        }
    };
    parallelRows(size, sampleRow, progress);
    return result;
}

qint64 countUnevenBlocks(const CutOut& art, const BlockLines& lines) {
    const Rows<const QRgb> pixels(art.pixels);
    qint64 count = 0;
    for (std::size_t row = 0; row + 1 < lines.y.size(); ++row) {
        for (std::size_t column = 0; column + 1 < lines.x.size(); ++column) {
            // The two pixels that meet nearest to the block's middle.
            const QPoint after = QPointF((lines.x[column] + lines.x[column + 1]) / 2,
                                         (lines.y[row] + lines.y[row + 1]) / 2)
                                     .toPoint();
            const QPoint before = after - QPoint(1, 1);
            count += int(art.visible.contains(before) && art.visible.contains(after) &&
                         pixels[before] != pixels[after]);
        }
    }
    return count;
}

} // namespace spritemask
