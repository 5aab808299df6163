#pragma once

#include <ui/canvas/canvas.h>
#include <ui/document/workspace.h>
#include <ui/tools/toolbox.h>

namespace spritemask::ui {

/// A view of the current sprite that the tools work on.
class SpriteView : public Canvas {
public:
    SpriteView(Workspace& workspace, const Toolbox& tools, Camera& camera);

    QSize contentSize() const override;

protected:
    Tool* toolFor(Qt::KeyboardModifiers modifiers) const override {
        return m_tools.current(modifiers);
    }
    QString placeholder() const override;

    Workspace& workspace() const { return m_workspace; }
    const Toolbox& tools() const { return m_tools; }
    /// Null until the current source has been built.
    const Sprite* built() const;
    QImage renderBuilt(ResultKind kind, const QRect& area, int step) const;
    void paintFrames(QPainter& painter, const Viewport& view, const QRect& pixels) const;

private:
    void follow();

    Workspace& m_workspace;
    const Toolbox& m_tools;
    SpriteId m_sprite{};
    qint64 m_image = 0;
    QList<Frame> m_frames;
    QList<int> m_selectedFrames;
};

/// The file as it is, with the frames drawn over it. Under a touch-up tool it shows that tool's
/// work, with what is transparent faded.
class SourceView : public SpriteView {
public:
    SourceView(Workspace& workspace, const Toolbox& tools, Camera& camera);

    QImage render(const QRect& area, int step) const override;

protected:
    void paintOverlay(QPainter& painter, const Viewport& view, const QRect& pixels) const override {
        paintFrames(painter, view, pixels);
    }
};

/// The mask, the blacked image or the cut-out.
class ResultView : public SpriteView {
public:
    ResultView(Workspace& workspace, const Toolbox& tools, Camera& camera);

    QImage render(const QRect& area, int step) const override {
        return renderBuilt(workspace().options->result, area, step);
    }
};

/// The cut-out with its frames.
class SheetView : public SpriteView {
public:
    SheetView(Workspace& workspace, const Toolbox& tools, Camera& camera);

    QImage render(const QRect& area, int step) const override {
        return renderBuilt(ResultKind::CutOut, area, step);
    }

protected:
    void paintOverlay(QPainter& painter, const Viewport& view, const QRect& pixels) const override {
        paintFrames(painter, view, pixels);
    }
};

} // namespace spritemask::ui
