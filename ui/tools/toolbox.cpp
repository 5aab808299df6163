#include <ui/tools/toolbox.h>

#include <ui/tools/eyedropper.h>
#include <ui/tools/frame_tool.h>
#include <ui/tools/touch_up_tool.h>

#include <spritemask/base/text.h>

namespace spritemask::ui {
namespace {

template <typename Kind, typename... Arguments>
auto maker(Arguments... arguments) {
    return [=](Workspace& workspace) { return std::make_unique<Kind>(workspace, arguments...); };
}

} // namespace

QList<ToolRow> toolTable() {
    using enum ToolRow::Group;
    using enum TouchUp::Effect;
    using enum TouchUp::Shape;
    return {
        {ToolKind::Pick, Pointing, Text::tr("Eyedropper"), "I", "eyedropper",
         Text::tr(
             "Click the color that should be transparent. Shift adds a color; Ctrl picks a palette entry."),
         maker<Eyedropper>()},
        {ToolKind::Frames, Pointing, Text::tr("Select Frames"), "V", "select-frames",
         Text::tr(
             "Click frames or drag a box around them. Drag selected frames or their edges to adjust them."),
         maker<FrameTool>()},
        {ToolKind::DrawFrame, Pointing, Text::tr("Draw Frame"), "M", "draw-frame",
         Text::tr("Drag a box to add a frame."), maker<DrawFrameTool>()},
        {ToolKind::KeepRegion, TouchUps, Text::tr("Keep Region"), "K", "keep-region",
         Text::tr("Click an area of one color to keep it, such as an eye."),
         maker<TouchUpTool>(Keep, Region)},
        {ToolKind::ClearRegion, TouchUps, Text::tr("Clear Region"), "X", "clear-region",
         Text::tr("Click an area of one color to make it transparent."),
         maker<TouchUpTool>(Clear, Region)},
        {ToolKind::SeeThrough, TouchUps, Text::tr("See Through"), "T", "see-through",
         Text::tr("Click glass or smoke to take the background out of it."),
         maker<TouchUpTool>(SeeThrough, Region)},
        {ToolKind::KeepBrush, TouchUps, Text::tr("Keep Brush"), "R", "brush",
         Text::tr("Brush the file's pixels back in."), maker<TouchUpTool>(Keep, Stroke), true},
        {ToolKind::ClearBrush, TouchUps, Text::tr("Clear Brush"), "E", "eraser",
         Text::tr("Brush pixels transparent."), maker<TouchUpTool>(Clear, Stroke), true},
        {ToolKind::Pencil, TouchUps, Text::tr("Pencil"), "B", "pencil",
         Text::tr("Recolor stray pixels. Alt-click takes a color from the picture."),
         maker<TouchUpTool>(Paint, Stroke), true, true},
        {ToolKind::Fill, TouchUps, Text::tr("Fill"), "G", "fill",
         Text::tr("Recolor an area of one color. Alt-click takes a color from the picture."),
         maker<TouchUpTool>(Paint, Region), false, true}};
}

Toolbox::Toolbox(Workspace& workspace)
    : m_options(workspace.options),
      m_paintColorPicker(std::make_unique<PaintColorPicker>(workspace)) {
    for (const ToolRow& row : toolTable())
        m_tools.emplace(row.kind, std::pair(row, row.make(workspace)));
}

Tool* Toolbox::current(Qt::KeyboardModifiers modifiers) const {
    if (!modifiers.testFlag(Qt::AltModifier))
        return m_tools.at(m_options->tool).second.get();
    return chosen().usesPaintColor ? m_paintColorPicker.get()
                                   : m_tools.at(ToolKind::Pick).second.get();
}

} // namespace spritemask::ui
