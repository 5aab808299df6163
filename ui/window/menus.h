#pragma once

#include <ui/document/options.h>
#include <ui/widgets/actions.h>

#include <QMainWindow>

namespace spritemask::ui {

void addMenus(QMainWindow& window, const Actions& actions, QMenu* recentFiles);
void addTools(QMainWindow& window, const Actions& actions, Options& options);

} // namespace spritemask::ui
