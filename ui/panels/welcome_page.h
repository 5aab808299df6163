#pragma once

#include <ui/widgets/actions.h>

#include <QWidget>

namespace spritemask::ui {

/// What the window shows while nothing is open.
QWidget* makeWelcomePage(const Actions& actions, const QStringList& recentFiles,
                         const std::function<void(const QString&)>& openFile);

} // namespace spritemask::ui
