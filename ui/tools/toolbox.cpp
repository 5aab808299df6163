#include <ui/tools/toolbox.h>

#include <ui/tools/eyedropper.h>
#include <ui/tools/frame_tool.h>
#include <ui/tools/touch_up_tool.h>

namespace spritemask::ui {

Toolbox::Toolbox(Workspace& workspace)
    : m_options(workspace.options),
      m_paintColorPicker(std::make_unique<PaintColorPicker>(workspace)) {
    using enum TouchUp::Effect;
    using enum TouchUp::Shape;
    m_tools[ToolKind::Pick] = std::make_unique<Eyedropper>(workspace);
    m_tools[ToolKind::Frames] = std::make_unique<FrameTool>(workspace);
    m_tools[ToolKind::KeepRegion] = std::make_unique<TouchUpTool>(workspace, Keep, Region);
    m_tools[ToolKind::ClearRegion] = std::make_unique<TouchUpTool>(workspace, Clear, Region);
    m_tools[ToolKind::KeepBrush] = std::make_unique<TouchUpTool>(workspace, Keep, Stroke);
    m_tools[ToolKind::ClearBrush] = std::make_unique<TouchUpTool>(workspace, Clear, Stroke);
    m_tools[ToolKind::Pencil] = std::make_unique<TouchUpTool>(workspace, Paint, Stroke);
    m_tools[ToolKind::Fill] = std::make_unique<TouchUpTool>(workspace, Paint, Region);
}

Tool* Toolbox::current(Qt::KeyboardModifiers modifiers) const {
    const ToolKind kind = m_options->tool;
    if (!modifiers.testFlag(Qt::AltModifier))
        return m_tools.at(kind).get();
    return kind == ToolKind::Pencil || kind == ToolKind::Fill ? m_paintColorPicker.get()
                                                              : m_tools.at(ToolKind::Pick).get();
}

} // namespace spritemask::ui
