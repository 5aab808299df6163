#pragma once

#include <ui/canvas/canvas.h>
#include <ui/tools/toolbox.h>

namespace spritemask::ui {

/// A view of the current sprite that the tools work on.
class SpriteView : public Canvas {
public:
    SpriteView(Workspace& workspace, const Toolbox& tools, Camera& camera);

protected:
    Tool* toolFor(Qt::KeyboardModifiers modifiers) const override {
        return m_tools.current(modifiers);
    }
    Workspace& workspace() const { return m_workspace; }

private:
    Workspace& m_workspace;
    const Toolbox& m_tools;
};

/// The file as it is, with the frames drawn over it.
class SourceView : public SpriteView {
public:
    SourceView(Workspace& workspace, const Toolbox& tools, Camera& camera);

    QSize contentSize() const override;
    QImage render(const QRect& area, int step) const override;

protected:
    void paintOverlay(QPainter& painter, const Viewport& view, const QRect& pixels) const override;
    QString placeholder() const override;

private:
    void follow();

    SpriteId m_sprite{};
    qint64 m_image = 0;
    QList<Frame> m_frames;
    QList<int> m_selectedFrames;
};

/// The mask, the blacked image or the cut-out.
class ResultView : public SpriteView {
public:
    ResultView(Workspace& workspace, const Toolbox& tools, Camera& camera);

    QSize contentSize() const override;
    QImage render(const QRect& area, int step) const override;
};

} // namespace spritemask::ui
