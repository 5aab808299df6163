#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/project/project.h>

#include <QDir>

namespace spritemask {

constexpr int projectVersion = 2;
constexpr QLatin1String projectExtension("spritemask");

struct LoadedProject {
    Project project;
    /// One message for each source that could not be read. Its settings are all kept.
    QStringList problems;
};

/// Reads a project file and its sources.
Result<LoadedProject> loadProject(const QString& path, const Progress& progress = {});
Result<> saveProject(const Project& project, const QString& path);

/// The file's text, with paths relative to `folder`.
QByteArray projectToJson(const Project& project, const QDir& folder);
/// Stored pictures are decoded, but no file is read. An error names the wrong value.
Result<Project> projectFromJson(const QByteArray& json, const QDir& folder);

/// Reads the files of all sources, and lets frames follow them.
LoadedProject loadSources(Project project, const Progress& progress = {});

} // namespace spritemask
