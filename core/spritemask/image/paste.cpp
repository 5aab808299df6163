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

} // namespace spritemask
