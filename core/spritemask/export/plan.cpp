#include <spritemask/export/plan.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/export/mark.h>
#include <spritemask/export/steps.h>
#include <spritemask/project/numbered.h>

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>
#include <spritemask/codec/file_system.h>

namespace spritemask {
namespace {

void checkPattern(const Target& target) {
    // A folder that exists may well have braces in its name.
    static const QRegularExpression placeholder(R"(\{\w*\})");
    QString unknown = expandPath(target.path, {"a", "a", "a", "a"});
    for (qsizetype slash = unknown.lastIndexOf('/'); slash > 0;
         slash = unknown.lastIndexOf('/', slash - 1)) {
        if (QFileInfo::exists(unknown.first(slash))) {
            unknown.remove(0, slash);
            break;
        }
    }
    if (unknown.contains(placeholder))
        fail(Text::tr("%1: the placeholders are {name}, {frame}, {animation} and {count}"),
             target.path);
    formatOf(target.kind).pathsFor(target.path, target.options);
    checkUsablePath(target.path).check();
}

/// The jobs that share a target's files, for each set of files.
QList<QList<int>> groupsOf(const Target& target, const QList<int>& members,
                           const QList<ExportJob>& jobs) {
    const Format& format = formatOf(target.kind);
    const bool isPerName = target.path.contains("{name}") || target.path.contains("{frame}");
    if (!isPerName && format.takesSeveralSprites() && !target.path.contains("{animation}"))
        return {members};
    QList<QList<int>> groups;
    QHash<QString, qsizetype> places;
    for (const int job : members) {
        const auto series = isPerName || format.numbered() == Numbered::Apart
                                ? std::nullopt
                                : seriesOf(jobs[job].name);
        const qsizetype place = series ? places.value(*series, groups.size()) : groups.size();
        if (series)
            places[*series] = place;
        groups.resize(std::max(groups.size(), place + 1));
        groups[place] << job;
    }
    return groups;
}

/// Loads the jobs whose paths depend on their frames. One that fails keeps its error for the run.
void findOutlines(QList<ExportJob>& jobs, const QList<int>& wanted, const Progress& progress) {
    const std::span all(jobs.data(), std::size_t(jobs.size()));
    parallelFor(
        int(wanted.size()),
        [&](int index) {
            ExportJob& job = all[wanted[index]];
            if (job.outline)
                return;
            const auto subject = attempt([&] { return job.load(progress.silent()); });
            if (!subject || wanted.size() == 1)
                job.load = [subject](const Progress&) { return *subject; };
            if (subject)
                job.outline = subject->outline();
        },
        progress.silent());
}

ExportPlan planOf(const QList<ExportJob>& jobs, const QList<Target>& targets,
                  const Progress& progress) {
    QHash<SpriteId, const ExportJob*> byId;
    for (const ExportJob& job : jobs)
        byId[job.id] = &job;
    ExportPlan plan;
    QHash<SpriteId, int> places;
    QList<QList<int>> members;
    QSet<int> outlined;
    for (const Target& target : targets) {
        members.emplaceBack();
        for (const SpriteId id : isOfScene(target.kind) ? QList{sceneId} : target.sprites) {
            if (!byId.contains(id))
                fail(Text::tr("%1: there is no sprite with the id %2"), target.path, int(id));
            if (!places.contains(id)) {
                places[id] = int(plan.jobs.size());
                plan.jobs << *byId[id];
            }
            members.last() << places[id];
            if (needsOutline(target))
                outlined << places[id];
        }
    }
    findOutlines(plan.jobs, outlined.values(), progress);

    std::map<std::vector<int>, qsizetype> taskOfJobs;
    for (qsizetype i = 0; i < targets.size(); ++i) {
        for (const QList<int>& group : members[i].isEmpty()
                                           ? QList<QList<int>>()
                                           : groupsOf(targets[i], members[i], plan.jobs)) {
            progress.report(0, 0);
            const auto [task, isNew] =
                taskOfJobs.try_emplace({group.begin(), group.end()}, plan.tasks.size());
            if (isNew)
                plan.tasks << ExportTask{group};
            QList<const ExportJob*> together;
            for (const int job : group)
                together << &plan.jobs.at(job);
            plan.tasks[task->second].steps << stepsOf(targets[i], together);
        }
    }
    return plan;
}

void spareSources(ExportPlan& plan) {
    std::optional<std::set<FileIdentity>> sources;
    for (ExportTask& task : plan.tasks) {
        for (ExportStep& step : task.steps) {
            if (step.kind != OutputKind::Godot)
                continue;
            if (!sources)
                sources.emplace(plan.sources.cbegin(), plan.sources.cend());
            if (sources->contains(FileIdentity(step.paths.last())))
                step.paths.last() = pathBesideSource(step.paths.last());
        }
    }
}

/// The further pages that could meet another file. Finding them costs the whole atlas, so it is
/// done only where a file is named like one.
QStringList pagesAtStake(const ExportPlan& plan, const QStringList& planned,
                         const Progress& progress) {
    static const QRegularExpression pageNumber(R"(-\d+\.\w+$)");
    QSet<QString> stems;
    QSet<QString> listed;
    const auto note = [&](const QFileInfo& file) {
        if (const QString path = file.absoluteFilePath(); path.contains(pageNumber))
            stems << QString(path).remove(pageNumber).toCaseFolded();
    };
    QStringList pages;
    for (const ExportTask& task : plan.tasks) {
        for (const ExportStep& step : task.steps) {
            if (!formatOf(step.kind).hasPages)
                continue;
            if (listed.isEmpty())
                for (const QString& path : planned)
                    note(QFileInfo(path));
            const QFileInfo first(step.paths[step.kind == OutputKind::Godot ? 1 : 0]);
            if (!listed.contains(first.absolutePath()))
                for (const QFileInfo& file :
                     first.dir().entryInfoList({"*-*"}, QDir::Files | QDir::System, QDir::Unsorted))
                    if (!markOf(file.filePath()))
                        note(file);
            listed << first.absolutePath();
            if (!stems.contains(
                    first.absoluteDir().filePath(first.completeBaseName()).toCaseFolded()))
                continue;
            // One that fails here will fail again, and be reported, when it is run.
            if (const auto encoded =
                    attempt([&] { return encodeAlone(plan, task, step, progress.silent()); }))
                for (const OutputFile& page : encoded->pages)
                    pages << page.path;
        }
    }
    return pages;
}

void checkClashes(const QStringList& paths, const QStringList& sources, const Progress& progress) {
    const std::set<FileIdentity> inputs(sources.begin(), sources.end());
    std::set<FileIdentity> outputs;
    QSet<QString> folded;
    for (const QString& path : paths) {
        progress.report(0, 0);
        const FileIdentity file(path);
        if (inputs.contains(file))
            throw sourceInTheWay(path);
        const QString anyCase = QFileInfo(path).absoluteFilePath().toCaseFolded();
        const bool clashesByCase = folded.contains(anyCase) && foldsCase(path);
        folded << anyCase;
        if (!outputs.insert(file).second || clashesByCase)
            fail(
                Text::tr(
                    "%1 would be written twice; give each output a path of its own, with {name} and {frame} if need be"),
                displayPath(path));
    }
}

QStringList foreignAmong(const QStringList& paths, const Progress& progress) {
    std::vector<QString> foreign(paths.size());
    parallelFor(
        int(paths.size()),
        [&](int i) {
            // As in missing/../art.bmp, a file may come into reach once its folders are made.
            const QString path = paths[i].contains("..") ? resolvedPath(paths[i]) : paths[i];
            if (QFileInfo(path).isFile() && !markOf(path))
                foreign[i] = paths[i];
        },
        progress.silent());
    std::erase(foreign, QString());
    return {foreign.begin(), foreign.end()};
}

} // namespace

QString expandPath(const QString& pattern, const PathParts& parts) {
    const std::array<std::pair<QStringView, const QString&>, 4> placeholders{
        {{u"{name}", parts.name},
         {u"{frame}", parts.frame},
         {u"{animation}", parts.animation},
         {u"{count}", parts.count}}};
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

Result<ExportPlan> planExport(const QList<ExportJob>& jobs, const QList<Target>& targets,
                              const QStringList& sources, const Progress& progress) {
    return attempt([&] {
        std::ranges::for_each(targets, checkPattern);
        ExportPlan plan = planOf(jobs, targets, progress);
        plan.sources = sources;
        spareSources(plan);
        QStringList paths = plan.paths();
        paths << pagesAtStake(plan, paths + sources, progress);
        checkClashes(paths, sources, progress);
        plan.foreignFiles = foreignAmong(paths, progress);
        return plan;
    });
}

Result<ExportPlan> planExport(const Project& project, const QString& projectPath,
                              const SpriteCache& built, const Progress& progress) {
    QStringList sources = project.sourcePaths();
    if (!projectPath.isEmpty())
        sources << projectPath;
    return planExport(jobsOf(project, built), project.targets, sources, progress);
}

} // namespace spritemask
