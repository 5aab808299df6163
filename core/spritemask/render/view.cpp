#include <spritemask/render/view.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

#include <vector>

namespace spritemask {
namespace {

QRgb mixed(QRgb above, QRgb below, int alpha) {
    const auto mix = [alpha](int a, int b) { return (a * alpha + b * (255 - alpha) + 127) / 255; };
    return qRgb(mix(qRed(above), qRed(below)), mix(qGreen(above), qGreen(below)),
                mix(qBlue(above), qBlue(below)));
}

QRgb over(QRgb color, QRgb backdrop) {
    return qAlpha(color) == 255 ? color
           : isClear(color)     ? backdrop
                                : mixed(color, backdrop, qAlpha(color));
}

/// A gray that shows on light and on dark.
QRgb gridded(QRgb color) {
    return mixed(0x808080, color, 72);
}

/// The backdrop's two kinds of row.
std::array<std::vector<QRgb>, 2> backdropRows(const Enlargement& how, int width) {
    constexpr std::array<QRgb, 2> checkers{0xffe4e4e4, 0xffbcbcbc};
    std::array<std::vector<QRgb>, 2> rows;
    for (int parity = 0; parity < 2; ++parity)
        for (int x = 0; x < width; ++x)
            rows[parity].push_back(how.backdrop.value_or(
                checkers[((x + how.offset.x()) / how.checkerSize + parity) % 2]));
    return rows;
}

} // namespace

QImage renderResult(const CutOut& cutOut, ResultKind kind, const QRect& area, int step) {
    const CutOut part = cutOut.sampled(area, step);
    switch (kind) {
    case ResultKind::Mask: return part.maskImage();
    case ResultKind::Blacked: return part.onColor(black);
    case ResultKind::CutOut: break;
    }
    return part.toImage();
}

QImage renderFrame(const FinishedFrame& frame, const QRect& area, int step) {
    QImage image = newImage({divideUp(area.width(), step), divideUp(area.height(), step)});
    const Rows<QRgb> out(image);
    const Rows<const QRgb> in(frame.art.pixels);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QPoint pixel = area.topLeft() + QPoint(x, y) * step + frame.pivot;
            out[y][x] = frame.art.visible.contains(pixel) ? in[pixel] : 0;
        }
    }
    return image;
}

QImage sampleImage(const QImage& image, const QRect& area, int step) {
    QImage sample = newImage({divideUp(area.width(), step), divideUp(area.height(), step)});
    const Rows<const QRgb> in(image);
    const Rows<QRgb> out(sample);
    parallelRows(sample.size(), [&](int y) {
        const QRgb* from = in[area.top() + y * step] + area.left();
        const std::span<QRgb> row = out.span(y);
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = from[x * step];
    });
    return sample;
}

void paintMarks(QImage& sample, const Mask& marks, const QRect& area, int step, QRgb color) {
    const Mask part = marks.cropped(area);
    const Rows<QRgb> out(sample);
    for (int y = 0; y < part.height(); ++y)
        part.forEachRun(y, [&](int begin, int end) {
            std::fill(out[y / step] + begin / step, out[y / step] + divideUp(end, step), color);
        });
}

QImage enlarge(QImage samples, const Enlargement& how) {
    if (how.scale == 1 && !how.hasGrid && transparencyOf(samples) == Transparency::None) {
        samples.reinterpretAsFormat(QImage::Format_RGB32);
        return samples;
    }
    QImage screen = newImage(samples.size() * how.scale, QImage::Format_RGB32);
    const auto backdrops = backdropRows(how, screen.width());
    const Rows<const QRgb> in(samples);
    const Rows<QRgb> out(screen);
    const int scale = how.scale;
    const auto checkerRow = [&](int y) { return (y + how.offset.y()) / how.checkerSize % 2; };
    parallelBands(screen.size(), [&](int top, int bottom) {
        for (int y = top; y < bottom; ++y) {
            const std::span<QRgb> row = out.span(y);
            if (y > top && y % scale > (how.hasGrid ? 1 : 0) &&
                checkerRow(y) == checkerRow(y - 1)) {
                std::ranges::copy(out.span(y - 1), row.begin());
                continue;
            }
            const QRgb* backdrop = backdrops[checkerRow(y)].data();
            QRgb* next = row.data();
            for (const QRgb color : in.span(y / scale))
                for (int i = 0; i < scale; ++i)
                    *next++ = over(color, *backdrop++);
            if (how.hasGrid)
                for (std::size_t x = 0; x < row.size(); x += y % scale == 0 ? 1 : scale)
                    row[x] = gridded(row[x]);
        }
    });
    return screen;
}

} // namespace spritemask
