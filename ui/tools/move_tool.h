#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/workspace.h>

namespace spritemask::ui {

/// Selects and drags placements by their visible pixels. A drag from an empty spot is a rubber
/// band; Shift or Ctrl adds to the selection.
class MoveTool : public Tool {
public:
    explicit MoveTool(Workspace& workspace)
        : m_document(workspace.document), m_playback(workspace.playback) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    bool nudge(QPoint direction, bool isLarge) override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;
    void paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const override;
    QRect paintedArea(const Viewport& view, const Pointer& pointer) const override;

private:
    enum class State { Idle, Moving, Banding };

    QRect bandTo(QPoint pixel) const { return QRect::span(m_start, pixel); }

    Document& m_document;
    const Playback& m_playback;
    State m_state = State::Idle;
    QPoint m_start;
    /// Where the grabbed placement was; it is the one that snaps.
    QPoint m_grabbedAt;
    PlacementIds m_keptSelection;
};

} // namespace spritemask::ui
