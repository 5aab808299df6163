#pragma once

#include <spritemask/project/project.h>

namespace spritemask {

/// The arguments of each call of spritemask-cli that together write a project's targets. Nothing if
/// there is work that only a project can hold, such as touch-ups, hand-made frames or a stored
/// picture.
std::optional<QList<QStringList>> callsFor(const Project& project);

/// Lines for the user's shell that redo all of a project's exports: those calls where possible,
/// and otherwise a build of the project at `projectPath`.
QString commandLinesFor(const Project& project, const QString& projectPath);

} // namespace spritemask
