#include <ui/canvas/viewport.h>

#include <spritemask/image/pixels.h>

#include <array>
#include <cmath>

namespace spritemask::ui {
namespace {

int unitOf(double deviceRatio) {
    return std::max(1, int(deviceRatio + 0.01));
}

} // namespace

Zoom Zoom::fromPercent(int percent, double deviceRatio) {
    return {percent * unitOf(deviceRatio) / 100, 1};
}

int Zoom::percent(double deviceRatio) const {
    return std::max(1, int(std::lround(100 * factor() / unitOf(deviceRatio))));
}

Zoom Zoom::toFit(QSize content, QSize device) {
    constexpr int largestScale = 32;
    content = content.expandedTo({1, 1});
    device = device.expandedTo({1, 1});
    const int scale = std::min(
        {device.width() / content.width(), device.height() / content.height(), largestScale});
    if (scale >= 1)
        return {scale, 1};
    return {1, std::max(divideUp(content.width(), device.width()),
                        divideUp(content.height(), device.height()))};
}

Zoom Zoom::next(int direction) const {
    constexpr std::array levels{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64};
    const auto above = [&](int value) {
        return value >= levels.back() ? value : *std::ranges::upper_bound(levels, value);
    };
    const auto below = [&](int value) {
        return *std::prev(std::ranges::lower_bound(levels, value));
    };
    if (direction > 0)
        return step > 1 ? Zoom{1, below(step)} : Zoom{above(scale), 1};
    return scale > 1 ? Zoom{below(scale), 1} : Zoom{1, above(step)};
}

void Camera::moveTo(Zoom zoom, QPointF center, bool isFitted) {
    m_isFitted = isFitted;
    if (zoom == m_zoom && center == m_center)
        return;
    m_zoom = zoom;
    m_center = center;
    emit moved();
}

Viewport::Viewport(Zoom zoom, QPointF center, QSize widget, double deviceRatio)
    : m_zoom(zoom), m_ratio(deviceRatio),
      m_origin((QPointF(widget.width(), widget.height()) * deviceRatio / 2 - center * zoom.factor())
                   .toPoint()) {}

QPointF Viewport::toImage(QPointF point) const {
    return (point * m_ratio - m_origin) / m_zoom.factor();
}

QPoint Viewport::pixelAt(QPointF point) const {
    const QPointF exact = toImage(point);
    return {int(std::floor(exact.x() + 1e-6)), int(std::floor(exact.y() + 1e-6))};
}

QRectF Viewport::toWidget(const QRect& pixels) const {
    return {(m_origin + QPointF(pixels.topLeft()) * m_zoom.factor()) / m_ratio,
            QSizeF(pixels.size()) * pixelSize()};
}

QRect Viewport::pixelsUnder(const QRect& area) const {
    const QPoint first = pixelAt(area.topLeft() - QPoint(1, 1));
    const int step = m_zoom.step;
    return {QPoint(divideDown(first.x(), step) * step, divideDown(first.y(), step) * step),
            pixelAt(area.bottomRight() + QPoint(2, 2))};
}

QPoint Viewport::toDevice(QPoint pixel) const {
    return m_origin + QPoint(pixel.x() / m_zoom.step, pixel.y() / m_zoom.step) * m_zoom.scale;
}

} // namespace spritemask::ui
