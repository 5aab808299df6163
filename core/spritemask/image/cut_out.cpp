#include <spritemask/image/cut_out.h>

#include <spritemask/image/match.h>
#include <spritemask/image/parallel.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

/// Gives each hidden pixel of a row that touches the art the color of a neighbor: one that shares
/// a side if it can. A copy, unlike a mean, adds no color to the picture.
void bleedIntoRow(const CutOut& cutOut, int y, QRgb* out) {
    const Mask& visible = cutOut.visible;
    const Rows<const QRgb> pixels(cutOut.pixels);
    const int words = visible.wordsPerRow();
    const auto wordAt = [&](int row, int i) {
        return row >= 0 && row < visible.height() && i >= 0 && i < words ? visible.row(row)[i] : 0;
    };
    for (int i = 0; i < words; ++i) {
        Mask::Word open =
            ~visible.row(y)[i] &
            Mask::lowBits(std::min(Mask::wordBits, visible.width() - i * Mask::wordBits));
        const auto takeFrom = [&](int dx, int dy) {
            const Mask::Word here = wordAt(y + dy, i);
            Mask::Word bits = open & (dx < 0   ? here << 1 | wordAt(y + dy, i - 1) >> 63
                                      : dx > 0 ? here >> 1 | wordAt(y + dy, i + 1) << 63
                                               : here);
            for (open &= ~bits; bits != 0; bits &= bits - 1) {
                const int x = i * Mask::wordBits + std::countr_zero(bits);
                out[x] = withAlpha(pixels[y + dy][x + dx], 0);
            }
        };
        if (open == 0)
            continue;
        takeFrom(-1, 0);
        takeFrom(1, 0);
        takeFrom(0, -1);
        takeFrom(0, 1);
        takeFrom(-1, -1);
        takeFrom(1, -1);
        takeFrom(-1, 1);
        takeFrom(1, 1);
    }
}

} // namespace

CutOut CutOut::unkeyed(const SourceImage& source) {
    if (source.transparency == Transparency::None)
        return {source.pixels, Mask(source.size(), true)};
    return {source.pixels, ~pixelsIn(source.pixels, ColorRange::alphaBelow(1)),
            source.transparency == Transparency::Partial};
}

Mask CutOut::mask() const {
    return hasPartialAlpha ? visible.without(pixelsIn(pixels, ColorRange::alphaBelow(128)))
                           : visible;
}

QImage CutOut::onColor(QRgb background) const {
    const Mask art = mask();
    QImage image = newImage(size(), QImage::Format_RGB32);
    const Rows<const QRgb> in(pixels);
    const Rows<QRgb> out(image);
    parallelRows(size(), [&](int y) {
        std::ranges::fill(out.span(y), opaque(background));
        art.forEachRun(y, [&](int begin, int end) {
            std::transform(in[y] + begin, in[y] + end, out[y] + begin, opaque);
        });
    });
    return image;
}

QImage CutOut::maskImage() const {
    return paintMask(mask(), black, white);
}

void CutOut::copyRow(int y, QRgb* out) const {
    const QRgb* in = Rows<const QRgb>(pixels)[y];
    std::fill_n(out, visible.width(), 0);
    visible.forEachRun(y,
                       [&](int begin, int end) { std::copy(in + begin, in + end, out + begin); });
    bleedIntoRow(*this, y, out);
}

QImage CutOut::toImage() const {
    QImage image = newImage(size());
    const Rows<QRgb> out(image);
    parallelRows(size(), [&](int y) { copyRow(y, out[y]); });
    return image;
}

CutOut CutOut::cropped(const QRect& area) const {
    if (area == rect())
        return *this;
    return {pixels.copy(area), visible.cropped(area), hasPartialAlpha};
}

CutOut CutOut::sampled(const QRect& area, int step, Flip flip, QPoint first) const {
    if (step == 1 && !flip.any())
        return cropped(area.adjusted(first.x(), first.y(), 0, 0));
    const QSize kept(std::max(0, divideUp(area.width() - first.x(), step)),
                     std::max(0, divideUp(area.height() - first.y(), step)));
    if (kept.isEmpty())
        return {};
    CutOut result{newImage(kept), Mask(kept), hasPartialAlpha};
    const Rows<const QRgb> in(pixels);
    const Rows<QRgb> out(result.pixels);
    const int startX = flip.horizontal ? area.right() - first.x() : area.left() + first.x();
    const int stepX = flip.horizontal ? -step : step;
    parallelRows(kept, [&](int y) {
        const int offset = first.y() + y * step;
        const int fromY = flip.vertical ? area.bottom() - offset : area.top() + offset;
        const Mask::Word* fromBits = visible.row(fromY);
        Mask::Word* toBits = result.visible.writableRow(y);
        for (int x = 0, fromX = startX; x < kept.width(); ++x, fromX += stepX) {
            out[y][x] = in[fromY][fromX];
            toBits[x >> 6] |= (fromBits[fromX >> 6] >> (fromX & 63) & 1) << (x & 63);
        }
    });
    return result;
}

QImage paintMask(const Mask& mask, QRgb set, QRgb unset) {
    QImage image = newImage(mask.size());
    const Rows<QRgb> out(image);
    parallelRows(mask.size(), [&](int y) {
        std::ranges::fill(out.span(y), unset);
        mask.forEachRun(y,
                        [&](int begin, int end) { std::fill(out[y] + begin, out[y] + end, set); });
    });
    return image;
}

} // namespace spritemask
