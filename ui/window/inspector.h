#pragma once

#include <ui/document/workspace.h>
#include <ui/window/panes.h>

namespace spritemask::ui {

/// The tabs at the right, under the preview while frames have the room. Only a change of view or a
/// command brings another tab to the front.
QWidget* makeInspector(Workspace& workspace, Actions& actions, Panes& panes);

} // namespace spritemask::ui
