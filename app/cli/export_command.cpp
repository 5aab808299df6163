#include "commands.h"
#include "request.h"

#include <spritemask/base/fail.h>

#include <QFileInfo>

namespace spritemask::cli {
namespace {

ExportSettings settingsOf(const Arguments& arguments) {
    ExportSettings settings;
    for (const Format& format : formats())
        if (!isOfScene(format.kind))
            for (const QString& path : arguments.values(outputNames[format.kind]))
                settings.outputs << Output{format.kind, path};
    if (settings.outputs.isEmpty())
        fail(Text::tr("name at least one output, such as --alpha out.png or --mask mask.bmp"));
    settings.invertMask = arguments.has("invert-mask");
    settings.newKey = arguments.color("new-key").value_or(settings.newKey);
    settings.hotspot = arguments
                           .value("hotspot", "X,Y (0-255)",
                                  [](const QString& text) {
                                      const auto point = parsePoint(text);
                                      return point && QRect(0, 0, 256, 256).contains(*point)
                                                 ? point
                                                 : std::nullopt;
                                  })
                           .value_or(settings.hotspot);
    settings.padding =
        arguments.integer("padding", 0, ExportSettings::largestPadding).value_or(settings.padding);
    return settings;
}

ExitStatus run(const Arguments& arguments) {
    const QStringList paths = arguments.operands();
    if (paths.isEmpty())
        fail(Text::tr("name at least one picture or folder"));
    const ExportSettings settings = settingsOf(arguments);
    const bool isBatch = paths.size() > 1 || QFileInfo(paths.first()).isDir();
    const SpriteRequest request(arguments, isBatch ? KeyRequest::Unmatched::Note
                                                   : KeyRequest::Unmatched::Error);

    QList<ExportJob> jobs;
    QStringList sources;
    for (const Input& input : collectInputs(paths, settings.outputs)) {
        jobs << ExportJob{input.name, settings, [&request, input](const Progress& progress) {
                              Subject subject = request.load(input, progress);
                              // Only a palette is exported from the source itself, and a cleaned
                              // picture is as large again.
                              if (subject.source.indices.isNull())
                                  subject.source = {};
                              return subject;
                          }};
        sources << input.path;
    }
    if (jobs.isEmpty())
        return reportNoPictures(paths);
    return runAndReport(*planExport(jobs, sources), isBatch);
}

} // namespace

ExitStatus reportNoPictures(const QStringList& folders) {
    complain({filled(Text::tr("there are no pictures in %1"), folders.join(", "))});
    return ExitStatus::InputFailed;
}

ExitStatus runAndReport(const ExportPlan& plan, bool summarizes) {
    Result<ExportReport> report;
    withProgressBar([&](const Progress& progress) { report = runExport(plan, progress); });
    if (!report) {
        complain({report.error().message});
        return ExitStatus::InputFailed;
    }
    note(report->notes);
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
            {keyOptions(), frameOptions(), outputOptions(), outputSettings()},
            {"export car.bmp --mask car_mask.bmp --blacked car_blacked.bmp",
             "export art/ --key auto --alpha 'out/{name}.png'",
             "export bird.bmp --frames auto --fps 8 --atlas bird_atlas.png"},
            run};
}

} // namespace spritemask::cli
