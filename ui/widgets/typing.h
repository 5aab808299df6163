#pragma once

#include <QWidget>

namespace spritemask::ui {

/// Applies a value that is typed but not yet confirmed, as leaving its field would. Call it before
/// the project is saved, exported or dropped.
void finishTyping(const QWidget* window);

/// Lets Undo and Redo reach the project from a field of this window in which nothing is typed.
void passUndoThroughIdleFields(QWidget* window);

} // namespace spritemask::ui
