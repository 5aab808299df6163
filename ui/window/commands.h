#pragma once

#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>

// What the actions do, and when they are enabled. One function and one file for each menu or so.
namespace spritemask::ui {

void connectSpriteCommands(Workspace& workspace, Actions& actions);
void connectFrameCommands(Workspace& workspace, Actions& actions);
void connectSceneCommands(Workspace& workspace, Actions& actions);
void connectViewCommands(Workspace& workspace, Actions& actions, QWidget* window);
void connectHelpCommands(Actions& actions, QWidget* window);

void putOnClipboard(Document& document, const Result<QImage>& image);

/// Runs `update` now and after each change of the project or the selection.
void keepUpToDate(Document& document, Actions& actions, const std::function<void()>& update);

} // namespace spritemask::ui
