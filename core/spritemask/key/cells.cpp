#include <spritemask/key/cells.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/noise.h>

#include <array>

namespace spritemask {
namespace {

constexpr int channels = 4;

int shiftFor(QSize size) {
    const auto isUnder = [size](qint64 side) { return areaOf(size) < side * side; };
    return isUnder(48) ? 1 : isUnder(256) ? 2 : isUnder(1600) ? 3 : 4;
}

/// Goes down the columns first, which the compiler does many bytes at a time.
void measureRow(const QImage& image, int shift, int row, Cells::Cell* out) {
    const int top = row << shift;
    const int bottom = std::min(image.height(), top + (1 << shift));
    const int step = shift > 2 ? 2 : 1;
    const int bytes = image.width() * channels;
    std::vector<uchar> lowest(bytes, 255);
    std::vector<uchar> highest(bytes);
    std::vector<quint16> sums(bytes);
    for (int y = top; y < bottom; y += step) {
        const uchar* in = image.constScanLine(y);
        std::transform(in, in + bytes, lowest.begin(), lowest.begin(),
                       [](uchar a, uchar b) { return std::min(a, b); });
        std::transform(in, in + bytes, highest.begin(), highest.begin(),
                       [](uchar a, uchar b) { return std::max(a, b); });
        std::transform(in, in + bytes, sums.begin(), sums.begin(),
                       [](uchar a, quint16 b) { return quint16(a + b); });
    }
    for (int left = 0; left < bytes; left += channels << shift, ++out) {
        const int right = std::min(bytes, left + (channels << shift));
        const int count = (right - left) / channels * divideUp(bottom - top, step);
        std::array<uchar, channels> mean{};
        for (int channel = 0; channel < channels; ++channel) {
            int low = 255;
            int high = 0;
            int sum = count / 2;
            for (int i = left + channel; i < right; i += channels) {
                low = std::min<int>(low, lowest[i]);
                high = std::max<int>(high, highest[i]);
                sum += sums[i];
            }
            mean[channel] = uchar(sum / count);
            out->spread = std::max(out->spread, high - low);
        }
        out->mean = std::bit_cast<QRgb>(mean);
    }
}

/// The colors in the fullest cube of the color space that is 32 levels wide.
std::vector<QRgb> densest(const std::vector<QRgb>& colors) {
    constexpr int side = 17;
    const auto cubeOf = [](QRgb color) {
        return ((qRed(color) >> 4) * side + (qGreen(color) >> 4)) * side + (qBlue(color) >> 4);
    };
    constexpr std::array offsets{0,
                                 1,
                                 side,
                                 side + 1,
                                 side * side,
                                 side * side + 1,
                                 side * (side + 1),
                                 side * (side + 1) + 1};
    std::vector<int> counts(std::size_t(side + 1) * side * side + side + 1);
    for (const QRgb color : colors)
        for (const int offset : offsets)
            ++counts[cubeOf(color) + offset];
    const int fullest = int(std::ranges::max_element(counts) - counts.begin());
    std::vector<QRgb> inside;
    std::ranges::copy_if(colors, std::back_inserter(inside), [&](QRgb color) {
        return std::ranges::binary_search(offsets, fullest - cubeOf(color));
    });
    return inside;
}

} // namespace

Cells::Cells(const QImage& image)
    : shift(shiftFor(image.size())),
      size(divideUp(image.width(), 1 << shift), divideUp(image.height(), 1 << shift)),
      all(std::size_t(areaOf(size))) {
    parallelRows({image.width() << shift, size.height()}, [&](int row) {
        measureRow(image, shift, row, &all[std::size_t(row) * size.width()]);
    });
}

std::vector<CommonColor> commonColors(const Cells& cells) {
    constexpr std::size_t mostColors = 4;
    constexpr int reach = 20;
    const std::size_t step = cells.all.size() / 4096 | 1;
    std::vector<QRgb> rest;
    for (std::size_t i = 0; i < cells.all.size(); i += step)
        if (cells.all[i].spread <= Cells::roughest && !isClear(cells.all[i].mean))
            rest.push_back(cells.all[i].mean);
    std::vector<CommonColor> found;
    while (!rest.empty() && found.size() < mostColors) {
        const QRgb color = medianOf(densest(rest));
        const std::size_t count = std::erase_if(
            rest, [color](QRgb other) { return colorDistance(other, color) <= reach; });
        found.push_back(
            {color, int(std::min<std::size_t>(100, count * step * 100 / cells.all.size()))});
    }
    std::ranges::stable_sort(found, std::greater(), &CommonColor::percent);
    return found;
}

} // namespace spritemask
