#include <spritemask/sheet/separators.h>

#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

struct Line {
    int begin;
    int end;
};

/// Each position that is art of one color from side to side, merged with such neighbors.
std::vector<Line> linesOf(const Mask& art, const QImage& pixels, const QRect& extent,
                          bool isUpright) {
    constexpr int sameColor = 24;
    const Rows<const QRgb> colors(pixels);
    const auto point = [isUpright](int position, int along) {
        return isUpright ? QPoint(position, along) : QPoint(along, position);
    };
    std::vector<Line> lines;
    std::optional<QRgb> lineColor;
    for (int position = extent.left(); position <= extent.right(); ++position) {
        const QRgb color = lineColor.value_or(colors[point(position, extent.center().y())]);
        // Lines of another color may cross it.
        int missesLeft = extent.height() / 16;
        for (int along = extent.top(); along <= extent.bottom() && missesLeft >= 0; ++along) {
            const QPoint at = point(position, along);
            missesLeft -= !art.contains(at)                              ? 4
                          : colorDistance(colors[at], color) > sameColor ? 1
                                                                         : 0;
        }
        if (missesLeft < 0)
            continue;
        lineColor = color;
        if (lines.empty() || lines.back().end != position)
            lines.push_back({position, position});
        ++lines.back().end;
    }
    return lines;
}

} // namespace

std::optional<Axis> cellsBetweenLines(const Mask& art, const QImage& pixels,
                                      Qt::Orientation direction) {
    constexpr int thickest = 8;
    const bool isUpright = direction == Qt::Horizontal;
    const QRect bounds = art.bounds(art.rect());
    const QRect extent =
        isUpright ? bounds : QRect(bounds.y(), bounds.x(), bounds.height(), bounds.width());
    const int length = isUpright ? art.width() : art.height();
    const std::vector<Line> lines = linesOf(art, pixels, extent, isUpright);
    if (lines.empty())
        return {};

    const int thickness = lines[0].end - lines[0].begin;
    const int pitch = lines.size() > 1 ? lines[1].begin - lines[0].begin : length - lines[0].begin;
    for (std::size_t i = 0; i < lines.size(); ++i)
        if (lines[i].begin != lines[0].begin + int(i) * pitch ||
            lines[i].end - lines[i].begin != thickness)
            return {};
    // Lines may run between the cells only, or around them too.
    const int size = lines.size() > 1 ? pitch - thickness : (length - thickness) / 2;
    const int start = lines[0].begin == extent.left() && lines[0].begin < size
                          ? lines[0].end
                          : lines[0].begin - size;
    const int end = lines.back().end + (lines.back().end + size <= length ? size : -thickness);
    const bool holdsAllArt =
        start >= 0 && start - thickness <= extent.left() && end + thickness > extent.right();
    const bool hasArtBesideLines =
        extent.width() > thickness &&
        (lines.size() > 1 || extent.height() == (isUpright ? art.height() : art.width()));
    if (thickness > thickest || size < 3 * thickness || !holdsAllArt || !hasArtBesideLines)
        return {};
    return Axis{start, size, size + thickness, (end - start + thickness) / (size + thickness)};
}

} // namespace spritemask
