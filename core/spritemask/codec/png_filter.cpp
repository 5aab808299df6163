#include <spritemask/codec/png_filter.h>

#include <algorithm>

namespace spritemask {
namespace {

/// In 16-bit steps without branches, which compilers turn into vector code.
uchar paeth(qint16 left, qint16 up, qint16 corner) {
    const auto magnitude = [](qint16 value) { return std::max(value, qint16(-value)); };
    const qint16 toLeft = magnitude(qint16(up - corner));
    const qint16 toUp = magnitude(qint16(left - corner));
    const qint16 toCorner = magnitude(qint16(left + up - 2 * corner));
    const qint16 other = toUp <= toCorner ? up : corner;
    return uchar(toLeft <= std::min(toUp, toCorner) ? left : other);
}

} // namespace

void filterRow(PngFilter filter, std::span<const uchar> row, const uchar* above, int pixelBytes,
               uchar* out) {
    const uchar* left = row.data() - pixelBytes;
    const uchar* corner = above - pixelBytes;
    const auto subtract = [&](auto predict) {
        for (std::size_t i = 0; i < row.size(); ++i)
            out[i] = uchar(row[i] - predict(i));
    };
    switch (filter) {
    case PngFilter::None: return subtract([](std::size_t) { return 0; });
    case PngFilter::Sub: return subtract([=](std::size_t i) { return left[i]; });
    case PngFilter::Up: return subtract([=](std::size_t i) { return above[i]; });
    case PngFilter::Average:
        return subtract([=](std::size_t i) { return (left[i] + above[i]) / 2; });
    case PngFilter::Paeth:
        return subtract([=](std::size_t i) { return paeth(left[i], above[i], corner[i]); });
    }
}

} // namespace spritemask
