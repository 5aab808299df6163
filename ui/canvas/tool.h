#pragma once

#include <ui/canvas/viewport.h>

#include <QPainter>

namespace spritemask::ui {

struct Pointer {
    QPoint pixel;
    /// In image coordinates, with the fraction.
    QPointF exact;
    /// How many image pixels count as "on" a handle.
    double reach = 0;
    Qt::KeyboardModifiers modifiers;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// What the left button does on a canvas. A tool knows image coordinates only.
class Tool {
public:
    Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)
    virtual ~Tool() = default;

    virtual void hover(const Pointer&) {}
    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer&) {}
    virtual void release() {}
    /// The pointer has left, Escape was pressed, or another tool takes over.
    virtual void cancel() {}
    /// An arrow key. Returns false to let it move the pointer instead.
    virtual bool nudge(QPoint /*direction*/, bool /*isLarge*/) { return false; }

    virtual Qt::CursorShape cursor(const Pointer&) const { return Qt::CrossCursor; }
    virtual void paint(QPainter&, const Viewport&, const Pointer&) const {}
    /// The part of the widget that paint() touches.
    virtual QRect paintedArea(const Viewport&, const Pointer&) const { return {}; }
};

/// A one-point line on the rectangle's outermost points. Opaque fills are many times quicker than
/// a pen, which matters with thousands of frames and at every move of a drag.
inline void drawBorder(QPainter& painter, const QRect& rect, const QColor& color) {
    for (const int y : {rect.top(), rect.bottom()})
        painter.fillRect(rect.left(), y, rect.width(), 1, color);
    for (const int x : {rect.left(), rect.right()})
        painter.fillRect(x, rect.top(), 1, rect.height(), color);
}

constexpr QColor inkColor(24, 26, 44);

/// A line around an area that shows on any color.
inline void drawOutline(QPainter& painter, const QRectF& area, const QColor& color) {
    drawBorder(painter, area.toRect().adjusted(-2, -2, 2, 2), inkColor);
    drawBorder(painter, area.toRect().adjusted(-1, -1, 1, 1), color);
}

inline QRect outlineArea(const QRectF& area) {
    return area.toAlignedRect().adjusted(-3, -3, 3, 3);
}

/// The box that a drag selects with.
inline void drawBand(QPainter& painter, const QRectF& band) {
    painter.fillRect(band, QColor(255, 255, 255, 40));
    drawOutline(painter, band, Qt::white);
}
/// Stands out from the usual keys and from most art.
constexpr QColor selectionColor(255, 196, 40);

} // namespace spritemask::ui
