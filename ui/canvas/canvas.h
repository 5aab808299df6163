#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/options.h>

#include <QWidget>

namespace spritemask::ui {

/// A picture that can be zoomed and panned, with a tool on it. It repaints only what is asked for,
/// with whole device pixels for each image pixel.
class Canvas : public QWidget {
    Q_OBJECT
public:
    Canvas(const Options& options, Camera& camera);

    Viewport viewport() const {
        return {m_camera.zoom(), m_camera.center(), size(), devicePixelRatioF()};
    }
    Camera& camera() const { return m_camera; }
    virtual QSize contentSize() const = 0;
    /// Every step-th pixel of an area inside the content, in straight ARGB32.
    virtual QImage render(const QRect& area, int step) const = 0;

    void fit();
    /// Around the pointer if it is here, and otherwise the middle.
    void zoomTo(Zoom zoom);

signals:
    /// Nothing when the pointer is not over the content.
    void pointed(std::optional<QPoint> pixel);
    void focused();

protected:
    /// Null if the canvas only shows.
    virtual Tool* toolFor(Qt::KeyboardModifiers) const { return nullptr; }
    virtual void paintOverlay(QPainter&, const Viewport&, const QRect& /*pixels*/) const {}
    /// Shown while there is no content.
    virtual QString placeholder() const { return {}; }

    /// Call when the content has changed in size or all over.
    void contentChanged();
    void updatePixels(const QRect& pixels);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Tool, Pan };

    void paintContent(QPainter& painter, const Viewport& view, const QRect& area) const;
    Pointer pointer() const;
    void pointAt(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers);
    void updateToolOverlay();
    void cancelTool();
    void panBy(QPointF points);
    void pressArrow(QPoint direction, Qt::KeyboardModifiers modifiers);

    const Options& m_options;
    Camera& m_camera;
    Tool* m_tool = nullptr;
    Gesture m_gesture = Gesture::None;
    std::optional<QPointF> m_position;
    Qt::KeyboardModifiers m_modifiers;
    QRect m_toolArea;
    bool m_isSpaceHeld = false;
    /// The arrow keys put the pointer where it is, so Enter clicks.
    bool m_isKeyboardPointer = false;
    int m_wheelRemainder = 0;
};

} // namespace spritemask::ui
