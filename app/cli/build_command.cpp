#include "commands.h"

#include <spritemask/base/fail.h>
#include <spritemask/codec/file_watcher.h>
#include <spritemask/project/project_file.h>

namespace spritemask::cli {
namespace {

/// Tells `onLoaded` of the project's sources before exporting, so that no change is missed.
ExitStatus build(const Arguments& arguments,
                 const std::function<void(const QStringList&)>& onLoaded) {
    const QString path = arguments.operands().first();
    const auto loaded = loadProject(path);
    if (!loaded) {
        complain({loaded.error().message});
        return ExitStatus::InputFailed;
    }
    onLoaded(loaded->project.sourcePaths());
    complain(loaded->problems);
    const auto plan = planExport(loaded->project, path);
    if (!plan) {
        complain({plan.error().message});
        return ExitStatus::WrongCall;
    }
    if (plan->jobs.isEmpty())
        note({filled(Text::tr("%1 has no exports yet; export once in the editor, then save"),
                     path)});
    return std::max(runAndReport(*plan, arguments, true),
                    loaded->problems.isEmpty() ? ExitStatus::Done : ExitStatus::InputFailed);
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.operands().size() != 1)
        fail(Text::tr("name one .spritemask file"));
    const QString path = arguments.operands().first();
    if (!arguments.has("watch"))
        return build(arguments, [](const QStringList&) {});

    FileWatcher watcher;
    const auto rebuild = [&] {
        build(arguments,
              [&](const QStringList& sources) { watcher.watch(sources + QStringList{path}); });
        say(Text::tr("Watching for changes. Press Ctrl+C to stop."));
    };
    watcher.onChange = [&](const QStringList&) { rebuild(); };
    watcher.watch({path});
    rebuild();
    return ExitStatus(QCoreApplication::exec());
}

} // namespace

Command buildCommand() {
    const OptionGroup own{
        Text::tr("Options"),
        {{"watch",
          Text::tr("Keep running, and export again when the project or a source changes.")},
         forceOption()}};
    return {"build",
            Text::tr("PROJECT [--watch]"),
            Text::tr("Redo the exports that a project was saved with."),
            {own},
            {"build sample.spritemask"},
            run};
}

} // namespace spritemask::cli
