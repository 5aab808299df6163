#include "commands.h"
#include "request.h"

#include <spritemask/base/fail.h>
#include <spritemask/export/formats.h>
#include <spritemask/project/options.h>
#include <spritemask/project/spellings.h>

#include <QFileInfo>

namespace spritemask::cli {
namespace {

QList<Target> targetsOf(const Arguments& arguments) {
    QList<Target> targets;
    for (const Format& format : formats()) {
        // Each gets only its own, as it would in a project.
        TargetOptions own;
        arguments.apply(targetOptions(format.kind), own);
        for (const QString& path :
             isOfScene(format.kind) ? QStringList() : arguments.values(outputNames[format.kind]))
            targets << Target{format.kind, withHomeExpanded(path), {}, own};
    }
    if (targets.isEmpty())
        fail(Text::tr("name at least one output, such as --alpha out.png or --mask mask.bmp"));
    return targets;
}

bool showsMotion(const Target& target) {
    return QList{OutputKind::Godot, OutputKind::Sheet, OutputKind::Animation}.contains(target.kind);
}

ExitStatus run(const Arguments& arguments) {
    const QStringList paths = arguments.inputs();
    if (paths.isEmpty())
        fail(Text::tr("name at least one picture or folder"));
    QList<Target> targets = targetsOf(arguments);
    const bool isBatch = paths.size() > 1 || QFileInfo(paths.first()).isDir();
    const SpriteRequest request(arguments, isBatch ? KeyRequest::Unmatched::Note
                                                   : KeyRequest::Unmatched::Error);

    const bool expectsFrames = !isBatch && std::ranges::any_of(targets, showsMotion);

    const Inputs inputs = collectInputs(paths, targets);
    note(inputs.notes);
    QList<ExportJob> jobs;
    QStringList sources;
    for (const Input& input : request.sources().withoutMasks(inputs.pictures)) {
        const auto load = [&request, input, expectsFrames](const Progress& progress) {
            Subject subject = request.load(input, progress).subject;
            if (expectsFrames && subject.frames.isEmpty())
                subject.notes << filled(
                    Text::tr("%1: the whole picture is one frame; --frames auto cuts up a sheet"),
                    displayPath(input.path));
            // Only a palette is exported from the source itself, and a cleaned picture is as large
            // again.
            if (subject.source.indices.isNull())
                subject.source = {};
            return subject;
        };
        jobs << ExportJob{SpriteId(jobs.size() + 1), input.name, load};
        sources << request.sources().filesOf(input).all();
    }
    if (jobs.isEmpty())
        return reportNoPictures(paths, inputs.problems);
    const qsizetype readable = jobs.size();
    // What could not be looked into fails like any other input, and so does an atlas that lacks it.
    for (const QString& problem : inputs.problems)
        jobs << ExportJob{SpriteId(jobs.size() + 1), anyPart + toText(jobs.size()),
                          [problem](const Progress&) -> Subject { throw Error(problem); }};
    for (Target& target : targets) {
        const bool takesAll =
            target.path.contains("{name}") || formatOf(target.kind).takesSeveralSprites();
        for (const ExportJob& job : jobs.first(takesAll ? jobs.size() : readable))
            target.sprites << job.id;
    }
    const ExportPlan plan = *planExport(jobs, targets, sources);
    if (plan.jobs.size() < jobs.size())
        complain(inputs.problems);
    return std::max(runAndReport(plan, arguments, isBatch),
                    inputs.problems.isEmpty() ? ExitStatus::Done : ExitStatus::InputFailed);
}

} // namespace

ExitStatus reportNoPictures(const QStringList& folders, const QStringList& problems) {
    complain(problems +
             QStringList{filled(Text::tr("there are no pictures in %1"), folders.join(", "))});
    return ExitStatus::InputFailed;
}

ExitStatus runAndReport(ExportPlan plan, const Arguments& arguments, bool summarizes) {
    plan.isForced = arguments.has("force");
    if (!plan.isForced && !plan.foreignFiles.isEmpty()) {
        for (const QString& path : std::as_const(plan.foreignFiles))
            complain(
                {filled(Text::tr("%1: SpriteMask did not write this file, or it was edited since"),
                        displayPath(path))});
        complain({Text::tr(
            "nothing was written; choose other names, or add --force to replace those files")});
        return ExitStatus::WrongCall;
    }
    Result<ExportReport> report;
    withProgressBar([&](const Progress& progress) { report = runExport(plan, progress); });
    if (!report) {
        complain({report.error().message});
        return ExitStatus::InputFailed;
    }
    note(report->notes);
    if (!report->removed.isEmpty())
        note({filled(
            Text::tr("files of an earlier export that are no longer needed were removed: %1"),
            report->removed.size())});
    complain(report->errors);
    if (summarizes)
        say(filled(Text::tr("%1 of %2 done, %3 failed; files written: %4"),
                   plan.jobs.size() - report->failedJobs, plan.jobs.size(), report->failedJobs,
                   report->written.size()));
    return report->errors.isEmpty() ? ExitStatus::Done : ExitStatus::InputFailed;
}

Command exportCommand() {
    return {"export",
            Text::tr("INPUT... [options] OUTPUT..."),
            Text::tr("Key pictures, or folders of them, and write the results."),
            {keyGroup(), frameGroup(), sizingGroup(), outputGroup(), outputSettingsGroup()},
            {"export car.bmp --mask car_mask.bmp --blacked car_blacked.bmp",
             "export art/ --key auto --alpha \"out/{name}.png\"",
             "export bird.bmp --frames auto --fps 8 --atlas bird_atlas.png",
             "export hero.png --frames auto --row-names idle,walk,jump --godot hero.tres"},
            run};
}

} // namespace spritemask::cli
