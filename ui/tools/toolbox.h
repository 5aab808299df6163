#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/workspace.h>

#include <map>

namespace spritemask::ui {

/// The tools that work on a sprite, for its source and result views alike.
class Toolbox {
public:
    explicit Toolbox(Workspace& workspace);

    /// The chosen tool. While Alt is held, it is the one that picks a color for it.
    Tool* current(Qt::KeyboardModifiers modifiers) const;

private:
    const Options& m_options;
    std::map<ToolKind, std::unique_ptr<Tool>> m_tools;
    std::unique_ptr<Tool> m_paintColorPicker;
};

} // namespace spritemask::ui
