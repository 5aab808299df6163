#pragma once

#include <spritemask/project/project.h>

namespace spritemask {

/// The arguments of spritemask-cli that write what a sprite's export settings do. Nothing if the
/// sprite has work that only a project can hold: touch-ups, hand-made frames or a stored picture.
std::optional<QStringList> exportArguments(const ProjectSprite& sprite);

/// Likewise for the scene's composite.
std::optional<QStringList> composeArguments(const Project& project);

/// Lines for the user's shell that redo all of a project's exports: direct calls where possible,
/// and otherwise a build of the project at `projectPath`.
QString commandLinesFor(const Project& project, const QString& projectPath);

} // namespace spritemask
