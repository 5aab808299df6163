#include <spritemask/blit/blit.h>

#include <spritemask/blit/blit_kernel.h>
#include <spritemask/blit/copy_modes.h>
#include <spritemask/image/parallel.h>

#include <QColor>

#include <numeric>
#include <ranges>
#include <vector>

namespace spritemask {
namespace {

/// A band of a 1080p canvas stays in the level 2 cache while everything on it is drawn.
constexpr int bandRows = 64;
/// Below this many pixels, waking another core takes longer than it saves.
constexpr qint64 parallelArea = 1 << 18;

struct Clipped {
    const Blit* blit;
    Patch patch;

    /// Whether it only replaces pixels, so that what it covers need not be drawn.
    bool hides() const { return blit->mode == DrawMode::Normal && !blit->cutOut->hasPartialAlpha; }
};

std::optional<Clipped> clip(const Blit& blit, QSize canvas) {
    const CutOut& cutOut = *blit.cutOut;
    const QRect part = blit.part.isNull() ? cutOut.rect() : blit.part;
    // In 64 bits, as positions may be anywhere in the range of int.
    const qint64 shiftX = qint64(blit.position.x()) - part.x();
    const qint64 shiftY = qint64(blit.position.y()) - part.y();
    const qint64 left = std::max<qint64>(0, shiftX + std::max(0, part.left()));
    const qint64 top = std::max<qint64>(0, shiftY + std::max(0, part.top()));
    const qint64 right = std::min<qint64>(
        canvas.width(), shiftX + std::min(cutOut.visible.width(), part.right() + 1));
    const qint64 bottom = std::min<qint64>(
        canvas.height(), shiftY + std::min(cutOut.visible.height(), part.bottom() + 1));
    if (left >= right || top >= bottom)
        return {};
    const Rows<const QRgb> pixels(cutOut.pixels);
    const int fromX = int(left - shiftX);
    const int fromY = int(top - shiftY);
    return Clipped{&blit,
                   {pixels[fromY] + fromX, cutOut.visible.row(fromY), int(pixels.stride()),
                    cutOut.visible.wordsPerRow(), fromX, int(left), int(top), int(right - left),
                    int(bottom - top)}};
}

void drawOne(const Target& target, const Clipped& clipped, const Patch& patch) {
    const DrawMode mode = clipped.blit->mode;
    if (clipped.hides())
        return copyPatches(target, {&patch, 1}, nullptr);
    if (mode == DrawMode::Normal)
        return blendPatch(target, patch);
    for (int row = 0; row < patch.height; ++row) {
        const Patch line = patch.rows(patch.y + row, patch.y + row + 1);
        QRgb* out = target.rows[line.y] + line.x;
        if (isCopyMode(mode)) {
            applyCopyMode(mode, clipped.blit->brush, line.pixels, {out, std::size_t(line.width)});
            continue;
        }
        for (int x = 0; x < line.width; ++x)
            if ((Mask::bitsFrom(line.bits, line.firstBit + x) & 1) != 0 &&
                qAlpha(line.pixels[x]) >= 128)
                out[x] = black;
    }
}

/// Draws what touches the rows [top, bottom).
void drawBand(const Target& target, std::span<const Clipped* const> order, int top, int bottom) {
    std::vector<Patch> hiding;
    hiding.reserve(order.size());
    qint64 area = 0;
    const auto drawHiding = [&] {
        // Tracking what is covered pays once the patches lie a few deep.
        if (area > 3 * qint64(target.width) * (bottom - top)) {
            Coverage coverage{Mask({target.width, bottom - top}, true), top};
            std::ranges::reverse(hiding);
            copyPatches(target, hiding, &coverage);
        } else {
            copyPatches(target, hiding, nullptr);
        }
        hiding.clear();
        area = 0;
    };
    for (const Clipped* clipped : order) {
        const Patch patch = clipped->patch.rows(top, bottom);
        if (clipped->hides()) {
            hiding.push_back(patch);
            area += qint64(patch.width) * patch.height;
        } else {
            drawHiding();
            drawOne(target, *clipped, patch);
        }
    }
    drawHiding();
}

void drawOn32Bits(QImage& canvas, std::span<const Blit> blits) {
    const Target target{Rows<QRgb>(canvas), canvas.width(),
                        canvas.format() == QImage::Format_ARGB32};
    if (blits.size() == 1 && areaOf(blits[0].cutOut->size()) < parallelArea) {
        if (const auto clipped = clip(blits[0], canvas.size()))
            drawOne(target, *clipped, clipped->patch);
        return;
    }

    const int bandCount = divideUp(canvas.height(), bandRows);
    const auto bandsOf = [](const Patch& patch) {
        return std::pair(patch.y / bandRows, (patch.y + patch.height - 1) / bandRows + 1);
    };
    std::vector<Clipped> visible;
    visible.reserve(blits.size());
    std::vector<std::size_t> starts(bandCount + 1);
    qint64 area = 0;
    const QSize canvasSize = canvas.size();
    for (const Blit& blit : blits) {
        if (const auto clipped = clip(blit, canvasSize)) {
            visible.push_back(*clipped);
            area += qint64(clipped->patch.width) * clipped->patch.height;
            for (auto [band, end] = bandsOf(clipped->patch); band < end; ++band)
                ++starts[band + 1];
        }
    }

    // A counting sort by band keeps the drawing order within each.
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<const Clipped*> sorted(starts.back());
    std::vector<std::size_t> ends = starts;
    for (const Clipped& clipped : visible)
        for (auto [band, end] = bandsOf(clipped.patch); band < end; ++band)
            sorted[ends[band]++] = &clipped;

    const auto drawBandAt = [&](int band) {
        drawBand(target, std::span(sorted).subspan(starts[band], ends[band] - starts[band]),
                 band * bandRows, std::min(canvasSize.height(), (band + 1) * bandRows));
    };
    if (area >= parallelArea)
        return parallelFor(bandCount, drawBandAt);
    for (int band = 0; band < bandCount; ++band)
        drawBandAt(band);
}

/// Draws on a 32-bit copy of each touched area and writes back only what changed, so a deeper
/// canvas keeps its precision everywhere else.
void drawThroughCopy(QImage& canvas, std::span<const Blit> blits) {
    for (Blit blit : blits) {
        const auto clipped = clip(blit, canvas.size());
        if (!clipped)
            continue;
        const QRect area(clipped->patch.x, clipped->patch.y, clipped->patch.width,
                         clipped->patch.height);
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
