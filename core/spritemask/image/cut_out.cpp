#include <spritemask/image/cut_out.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

/// Gives each hidden pixel of a row that touches the art the color of a neighbor: one that shares
/// a side if it can. A copy, unlike a mean, adds no color to the picture.
/// The other hidden pixels are overwritten too.
void bleedIntoRow(const CutOut& cutOut, int y, QRgb* out, CutOut::Hidden hidden) {
    using Word = Mask::Word;
    const Mask& visible = cutOut.visible;
    const int words = visible.wordsPerRow();
    const Rows<const QRgb> pixels(cutOut.pixels);
    // Past the top or the bottom, this row stands in, and adds no neighbor that it lacks itself.
    const std::array rows{y, std::max(0, y - 1), std::min(visible.height() - 1, y + 1)};
    for (int i = 0; i < words; ++i) {
        const int first = i * Mask::wordBits;
        Word open =
            ~visible.row(y)[i] & Mask::lowBits(std::min(Mask::wordBits, visible.width() - first));
        const auto takeFrom = [&](int row, int dx) {
            const Word* bits = visible.row(row);
            Word taken = open & (dx < 0   ? bits[i] << 1 | (i > 0 ? bits[i - 1] >> 63 : 0)
                                 : dx > 0 ? bits[i] >> 1 | (i + 1 < words ? bits[i + 1] << 63 : 0)
                                          : bits[i]);
            for (open &= ~taken; taken != 0; taken &= taken - 1)
                out[first + std::countr_zero(taken)] =
                    withAlpha(pixels[row][first + std::countr_zero(taken) + dx], 0);
        };
        takeFrom(rows[0], -1);
        takeFrom(rows[0], 1);
        for (const int dx : {0, -1, 1}) {
            takeFrom(rows[1], dx);
            takeFrom(rows[2], dx);
        }
        while (open != 0) {
            const int begin = std::countr_zero(open);
            const int count = std::countr_one(open >> begin);
            const int x = first + begin;
            std::fill_n(out + x, count,
                        hidden == CutOut::Hidden::Smeared && x > 0 ? out[x - 1] : 0);
            open ^= Mask::lowBits(count) << begin;
        }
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
            std::transform(in[y] + begin, in[y] + end, out[y] + begin,
                           [](QRgb color) { return opaque(color); });
        });
    });
    return image;
}

QImage CutOut::maskImage() const {
    return paintMask(mask(), black, white);
}

void CutOut::copyRow(int y, QRgb* out, Hidden hidden) const {
    std::ranges::copy(Rows<const QRgb>(pixels).span(y), out);
    bleedIntoRow(*this, y, out, hidden);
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

CutOut CutOut::of(const Frame& frame) const {
    const QRect& area = frame.rect;
    Q_ASSERT(rect().contains(area));
    const Mask inside = area == rect() ? visible : visible.cropped(area);
    return {viewOf(pixels, area),
            frame.region.size() == area.size() ? inside & frame.region : inside, hasPartialAlpha};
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
