#include <ui/canvas/canvas.h>

#include <QInputDevice>
#include <QKeyEvent>

namespace spritemask::ui {
namespace {

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

Pointer Canvas::pointer() const {
    constexpr double handlePoints = 5;
    const Viewport view = viewport();
    const QPointF position = m_position.value_or(QPointF());
    return {view.pixelAt(position), view.toImage(position), handlePoints / view.pixelSize(),
            m_modifiers};
}

void Canvas::pointAt(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers) {
    if (!position && !m_position)
        return;
    m_position = position;
    m_modifiers = modifiers;
    if (m_gesture == Gesture::None) {
        Tool* const wanted =
            position && !m_isSpaceHeld && !contentSize().isEmpty() ? toolFor(modifiers) : nullptr;
        if (Tool* const previous = std::exchange(m_tool, wanted);
            previous != nullptr && previous != wanted)
            previous->cancel();
        if (m_tool != nullptr)
            m_tool->hover(pointer());
        setCursor(m_tool != nullptr ? m_tool->cursor(pointer())
                  : m_isSpaceHeld   ? Qt::OpenHandCursor
                                    : Qt::ArrowCursor);
    } else if (m_gesture == Gesture::Tool) {
        m_tool->drag(pointer());
    }
    updateToolOverlay();
    const QPoint pixel = pointer().pixel;
    emit pointed(position && QRect({}, contentSize()).contains(pixel) ? std::optional(pixel)
                                                                      : std::nullopt);
}

void Canvas::updateToolOverlay() {
    update(m_toolArea);
    m_toolArea =
        m_tool != nullptr && m_position ? m_tool->paintedArea(viewport(), pointer()) : QRect();
    update(m_toolArea);
}

void Canvas::cancelTool() {
    m_gesture = Gesture::None;
    if (m_tool != nullptr)
        m_tool->cancel();
    updateToolOverlay();
}

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize: contentChanged(); break;
    case QEvent::FocusIn: emit focused(); break;
    case QEvent::FocusOut:
        m_isSpaceHeld = false;
        cancelTool();
        if (std::exchange(m_isKeyboardPointer, false))
            pointAt({}, {});
        update();
        break;
    case QEvent::Leave:
        if (m_gesture == Gesture::None)
            pointAt({}, {});
        break;
    case QEvent::ShortcutOverride:
        if (m_isKeyboardPointer && isEnter(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    default: break;
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (m_gesture != Gesture::None)
        return;
    m_isKeyboardPointer = false;
    pointAt(event->position(), event->modifiers());
    if (event->button() == Qt::MiddleButton ||
        (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        cancelTool();
        m_gesture = Gesture::Pan;
        setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton && m_tool != nullptr) {
        m_gesture = Gesture::Tool;
        m_tool->press(pointer());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (std::exchange(m_isKeyboardPointer, false))
        update();
    if (m_gesture == Gesture::Pan && m_position)
        panBy(event->position() - *m_position);
    pointAt(event->position(), event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_gesture == Gesture::Tool && event->button() != Qt::LeftButton)
        return;
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Tool)
        m_tool->release();
    pointAt(QRectF(rect()).contains(event->position()) ? std::optional(event->position())
                                                       : std::nullopt,
            event->modifiers());
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const bool isTrackpad = event->device()->type() == QInputDevice::DeviceType::TouchPad ||
                            event->phase() != Qt::NoScrollPhase;
    m_position = event->position();
    if (isTrackpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 4 : event->pixelDelta());
    } else {
        m_wheelRemainder += event->angleDelta().y();
        while (std::abs(m_wheelRemainder) >= QWheelEvent::DefaultDeltasPerStep) {
            const int direction = m_wheelRemainder > 0 ? 1 : -1;
            m_wheelRemainder -= direction * QWheelEvent::DefaultDeltasPerStep;
            zoomTo(m_camera.zoom().next(direction));
        }
    }
    pointAt(event->position(), event->modifiers());
}

void Canvas::pressArrow(QPoint direction, Qt::KeyboardModifiers modifiers) {
    const bool isLarge = modifiers.testFlag(Qt::ShiftModifier);
    Tool* const tool = toolFor({});
    if (tool == nullptr || contentSize().isEmpty() || m_gesture != Gesture::None ||
        tool->nudge(direction, isLarge))
        return;
    constexpr int largeStep = 8;
    const QPoint wanted =
        m_position ? pointer().pixel + direction * (isLarge ? largeStep : 1) * m_camera.zoom().step
                   : QPoint();
    const QRect pixel(std::clamp(wanted.x(), 0, contentSize().width() - 1),
                      std::clamp(wanted.y(), 0, contentSize().height() - 1), 1, 1);
    if (!QRectF(rect()).contains(viewport().toWidget(pixel)))
        m_camera.moveTo(m_camera.zoom(), pixel.topLeft());
    m_isKeyboardPointer = true;
    pointAt(viewport().toWidget(pixel).center(), {});
    update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (m_isKeyboardPointer && isEnter(*event) && m_tool != nullptr) {
        m_modifiers = event->modifiers();
        m_tool->press(pointer());
        m_tool->release();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left: return pressArrow({-1, 0}, event->modifiers());
    case Qt::Key_Right: return pressArrow({1, 0}, event->modifiers());
    case Qt::Key_Up: return pressArrow({0, -1}, event->modifiers());
    case Qt::Key_Down: return pressArrow({0, 1}, event->modifiers());
    case Qt::Key_Escape: return cancelTool();
    case Qt::Key_Space: m_isSpaceHeld = true; return pointAt(m_position, m_modifiers);
    case Qt::Key_Alt: return pointAt(m_position, m_modifiers | Qt::AltModifier);
    case Qt::Key_Shift: return pointAt(m_position, m_modifiers | Qt::ShiftModifier);
    default: QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    switch (event->key()) {
    case Qt::Key_Space: m_isSpaceHeld = false; return pointAt(m_position, m_modifiers);
    case Qt::Key_Alt: return pointAt(m_position, m_modifiers & ~Qt::AltModifier);
    case Qt::Key_Shift: return pointAt(m_position, m_modifiers & ~Qt::ShiftModifier);
    default: QWidget::keyReleaseEvent(event);
    }
}

} // namespace spritemask::ui
