#include <spritemask/resize/scale.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>
#include <spritemask/resize/blocks.h>
#include <spritemask/resize/recolor.h>
#include <spritemask/resize/true_pixels.h>

#include <cmath>

namespace spritemask {
namespace {

/// Along one axis, the place x of the art goes to offset + scale × x in a result of that length.
struct AxisMap {
    double scale = 1;
    double offset = 0;
    int length = 0;

    double sourceOf(double place) const { return (place - offset) / scale; }
};

std::vector<double> linesOf(const AxisMap& map) {
    std::vector<double> lines;
    for (int i = 0; i <= map.length; ++i)
        lines.push_back(map.sourceOf(i));
    return lines;
}

double catmullRom(double distance) {
    const double d = std::abs(distance);
    if (d >= 2)
        return 0;
    return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((2.5 - 0.5 * d) * d - 4) * d + 2;
}

/// What one pixel of the result takes from the art.
struct Taps {
    int first = 0;
    std::vector<float> weights = {};
};

/// The weights are shared among the pixels that exist, so an opaque tile stays opaque to its rim.
std::vector<Taps> tapsOf(const AxisMap& map, int sourceLength) {
    constexpr double slack = 1e-6;
    const double stretch = std::max(1.0, 1 / map.scale);
    std::vector<Taps> all(std::size_t(map.length));
    for (int i = 0; i < map.length; ++i) {
        if (map.sourceOf(i + 1) <= slack || map.sourceOf(i) >= sourceLength - slack)
            continue;
        const double center = std::clamp(map.sourceOf(i + 0.5), 0.0, double(sourceLength));
        Taps& taps = all[std::size_t(i)];
        taps.first = int(std::max(0.0, center - 2 * stretch + 0.5));
        const int end = int(std::min(double(sourceLength), center + 2 * stretch + 0.5));
        float sum = 0;
        for (int x = taps.first; x < end; ++x)
            sum += taps.weights.emplace_back(float(catmullRom((x + 0.5 - center) / stretch)));
        for (float& weight : taps.weights)
            weight /= sum;
    }
    return all;
}

struct Premultiplied {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;

    void add(const Premultiplied& other, float weight) {
        red += other.red * weight;
        green += other.green * weight;
        blue += other.blue * weight;
        alpha += other.alpha * weight;
    }
    void add(QRgb color, float weight) {
        add({float(qRed(color)), float(qGreen(color)), float(qBlue(color)), 1},
            weight * float(qAlpha(color)));
    }
    QRgb straight() const {
        // Fainter than this is the filter's ripple, whose color means nothing.
        constexpr float faintest = 2;
        const auto level = [](float value) { return int(std::clamp(value + 0.5F, 0.0F, 255.0F)); };
        return alpha < faintest ? 0
                                : qRgba(level(red / alpha), level(green / alpha),
                                        level(blue / alpha), level(alpha));
    }
};

CutOut filtered(const CutOut& art, const AxisMap& mapX, const AxisMap& mapY,
                const Progress& progress) {
    const std::vector<Taps> columns = tapsOf(mapX, art.size().width());
    const std::vector<Taps> rows = tapsOf(mapY, art.size().height());
    QImage result = newImage({mapX.length, mapY.length});
    const Rows<const QRgb> in(art.pixels);
    const Rows<QRgb> out(result);
    const auto filterRow = [&](int row) {
        std::vector<Premultiplied> line(std::size_t(art.size().width()));
        int y = rows[std::size_t(row)].first;
        for (const float weight : rows[std::size_t(row)].weights) {
            art.visible.forEachRun(y, [&](int begin, int end) {
                for (int x = begin; x < end; ++x)
                    line[std::size_t(x)].add(in[y][x], weight);
            });
            ++y;
        }
        std::ranges::transform(columns, out[row], [&](const Taps& taps) {
            Premultiplied sum;
            for (std::size_t i = 0; i < taps.weights.size(); ++i)
                sum.add(line[std::size_t(taps.first) + i], taps.weights[i]);
            return sum.straight();
        });
    };
    parallelRows({std::max(mapX.length, art.size().width()), mapY.length}, filterRow, progress);
    return CutOut::unkeyed(SourceImage::fromImage(result));
}

CutOut resampled(const CutOut& art, const AxisMap& mapX, const AxisMap& mapY, ScaleStyle style,
                 const Progress& progress) {
    return style == ScaleStyle::Smooth
               ? filtered(art, mapX, mapY, progress)
               : sampleBlocks(art, {linesOf(mapX), linesOf(mapY), false}, progress);
}

struct Placing {
    AxisMap x;
    AxisMap y;
    QPoint pivot;
};

QList<FinishedFrame> placed(const QList<FinishedFrame>& frames, const QList<Placing>& placings,
                            ScaleStyle style, const Progress& progress) {
    qint64 pixels = 0;
    for (const Placing& placing : placings)
        pixels += areaOf({placing.x.length, placing.y.length});
    if (pixels > maxPixels)
        refuse(Text::tr("the frames would have %1 million pixels; the limit is %2 million"),
               (pixels + 999'999) / 1'000'000, maxPixels / 1'000'000);
    QList<FinishedFrame> result(frames.size());
    FinishedFrame* out = result.data();
    const auto placeFrame = [&](int i) {
        out[i] = {resampled(frames[i].art, placings[i].x, placings[i].y, style, progress.silent()),
                  placings[i].pivot};
    };
    parallelFor(int(frames.size()), placeFrame, progress);
    return result;
}

/// What the frames cover together, from their pivots.
struct Extents {
    QRect whole;
    QRect visible;
};

Extents extentsOf(const QList<FinishedFrame>& frames) {
    Extents extents;
    for (const auto& [art, pivot] : frames) {
        extents.whole |= art.rect().translated(-pivot);
        extents.visible |= art.visible.bounds(art.rect()).translated(-pivot);
    }
    if (extents.visible.isEmpty())
        extents.visible = extents.whole;
    return extents;
}

Extents extentsToFit(const QList<FinishedFrame>& frames, const Sizing& sizing) {
    Extents extents = extentsOf(frames);
    if (sizing.centersPivot)
        for (QRect* area : {&extents.whole, &extents.visible})
            *area |= area->translated(-area->left() - area->right() - 1, 0);
    return extents;
}

double ratioOf(QSize cell, QSize size) {
    return std::min(double(cell.width()) / size.width(), double(cell.height()) / size.height());
}

double fittingScale(QSize cell, QSize size, ScaleStyle style) {
    const double scale = ratioOf(cell, size);
    return style == ScaleStyle::Blocks && scale > 1 ? std::floor(scale) : scale;
}

/// Scales `area`, which is measured from the pivots, into the cell's middle or onto its floor.
QList<FinishedFrame> inCells(const QList<FinishedFrame>& frames, const QRect& area, double scale,
                             QSize cell, bool stands, ScaleStyle style, const Progress& progress) {
    checkedSize(cell.width(), cell.height());
    const QSizeF spare = QSizeF(cell) - QSizeF(area.size()) * scale;
    const QPointF corner(std::max(0.0, std::floor(spare.width() / 2)),
                         stands ? spare.height() : std::max(0.0, std::floor(spare.height() / 2)));
    const QPointF origin = corner - QPointF(area.topLeft()) * scale;
    QList<Placing> placings;
    for (const FinishedFrame& frame : frames) {
        const QPointF offset = origin - QPointF(frame.pivot) * scale;
        placings << Placing{{scale, offset.x(), cell.width()},
                            {scale, offset.y(), cell.height()},
                            origin.toPoint()};
    }
    return placed(frames, placings, style, progress);
}

} // namespace

ScaleStyle styleFor(const QList<FinishedFrame>& frames, double scale, const Progress& progress) {
    constexpr int mostColors = 256;
    constexpr int largestSprite = 128;
    const auto isSoft = [](const FinishedFrame& frame) { return frame.art.hasPartialAlpha; };
    if (std::ranges::any_of(frames, isSoft) || hasMoreColorsThan(frames, mostColors))
        return ScaleStyle::Smooth;
    const QSize size = extentsOf(frames).visible.size();
    const bool isPixelArt = scale >= 1 || std::max(size.width(), size.height()) <= largestSprite ||
                            findPixelSize(frames, progress);
    return isPixelArt ? ScaleStyle::Blocks : ScaleStyle::Smooth;
}

double scaleToFit(const QList<FinishedFrame>& frames, const Sizing& sizing) {
    return ratioOf(sizing.fit, extentsToFit(frames, sizing).visible.size());
}

Result<QList<FinishedFrame>> scaleFrames(const QList<FinishedFrame>& frames, double scale,
                                         ScaleStyle style, const Progress& progress) {
    return attempt([&] {
        if (std::isnan(scale) || scale <= 0 || scale > maxSide)
            fail(Text::tr("the scale must be above 0 and at most %1"), maxSide);
        const auto scaled = [&](qint64 length) {
            return qint64(std::floor(double(length) * scale + 0.5));
        };
        QList<Placing> placings;
        for (const auto& [art, pivot] : frames) {
            const qint64 left = scaled(-pivot.x());
            const qint64 top = scaled(-pivot.y());
            const QSize size =
                checkedSize(std::max<qint64>(1, scaled(art.size().width() - pivot.x()) - left),
                            std::max<qint64>(1, scaled(art.size().height() - pivot.y()) - top));
            placings << Placing{{scale, -pivot.x() * scale - double(left), size.width()},
                                {scale, -pivot.y() * scale - double(top), size.height()},
                                {int(-left), int(-top)}};
        }
        return placed(frames, placings, style, progress);
    });
}

Result<QList<FinishedFrame>> fitFrames(const QList<FinishedFrame>& frames, const Sizing& sizing,
                                       ScaleStyle style, const Progress& progress) {
    return attempt([&] {
        const QSize cell = sizing.fit;
        const auto [whole, visible] = extentsToFit(frames, sizing);
        const double scale = fittingScale(cell, visible.size(), style);
        // Margins that fit too are kept, since they are the artist's placing.
        const QRect area = ratioOf(cell, whole.size()) >= scale ? whole : visible;
        const bool stands = area.top() < 0 && std::abs(area.bottom()) <= area.height() / 4;
        return inCells(frames, area, scale, cell, stands, style, progress);
    });
}

Result<CutOut> fitInSquare(const CutOut& art, int side, const Progress& progress) {
    return attempt([&] {
        const QSize square(side, side);
        const double ratio = ratioOf(square, art.size());
        const QList<FinishedFrame> frames{{art}};
        // A small icon reads better filtered than with pixels left out.
        const ScaleStyle style = ratio < 1 ? ScaleStyle::Smooth : styleFor(frames, ratio, progress);
        return inCells(frames, art.rect(), fittingScale(square, art.size(), style), square, false,
                       style, progress)
            .first()
            .art;
    });
}

} // namespace spritemask
