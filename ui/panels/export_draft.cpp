#include <ui/panels/export_draft.h>

#include <spritemask/export/job.h>
#include <spritemask/project/options.h>

#include <QDir>
#include <QStandardPaths>

namespace spritemask::ui {
namespace {

QList<Target> lastTargets(const Project& project, SpriteId sprite) {
    QList<Target> own, ofOthers, ofScene;
    for (const Target& target : project.targets) {
        if (isOfScene(target.kind))
            ofScene << target;
        else if (target.sprites.contains(sprite))
            own << target;
        else if (target.path.contains("{name}"))
            ofOthers << target;
    }
    return (own.isEmpty() ? ofOthers : own) + ofScene;
}

void copyOptions(OutputKind kind, const TargetOptions& from, TargetOptions& to) {
    for (const Option<TargetOptions>& option : targetOptions(kind))
        option.set(to, option.get(from));
}

} // namespace

ExportDraft::ExportDraft(const Project& project, SpriteId current, bool showsCutOut)
    : sprite(current) {
    const ProjectSprite chosen =
        project.find(current) != nullptr ? *project.find(current) : ProjectSprite{.name = "scene"};
    const QList<Target> outputs = lastTargets(project, current);
    const QString beside = outputs.isEmpty() ? chosen.source.files.path()
                                             : outputs.first().path.section('{', 0, 0) + 'x';
    folder = beside.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)
                              : QFileInfo(beside).absolutePath();

    for (const Format& format : formats()) {
        const bool isUsual = format.kind == OutputKind::Mask ||
                             format.kind == OutputKind::Blacked ||
                             format.kind == OutputKind::Composite ||
                             (format.kind == OutputKind::Alpha && showsCutOut);
        choices[format.kind] = {outputs.isEmpty() && isUsual,
                                (isOfScene(format.kind) ? fileNameFor(chosen.name) : "{name}") +
                                    format.suffix + '.' + format.extensions.first()};
    }
    for (const Target& target : outputs) {
        if (choices[target.kind].isChosen) {
            further << target;
            continue;
        }
        choices[target.kind] = {true, QDir(folder).relativeFilePath(target.path)};
        copyOptions(target.kind, target.options, options);
    }
}

void ExportDraft::applyTo(Project& project) const {
    QList<SpriteId> ids;
    for (const ProjectSprite& each : std::as_const(project.sprites))
        if (isForAllSprites || each.id == sprite)
            ids << each.id;
    for (Target& target : project.targets)
        target.sprites.removeIf([&](SpriteId id) { return isForAllSprites || id == sprite; });
    project.targets.removeIf([](const Target& target) { return target.sprites.isEmpty(); });

    const auto add = [&](Target target) {
        target.sprites = isOfScene(target.kind) ? QList<SpriteId>() : ids;
        const auto same = std::ranges::find_if(project.targets, [&](const Target& other) {
            return other.kind == target.kind && other.path == target.path &&
                   other.options == target.options;
        });
        if (same != project.targets.end()) {
            same->sprites << target.sprites;
            std::ranges::sort(same->sprites);
        } else if (isOfScene(target.kind) || !ids.isEmpty()) {
            project.targets << target;
        }
    };
    for (const auto& [kind, choice] : choices) {
        Target target{kind, QDir::cleanPath(QDir(folder).absoluteFilePath(choice.file))};
        copyOptions(kind, options, target.options);
        if (choice.isChosen)
            add(target);
    }
    for (const Target& target : further)
        if (choices.at(target.kind).isChosen)
            add(target);
}

Project ExportDraft::alone(Project project) const {
    project.targets = {};
    applyTo(project);
    return project;
}

} // namespace spritemask::ui
