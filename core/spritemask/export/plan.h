#pragma once

#include <spritemask/export/job.h>

namespace spritemask {

/// One call of a format's encoder.
struct ExportStep {
    OutputKind kind;
    TargetOptions options = {};
    QStringList paths = {};
    /// The part of its task's art that it takes, if not all.
    std::optional<int> artwork = {};
    std::optional<int> frame = {};
    std::optional<int> animation = {};
    /// Its path with anyPart for {frame} and {count}, and the name of what it writes.
    QString series = {};
    QString subject = {};
};

/// The steps that share their subjects: those of one job, or of several that go in one file.
struct ExportTask {
    QList<int> jobs;
    QList<ExportStep> steps = {};
};

struct ExportPlan {
    QList<ExportJob> jobs;
    QList<ExportTask> tasks;
    /// Never written to, and never removed.
    QStringList sources = {};
    /// The files that it would replace although SpriteMask did not write them, or they were edited
    /// since. runExport refuses while there are any, unless it is forced.
    QStringList foreignFiles = {};
    bool isForced = false;

    /// Without an atlas's further pages, which are not known until it is packed.
    QStringList paths() const;
};

/// Works out every file that the targets will write, and writes nothing. It fails if an extension
/// is wrong, two outputs have one path, or an output is one of the `sources` under any spelling.
Result<ExportPlan> planExport(const QList<ExportJob>& jobs, const QList<Target>& targets,
                              const QStringList& sources, const Progress& progress = {});

/// For all of a project's targets. `projectPath` is kept safe like its sources.
Result<ExportPlan> planExport(const Project& project, const QString& projectPath,
                              const SpriteCache& built = {}, const Progress& progress = {});

/// Stands in a pattern for any text.
constexpr QChar anyPart = QChar::ObjectReplacementCharacter;

struct PathParts {
    QString name;
    QString frame = "{frame}";
    QString animation = "{animation}";
    QString count = "{count}";
};

/// Fills an output's placeholders, in one pass so that braces in a name stay as they are.
QString expandPath(const QString& pattern, const PathParts& parts);

} // namespace spritemask
