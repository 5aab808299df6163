#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/workspace.h>

#include <map>
#include <memory>

namespace spritemask::ui {

/// One row of the table from which the tools, their menu and their buttons are all made.
struct ToolRow {
    enum class Group { Pointing, TouchUps };

    ToolKind kind;
    Group group;
    QString text;
    const char* keys;
    const char* icon;
    QString hint;
    std::function<std::unique_ptr<Tool>(Workspace&)> make;
    bool usesBrushSize = false;
    bool usesPaintColor = false;
};

QList<ToolRow> toolTable();

/// The tools that work on a sprite, for all of its views alike.
class Toolbox {
public:
    explicit Toolbox(Workspace& workspace);

    const ToolRow& chosen() const { return m_tools.at(m_options->tool).first; }
    /// The chosen tool. While Alt is held, it is the one that picks a color for it.
    Tool* current(Qt::KeyboardModifiers modifiers) const;

private:
    const Options& m_options;
    std::map<ToolKind, std::pair<ToolRow, std::unique_ptr<Tool>>> m_tools;
    std::unique_ptr<Tool> m_paintColorPicker;
};

} // namespace spritemask::ui
