#include <ui/canvas/canvas.h>

#include <QPaintEvent>

// Painting and the camera. Input is in canvas_input.cpp.
namespace spritemask::ui {

Canvas::Canvas(const Options& options, Camera& camera) : m_options(options), m_camera(camera) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(60, 36);
    connect(&camera, &Camera::moved, this, [this] { update(); });
    connect(&options, &Options::changed, this, [this] {
        pointAt(m_position, m_modifiers);
        update();
    });
}

void Canvas::fit() {
    constexpr int margin = 6;
    const QSize content = contentSize();
    const QSize room = (size() - QSize(2 * margin, 2 * margin)) * devicePixelRatioF();
    m_camera.moveTo(Zoom::toFit(content, room), QRectF({}, content).center(), true);
}

void Canvas::zoomTo(Zoom zoom) {
    const QPointF anchor = m_position ? viewport().toImage(*m_position) : m_camera.center();
    m_camera.moveTo(zoom, anchor + (m_camera.center() - anchor) * m_camera.zoom().factor() /
                                       zoom.factor());
}

void Canvas::panBy(QPointF points) {
    const QPointF center = m_camera.center() - points / viewport().pixelSize();
    const QSizeF content = contentSize().expandedTo({0, 0});
    m_camera.moveTo(m_camera.zoom(), {std::clamp(center.x(), 0.0, content.width()),
                                      std::clamp(center.y(), 0.0, content.height())});
}

void Canvas::contentChanged() {
    if (m_camera.isFitted())
        fit();
    update();
}

void Canvas::updatePixels(const QRect& pixels) {
    update(outlineArea(viewport().toWidget(pixels)));
}

void Canvas::paintContent(QPainter& painter, const Viewport& view, const QRect& area) const {
    const QRect pixels = view.pixelsUnder(area) & QRect({}, contentSize());
    if (pixels.isEmpty())
        return;
    constexpr int gridPercent = 800;
    const double ratio = devicePixelRatioF();
    const Zoom zoom = view.zoom();
    const QPoint corner = view.toDevice(pixels.topLeft());
    const QImage image = enlarge(render(pixels, zoom.step),
                                 {zoom.scale, m_options->backdrop,
                                  m_options->showsGrid && zoom.percent(ratio) >= gridPercent,
                                  corner - view.toDevice({}), int(8 * ratio)});
    // With the painter's own scaling undone, each pixel of the image is one of the device.
    const QTransform toDevice = painter.deviceTransform();
    if (!toDevice.isScaling())
        return painter.drawImage(corner, image);
    painter.setWorldTransform(
        QTransform::fromTranslate(qRound(toDevice.dx()), qRound(toDevice.dy())) *
        toDevice.inverted());
    painter.drawImage(corner, image);
    painter.setWorldTransform({});
}

void Canvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Viewport view = viewport();
    const QRect content = view.toWidget({{}, contentSize()}).toRect();
    if (contentSize().isEmpty() || !content.adjusted(2, 2, -2, -2).contains(event->rect())) {
        const QColor window = palette().window().color();
        painter.fillRect(event->rect(), window.darker(window.lightness() > 128 ? 112 : 135));
        if (!contentSize().isEmpty())
            drawBorder(painter, content.adjusted(-1, -1, 1, 1),
                       window.lightness() > 128 ? window.darker(135) : window.lighter(190));
    }
    if (contentSize().isEmpty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                         placeholder());
        return;
    }

    // A dragged sprite leaves a few rectangles that are nearly their own bounds.
    constexpr int fewRects = 8;
    const QRegion& region = event->region();
    qint64 area = 0;
    for (const QRect& part : region)
        area += qint64(part.width()) * part.height();
    const bool isSparse = region.rectCount() <= fewRects &&
                          area * 2 < qint64(event->rect().width()) * event->rect().height();
    for (const QRect& part : isSparse ? region : QRegion(event->rect()))
        paintContent(painter, view, part);

    paintOverlay(painter, view, view.pixelsUnder(event->rect().adjusted(-4, -4, 4, 4)));
    if (m_position && m_isKeyboardPointer)
        drawOutline(painter, view.toWidget({pointer().pixel, QSize(1, 1)}), selectionColor);
    if (m_position && m_tool != nullptr)
        m_tool->paint(painter, view, pointer());
}

} // namespace spritemask::ui
