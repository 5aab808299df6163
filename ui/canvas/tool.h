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

/// A one-point outline that shows on any color.
inline void drawOutline(QPainter& painter, const QRectF& area, const QColor& color) {
    const QRect rect = area.toRect().adjusted(-1, -1, 0, 0);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QColor(0, 0, 0, 140));
    painter.drawRect(rect.adjusted(-1, -1, 1, 1));
    painter.setPen(color);
    painter.drawRect(rect);
}

inline QRect outlineArea(const QRectF& area) {
    return area.toAlignedRect().adjusted(-4, -4, 4, 4);
}

/// Stands out from the usual keys and from most art.
constexpr QColor selectionColor(255, 196, 40);

} // namespace spritemask::ui
