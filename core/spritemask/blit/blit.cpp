#include <spritemask/blit/blit.h>

#include <spritemask/base/parallel.h>
#include <spritemask/blit/blit_kernel.h>
#include <spritemask/blit/copy_modes.h>
#include <spritemask/image/pixels.h>

#include <QColor>

#include <vector>

namespace spritemask {
namespace {

/// Below this many pixels, waking another core takes longer than it saves.
constexpr qint64 parallelArea = 1 << 18;

/// Whether it only replaces pixels, so that what it covers need not be drawn.
bool hides(const Blit& blit) {
    return blit.mode == DrawMode::Normal && !blit.cutOut->hasPartialAlpha;
}

/// Along one direction: where on the canvas a blit begins and ends, and where in the cut-out.
struct Extent {
    int begin = 0;
    int end = 0;
    int from = 0;

    bool isEmpty() const { return begin >= end; }
};

/// The part [first, last] of a cut-out of this length, at a position, within [least, most).
Extent clip(int position, int first, int last, int length, int least, int most) {
    // In 64 bits, as positions may be anywhere in the range of int.
    const qint64 shift = qint64(position) - first;
    const qint64 begin = std::max<qint64>(least, shift + std::max(0, first));
    const qint64 end = std::min<qint64>(most, shift + std::min(length, last + 1));
    return begin < end ? Extent{int(begin), int(end), int(begin - shift)} : Extent();
}

QRect partOf(const Blit& blit) {
    return blit.part.isNull() ? blit.cutOut->rect() : blit.part;
}

Extent rowsOf(const Blit& blit, int top, int bottom) {
    const QRect part = partOf(blit);
    return clip(blit.position.y(), part.top(), part.bottom(), blit.cutOut->visible.height(), top,
                bottom);
}

/// What falls into the canvas's rows [top, bottom).
std::optional<Patch> patchOf(const Blit& blit, int width, int top, int bottom) {
    const Mask& visible = blit.cutOut->visible;
    const QRect part = partOf(blit);
    const Extent x = clip(blit.position.x(), part.left(), part.right(), visible.width(), 0, width);
    const Extent y = rowsOf(blit, top, bottom);
    if (x.isEmpty() || y.isEmpty())
        return {};
    const Rows<const QRgb> pixels(blit.cutOut->pixels);
    return Patch{pixels[y.from] + x.from,
                 visible.row(y.from),
                 int(pixels.stride()),
                 visible.wordsPerRow(),
                 x.from,
                 x.begin,
                 y.begin,
                 x.end - x.begin,
                 y.end - y.begin};
}

void drawOne(const Target& target, const Blit& blit, const Patch& patch) {
    if (hides(blit))
        return copyPatches(target, {&patch, 1});
    if (blit.mode == DrawMode::Normal)
        return blendPatch(target, patch);
    for (int row = 0; row < patch.height; ++row) {
        const QRgb* in = patch.pixels + qsizetype(row) * patch.pixelStride;
        const Mask::Word* bits = patch.bits + qsizetype(row) * patch.bitStride;
        QRgb* out = target.rows[patch.y + row] + patch.x;
        if (isCopyMode(blit.mode)) {
            applyCopyMode(blit.mode, blit.brush, in, {out, std::size_t(patch.width)});
            continue;
        }
        for (int x = 0; x < patch.width; ++x)
            if ((Mask::bitsFrom(bits, patch.firstBit + x) & 1) != 0 && qAlpha(in[x]) >= 128)
                out[x] = black;
    }
}

void drawBand(const Target& target, const std::vector<const Blit*>& blits, int top, int bottom) {
    std::vector<Patch> hiding;
    hiding.reserve(blits.size());
    qint64 area = 0;
    const auto drawHiding = [&] {
        if (area > 4 * qint64(std::max(target.width, 256)) * (bottom - top))
            copyTopmost(target, hiding, top);
        else
            copyPatches(target, hiding);
        hiding.clear();
        area = 0;
    };
    for (const Blit* blit : blits) {
        const auto patch = patchOf(*blit, target.width, top, bottom);
        if (patch && hides(*blit)) {
            hiding.push_back(*patch);
            area += qint64(patch->width) * patch->height;
        } else if (patch) {
            drawHiding();
            drawOne(target, *blit, *patch);
        }
    }
    drawHiding();
}

void drawOn32Bits(QImage& canvas, std::span<const Blit> blits) {
    const int height = canvas.height();
    const Target target{Rows<QRgb>(canvas), canvas.width(),
                        canvas.format() == QImage::Format_ARGB32};
    if (blits.size() == 1 && areaOf(blits[0].cutOut->size()) < parallelArea) {
        if (const auto patch = patchOf(blits[0], target.width, 0, height))
            drawOne(target, blits[0], *patch);
        return;
    }

    std::vector<std::vector<const Blit*>> bands(divideUp(height, bandRows));
    for (auto& band : bands)
        band.reserve(2 * blits.size() / bands.size());
    qint64 area = 0;
    for (const Blit& blit : blits) {
        const Extent rows = rowsOf(blit, 0, height);
        area += qint64(rows.end - rows.begin) * std::min(target.width, partOf(blit).width());
        for (int band = rows.begin / bandRows; band * bandRows < rows.end; ++band)
            bands[band].push_back(&blit);
    }
    const auto drawBandAt = [&](int band) {
        drawBand(target, bands[band], band * bandRows, std::min(height, (band + 1) * bandRows));
    };
    if (area >= parallelArea)
        return parallelFor(int(bands.size()), drawBandAt);
    for (int band = 0; band < int(bands.size()); ++band)
        drawBandAt(band);
}

/// Draws on a 32-bit copy of each touched area and writes back only what changed, so a deeper
/// canvas keeps its precision everywhere else.
void drawThroughCopy(QImage& canvas, std::span<const Blit> blits) {
    for (Blit blit : blits) {
        const auto patch = patchOf(blit, canvas.width(), 0, canvas.height());
        if (!patch)
            continue;
        const QRect area(patch->x, patch->y, patch->width, patch->height);
        const QImage before = canvas.copy(area).convertToFormat(QImage::Format_ARGB32);
        QImage after = before;
        blit.position -= area.topLeft();
        drawOn32Bits(after, {&blit, 1});
        for (int y = 0; y < area.height(); ++y)
            for (int x = 0; x < area.width(); ++x)
                if (after.pixel(x, y) != before.pixel(x, y))
                    canvas.setPixelColor(area.x() + x, area.y() + y,
                                         QColor::fromRgba(after.pixel(x, y)));
    }
}

} // namespace

void draw(QImage& canvas, std::span<const Blit> blits) {
    if (canvas.isNull())
        return;
    if (canvas.depth() == 1 || canvas.format() == QImage::Format_Indexed8)
        canvas.convertTo(canvas.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    switch (canvas.format()) {
    case QImage::Format_RGB32:
    case QImage::Format_ARGB32:
    case QImage::Format_ARGB32_Premultiplied: return drawOn32Bits(canvas, blits);
    default: return drawThroughCopy(canvas, blits);
    }
}

} // namespace spritemask
