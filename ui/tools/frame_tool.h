#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/workspace.h>

namespace spritemask::ui {

/// Selects frames by a click or a box. Those that are selected can be dragged, and resized by their
/// edges.
class FrameTool : public Tool {
public:
    explicit FrameTool(Workspace& workspace) : m_document(workspace.document) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    bool nudge(QPoint direction, bool isLarge) override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;
    void paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const override;
    QRect paintedArea(const Viewport& view, const Pointer& pointer) const override;

private:
    enum class State { Idle, Pressed, Banding, Adjusting };

    /// Those of a selected frame that the pointer would drag; none for the frame as a whole.
    std::optional<Qt::Edges> gripAt(const Pointer& pointer) const;
    void adjustSelected(ProjectSprite& sprite, Qt::Edges edges, QPoint by) const;
    void selectIn(const QRect& area);

    Document& m_document;
    State m_state = State::Idle;
    std::optional<Qt::Edges> m_grip;
    Pointer m_start;
    /// What Shift or Ctrl adds to.
    QList<int> m_kept;
};

class DrawFrameTool : public Tool {
public:
    explicit DrawFrameTool(Workspace& workspace) : m_document(workspace.document) {}

    void press(const Pointer& pointer) override { m_start = pointer.pixel; }
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override { m_document.cancelPreview(); }

private:
    Document& m_document;
    QPoint m_start;
};

} // namespace spritemask::ui
