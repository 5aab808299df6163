#pragma once

#include <ui/canvas/canvas.h>
#include <ui/tools/move_tool.h>

namespace spritemask::ui {

/// The scene, by the function that exports it. A drag or an animation repaints only the
/// placements that changed.
class SceneView : public Canvas {
public:
    SceneView(Workspace& workspace, Camera& camera);

    QSize contentSize() const override { return m_workspace.document.shown().scene.size; }
    QImage render(const QRect& area, int step) const override;

protected:
    Tool* toolFor(Qt::KeyboardModifiers) const override { return m_tool.get(); }
    void paintOverlay(QPainter& painter, const Viewport& view, const QRect& pixels) const override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void followProject();
    void followTime();
    void updateAll(const QList<QRect>& areas);

    Workspace& m_workspace;
    std::unique_ptr<MoveTool> m_tool;
    /// What is on screen.
    Project m_shown;
    double m_time = 0;
};

} // namespace spritemask::ui
