#pragma once

#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>

#include <QMainWindow>

namespace spritemask::ui {

/// With the tool bar, and the actions that choose tools.
void addMenus(QMainWindow& window, Actions& actions, Workspace& workspace, QMenu* recentFiles);

} // namespace spritemask::ui
