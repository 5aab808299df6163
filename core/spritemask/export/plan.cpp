#include <spritemask/export/plan.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/files.h>

#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>

namespace spritemask {
namespace {

bool isPerFrame(const Output& output) {
    return output.path.contains("{frame}");
}
bool isPerAnimation(const Output& output) {
    return output.path.contains("{animation}");
}

void checkPattern(const Output& output) {
    // A folder that exists may well have braces in its name.
    static const QRegularExpression placeholder(R"(\{\w*\})");
    QString unknown = expandPath(output.path, {"a", "a", "a"});
    for (qsizetype slash = unknown.lastIndexOf('/'); slash > 0;
         slash = unknown.lastIndexOf('/', slash - 1)) {
        if (QFileInfo::exists(unknown.first(slash))) {
            unknown.remove(0, slash);
            break;
        }
    }
    if (unknown.contains(placeholder))
        fail(Text::tr("%1: the placeholders are {name}, {frame} and {animation}"), output.path);
    formatOf(output.kind).pathsFor(output.path);
}

/// Loads the jobs whose paths depend on their frames. One that fails keeps its error for the run.
void findOutlines(QList<ExportJob>& jobs, const Progress& progress) {
    const std::span all(jobs.data(), std::size_t(jobs.size()));
    parallelFor(
        int(all.size()),
        [&](int index) {
            ExportJob& job = all[index];
            const auto needsOutline = [](const Output& output) {
                return isPerFrame(output) || isPerAnimation(output);
            };
            if (job.outline || std::ranges::none_of(job.settings.outputs, needsOutline))
                return;
            const auto subject = attempt([&] { return job.load(progress.silent()); });
            if (!subject || all.size() == 1)
                job.load = [subject](const Progress&) { return *subject; };
            if (subject)
                job.outline =
                    Subject{subject->name, {}, {}, {}, subject->frames, subject->animations};
        },
        progress.silent());
}

QList<ExportStep> stepsOf(const ExportJob& job, const Output& output) {
    const Format& format = formatOf(output.kind);
    if (!isPerFrame(output) && !isPerAnimation(output))
        return {{output.kind, format.pathsFor(expandPath(output.path, {job.name}))}};
    if (!job.outline)
        return {};
    const QList<Frame> frames = job.outline->framesOrWhole();
    QList<ExportStep> steps;
    if (!isPerAnimation(output)) {
        for (int i = 0; i < frames.size(); ++i)
            steps << ExportStep{output.kind,
                                format.pathsFor(expandPath(
                                    output.path, {job.name, fileNameFor(frameLabel(frames, i))})),
                                i};
        return steps;
    }
    const QList<Animation> animations = job.outline->animationsOrAll();
    for (int i = 0; i < animations.size(); ++i) {
        // With both placeholders, {frame} counts the animation's steps.
        const QList<Frame> numbered(isPerFrame(output) ? animations[i].frames.size() : 1);
        for (int step = 0; step < numbered.size(); ++step) {
            const QString path = expandPath(output.path, {job.name, frameLabel(numbered, step),
                                                          fileNameFor(animations[i].name)});
            steps << ExportStep{
                output.kind, format.pathsFor(path),
                isPerFrame(output) ? std::optional(animations[i].frames[step]) : std::nullopt, i};
        }
    }
    return steps;
}

QList<ExportTask> tasksOf(const QList<ExportJob>& jobs) {
    const auto isShared = [&](const Output& output) {
        return jobs.size() > 1 && formatOf(output.kind).isPair &&
               expandPath(output.path, {{}, {}, {}}) == output.path;
    };
    QList<ExportTask> tasks;
    std::map<std::pair<OutputKind, QString>, ExportTask> shared;
    for (int index = 0; index < jobs.size(); ++index) {
        ExportTask own{{index}, {}};
        for (const Output& output : jobs[index].settings.outputs) {
            if (isShared(output)) {
                ExportTask& task = shared[{output.kind, output.path}];
                task.jobs << index;
                task.steps = stepsOf(jobs[index], output);
            } else {
                own.steps << stepsOf(jobs[index], output);
            }
        }
        if (!std::ranges::all_of(jobs[index].settings.outputs, isShared))
            tasks << own;
    }
    for (const auto& [output, task] : shared)
        tasks << task;
    return tasks;
}

void checkClashes(const ExportPlan& plan, const QStringList& sources, const Progress& progress) {
    const std::set<FileIdentity> inputs(sources.begin(), sources.end());
    std::set<FileIdentity> outputs;
    for (const QString& path : plan.paths()) {
        progress.report(0, 0);
        const FileIdentity file(path);
        if (inputs.contains(file))
            refuseToOverwrite(path);
        if (!outputs.insert(file).second)
            fail(
                Text::tr(
                    "%1 would be written twice; give each output a path of its own, with {name} and {frame} if need be"),
                displayPath(path));
    }
}

} // namespace

QString expandPath(const QString& pattern, const PathParts& parts) {
    const std::array<std::pair<QStringView, const QString&>, 3> placeholders{
        {{u"{name}", parts.name}, {u"{frame}", parts.frame}, {u"{animation}", parts.animation}}};
    QString path;
    for (QStringView rest = pattern; !rest.isEmpty();) {
        const auto found = std::ranges::find_if(
            placeholders, [&](const auto& entry) { return rest.startsWith(entry.first); });
        path += found == placeholders.end() ? rest.first(1) : found->second;
        rest = rest.sliced(found == placeholders.end() ? 1 : found->first.size());
    }
    return path;
}

QStringList ExportPlan::paths() const {
    QStringList all;
    for (const ExportTask& task : tasks)
        for (const ExportStep& step : task.steps)
            all << step.paths;
    return all;
}

Result<ExportPlan> planExport(QList<ExportJob> jobs, const QStringList& sources,
                              const Progress& progress) {
    return attempt([&] {
        for (const ExportJob& job : std::as_const(jobs))
            std::ranges::for_each(job.settings.outputs, checkPattern);
        findOutlines(jobs, progress);
        const ExportPlan plan{jobs, tasksOf(jobs)};
        checkClashes(plan, sources, progress);
        return plan;
    });
}

Result<ExportPlan> planExport(const Project& project, const QString& projectPath,
                              const SpriteCache& built, const Progress& progress) {
    QStringList sources = project.sourcePaths();
    if (!projectPath.isEmpty())
        sources << projectPath;
    return planExport(jobsOf(project, built), sources, progress);
}

} // namespace spritemask
