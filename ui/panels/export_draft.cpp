#include <ui/panels/export_draft.h>

#include <spritemask/export/job.h>

#include <QDir>
#include <QStandardPaths>

namespace spritemask::ui {
namespace {

ExportSettings lastSettings(const Project& project, const ProjectSprite& sprite) {
    if (!sprite.exports.outputs.isEmpty())
        return sprite.exports;
    for (const ProjectSprite& other : project.sprites) {
        const auto namesSprite = [](const Output& output) {
            return output.path.contains("{name}");
        };
        if (!other.exports.outputs.isEmpty() &&
            std::ranges::all_of(other.exports.outputs, namesSprite))
            return other.exports;
    }
    return sprite.exports;
}

} // namespace

ExportDraft::ExportDraft(const Project& project, SpriteId current, bool showsCutOut)
    : sprite(current) {
    const ProjectSprite chosen =
        project.find(current) != nullptr ? *project.find(current) : ProjectSprite{.name = "scene"};
    settings = lastSettings(project, chosen);
    const QList<Output> outputs = settings.outputs + project.scene.exports.outputs;
    const QString beside =
        outputs.isEmpty() ? chosen.source.path : outputs.first().path.section('{', 0, 0) + 'x';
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
    for (const Output& output : outputs) {
        if (choices[output.kind].isChosen)
            further << output;
        else
            choices[output.kind] = {true, QDir(folder).relativeFilePath(output.path)};
    }
}

void ExportDraft::applyTo(Project& project) const {
    ExportSettings ofSprite = settings;
    ofSprite.outputs.clear();
    project.scene.exports.outputs.clear();
    for (const auto& [kind, choice] : choices)
        if (choice.isChosen)
            (isOfScene(kind) ? project.scene.exports : ofSprite).outputs
                << Output{kind, QDir::cleanPath(QDir(folder).absoluteFilePath(choice.file))};
    for (const Output& output : further)
        if (choices.at(output.kind).isChosen)
            (isOfScene(output.kind) ? project.scene.exports : ofSprite).outputs << output;
    for (ProjectSprite& each : project.sprites)
        if (isForAllSprites || each.id == sprite)
            each.exports = ofSprite;
}

Project ExportDraft::alone(Project project) const {
    for (ProjectSprite& each : project.sprites)
        each.exports = {};
    applyTo(project);
    return project;
}

} // namespace spritemask::ui
