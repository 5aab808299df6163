#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/workspace.h>

namespace spritemask::ui {

/// The brushes, the pencil and the region tools: each adds one touch-up to the recipe.
class TouchUpTool : public Tool {
public:
    TouchUpTool(Workspace& workspace, TouchUp::Effect effect, TouchUp::Shape shape)
        : m_workspace(workspace), m_effect(effect), m_shape(shape) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    void paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const override;
    QRect paintedArea(const Viewport& view, const Pointer& pointer) const override;

private:
    void show();

    Workspace& m_workspace;
    TouchUp::Effect m_effect;
    TouchUp::Shape m_shape;
    std::optional<TouchUp> m_touchUp;
};

} // namespace spritemask::ui
