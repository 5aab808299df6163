#pragma once

#include <spritemask/export/formats.h>
#include <spritemask/export/job.h>

namespace spritemask {

/// One call of a format's encoder.
struct ExportStep {
    OutputKind kind;
    QStringList paths;
    std::optional<int> frame = {};
    std::optional<int> animation = {};
};

/// The steps that share their subjects: those of one job, or the one that combines several.
struct ExportTask {
    QList<int> jobs;
    QList<ExportStep> steps;
};

struct ExportPlan {
    QList<ExportJob> jobs;
    QList<ExportTask> tasks;

    QStringList paths() const;
};

/// Works out every file that the jobs will write, and writes nothing. It fails if an extension is
/// wrong, two outputs have one path, or an output is one of the `sources` under any spelling.
Result<ExportPlan> planExport(QList<ExportJob> jobs, const QStringList& sources,
                              const Progress& progress = {});

/// For all that a project has set up. `projectPath` is kept safe like its sources.
Result<ExportPlan> planExport(const Project& project, const QString& projectPath,
                              const SpriteCache& built = {}, const Progress& progress = {});

struct PathParts {
    QString name;
    QString frame = "{frame}";
    QString animation = "{animation}";
};

/// Fills an output's placeholders, in one pass so that braces in a name stay as they are.
QString expandPath(const QString& pattern, const PathParts& parts);

} // namespace spritemask
