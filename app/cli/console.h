#pragma once

#include <spritemask/base/progress.h>

#include <QStringList>

#include <functional>

namespace spritemask::cli {

enum class ExitStatus { Done, InputFailed, WrongCall };

/// To standard output.
void print(const QString& text);
/// To standard error, each after the program's name.
void complain(const QStringList& messages);
void note(const QStringList& messages);
void say(const QString& line);

/// Runs work, with a progress bar if standard error is a terminal and the work takes a while.
void withProgressBar(const std::function<void(const Progress&)>& work);

} // namespace spritemask::cli
