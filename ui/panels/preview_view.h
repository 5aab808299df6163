#pragma once

#include <ui/canvas/canvas.h>
#include <ui/document/workspace.h>

namespace spritemask::ui {

/// The current sprite as it will be exported: its chosen animation playing, or the frame that was
/// selected last. A drag or the arrows nudge that frame against its pivot.
class PreviewView : public Canvas {
public:
    PreviewView(Workspace& workspace, Camera& camera);
    ~PreviewView() override;

    QSize contentSize() const override { return m_stage.size(); }
    QImage render(const QRect& area, int step) const override;

protected:
    Tool* toolFor(Qt::KeyboardModifiers) const override;
    void paintOverlay(QPainter& painter, const Viewport& view, const QRect& pixels) const override;
    void showEvent(QShowEvent*) override { setStage(); }

private:
    class NudgeTool;

    /// Null while there is nothing to show.
    const FinishedSprite* finished() const;
    bool isMirrored() const;
    /// The frame this many steps from the one on show; nothing for a sprite without frames.
    std::optional<int> frameAt(int offset = 0) const;
    FinishedFrame pictureOf(std::optional<int> frame) const;
    void setStage();

    Workspace& m_workspace;
    std::unique_ptr<NudgeTool> m_tool;
    /// What is shown, around the pivot. It holds still while frames are nudged within it.
    QRect m_stage;
    QList<int> m_selected;
    /// Selected on the sheet since the clock last moved.
    std::optional<int> m_held;
    std::optional<int> m_painted;
};

} // namespace spritemask::ui
