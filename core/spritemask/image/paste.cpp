#include <spritemask/image/paste.h>

#include <spritemask/image/pixels.h>

namespace spritemask {

CutOut blankCutOut(QSize size) {
    CutOut blank{newImage(size), Mask(size)};
    blank.pixels.fill(0U);
    return blank;
}

void paste(CutOut& target, QPoint position, const CutOut& from) {
    const Rows<const QRgb> in(from.pixels);
    const Rows<QRgb> out(target.pixels);
    for (int y = 0; y < from.size().height(); ++y) {
        from.visible.forEachRun(y, [&](int begin, int end) {
            std::copy(in[y] + begin, in[y] + end, out[position.y() + y] + position.x() + begin);
            target.visible.setRun(position.y() + y, position.x() + begin, position.x() + end, true);
        });
    }
    target.hasPartialAlpha |= from.hasPartialAlpha;
}

CutOut extruded(const CutOut& art, int reach) {
    if (reach == 0)
        return art;
    CutOut wider = blankCutOut(art.size() + QSize(2 * reach, 2 * reach));
    wider.hasPartialAlpha = art.hasPartialAlpha;
    const Rows<const QRgb> from(art.pixels);
    const Rows<QRgb> to(wider.pixels);
    const int width = art.size().width();
    for (int y = 0; y < wider.size().height(); ++y) {
        const int row = std::clamp(y - reach, 0, art.size().height() - 1);
        art.visible.forEachRun(row, [&](int begin, int end) {
            const int first = begin == 0 ? 0 : begin + reach;
            const int last = end == width ? end + 2 * reach : end + reach;
            wider.visible.setRun(y, first, last, true);
            for (int x = first; x < last; ++x)
                to[y][x] = from[row][std::clamp(x - reach, 0, width - 1)];
        });
    }
    return wider;
}

} // namespace spritemask
