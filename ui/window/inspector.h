#pragma once

#include <ui/window/views.h>

namespace spritemask::ui {

/// The tabs at the right. The one that belongs to what the user is doing comes to the front.
QWidget* makeInspector(Workspace& workspace, Actions& actions, const Views& views);

} // namespace spritemask::ui
