#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/workspace.h>

namespace spritemask::ui {

/// Selects frames, moves them, and resizes them by their edges. A drag from an empty spot draws a
/// new one.
class FrameTool : public Tool {
public:
    explicit FrameTool(Workspace& workspace) : m_document(workspace.document) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    bool nudge(QPoint direction, bool isLarge) override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;

private:
    struct Grip {
        int frame;
        /// None for the frame as a whole.
        Qt::Edges edges;
    };

    std::optional<Grip> gripAt(const Pointer& pointer) const;
    void adjustSelected(ProjectSprite& sprite, Qt::Edges edges, QPoint by) const;

    Document& m_document;
    std::optional<Grip> m_grip;
    QPoint m_start;
};

} // namespace spritemask::ui
