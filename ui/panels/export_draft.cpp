#include <ui/panels/export_draft.h>

#include <spritemask/export/formats.h>
#include <spritemask/export/job.h>
#include <spritemask/project/options.h>
#include <spritemask/project/spellings.h>

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace spritemask::ui {
namespace {

QString nameOf(const Project& project, const QString& projectPath) {
    if (!projectPath.isEmpty())
        return QFileInfo(projectPath).completeBaseName();
    constexpr int few = 4;
    const ProjectSprite first = project.sprites.value(0, {.name = "scene"});
    return project.sprites.size() <= few || first.source.files.isStored()
               ? first.name
               : QFileInfo(first.source.files.path()).dir().dirName();
}

/// All but the names of animations, which belong to one project.
QList<Option<TargetOptions>> lastingOptions(OutputKind kind) {
    QList<Option<TargetOptions>> options = targetOptions(kind);
    options.removeIf(choosesAnimations);
    return options;
}

/// Returns whether the format was among the last chosen.
bool recall(Target& target) {
    QSettings settings;
    settings.beginGroup("export/" + outputNames[target.kind]);
    const QString extension = settings.value("extension").toString();
    if (!formatOf(target.kind).extensions.contains(extension))
        return false;
    target.path = target.path.section('.', 0, -2) + '.' + extension;
    for (const Option<TargetOptions>& option : lastingOptions(target.kind))
        option.set(target.options, settings.value(option.name, option.get({})).toString());
    return true;
}

} // namespace

ExportDraft::ExportDraft(const Project& project, const QString& projectPath,
                         const QList<SpriteId>& selected, bool showsCutOut)
    : projectName(fileNameFor(nameOf(project, projectPath))), selected(selected) {
    const ProjectSprite* first = project.find(selected.value(0));
    const QString beside = !project.targets.isEmpty()
                               ? project.targets.first().path.section('{', 0, 0) + 'x'
                           : first != nullptr ? first->source.files.path()
                                              : QString();
    folder = beside.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)
                              : QFileInfo(beside).absolutePath();
    addTargetsOf(project);

    const bool hasScene = project.scene.background || !project.scene.placements.isEmpty();
    const auto isOffered = [&](OutputKind kind) {
        return project.targets.isEmpty() && (isOfScene(kind) ? hasScene : first != nullptr);
    };
    QList usual{OutputKind::Mask, OutputKind::Blacked, OutputKind::Composite};
    m_isCharacter =
        first != nullptr && !first->animations.isEmpty() && !first->hasFramesOfItsFile();
    const bool forgetsUsual = m_isCharacter && !QSettings().value("export/wasCharacter").toBool();
    for (const Format& format : formats()) {
        rows << freshRow(format.kind);
        rows.last().isChosen = recall(rows.last().target) && isOffered(format.kind) &&
                               !(forgetsUsual && usual.contains(format.kind));
    }
    if (std::ranges::any_of(rows, &Row::isChosen))
        return;
    if (showsCutOut)
        usual << OutputKind::Alpha;
    for (Row& row : rows)
        row.isChosen =
            isOffered(row.target.kind) && (m_isCharacter ? row.target.kind == OutputKind::Atlas
                                                         : usual.contains(row.target.kind));
}

void ExportDraft::addTargetsOf(const Project& project) {
    // Sprites that have no target yet are exported as the others are.
    QSet<SpriteId> exported;
    for (const Target& target : project.targets)
        exported.unite({target.sprites.begin(), target.sprites.end()});
    QList<SpriteId> newcomers = selected;
    newcomers.removeIf([&](SpriteId id) { return exported.contains(id); });
    for (Target target : project.targets) {
        if (!isOfScene(target.kind) && target.path.contains("{name}") && !newcomers.isEmpty()) {
            target.sprites << newcomers;
            std::ranges::sort(target.sprites);
        }
        target.path = QDir(folder).relativeFilePath(target.path);
        rows << Row{target, true, true};
    }
}

ExportDraft::Row ExportDraft::freshRow(OutputKind kind) const {
    const Format& format = formatOf(kind);
    const bool isShared = isOfScene(kind) || (format.takesSeveralSprites() && selected.size() > 1);
    return {{kind,
             (isShared ? projectName : "{name}") + format.suffix + '.' + format.extensions.first(),
             isOfScene(kind) ? QList<SpriteId>() : selected}};
}

Target ExportDraft::resolved(Target target) const {
    target.path = withHomeExpanded(QDir::fromNativeSeparators(target.path));
    if (!isOfAnotherSystem(target.path))
        target.path = isOfAnotherSystem(folder)
                          ? folder + '/' + target.path
                          : QDir::cleanPath(QDir(folder).absoluteFilePath(target.path));
    return target;
}

QList<Target> ExportDraft::targets() const {
    QList<Target> chosen;
    for (const Row& row : rows)
        if (row.isChosen && (isOfScene(row.target.kind) || !row.target.sprites.isEmpty()))
            chosen << resolved(row.target);
    return chosen;
}

void ExportDraft::remember() const {
    QSettings settings;
    settings.remove("export");
    settings.setValue("export/wasCharacter", m_isCharacter);
    for (const Target& target : targets()) {
        settings.beginGroup("export/" + outputNames[target.kind]);
        const QStringList& extensions = formatOf(target.kind).extensions;
        const QString extension = QFileInfo(target.path).suffix().toLower();
        settings.setValue("extension",
                          extensions.contains(extension) ? extension : extensions.first());
        for (const Option<TargetOptions>& option : lastingOptions(target.kind))
            settings.setValue(option.name, option.get(target.options));
        settings.endGroup();
    }
}

ExportDraft::Split ExportDraft::splitOf(const QString& path) {
    if (path.contains("{frame}"))
        return Split::Frames;
    if (path.contains("{animation}"))
        return Split::Animations;
    return path.contains("{name}") ? Split::Sprites : Split::Nothing;
}

QList<ExportDraft::Split> ExportDraft::splitsFor(OutputKind kind) {
    using enum Split;
    switch (formatOf(kind).holds) {
    case Holds::Picture: return {Sprites, Frames};
    case Holds::Frames: return {Sprites, Animations};
    case Holds::Sprites: return {Nothing, Sprites, Animations};
    case Holds::Tiles: break;
    }
    return {Nothing, Sprites};
}

QString ExportDraft::withSplit(const QString& path, Split split) const {
    const qsizetype start = path.lastIndexOf('/') + 1;
    const qsizetype dot = path.lastIndexOf('.') >= start ? path.lastIndexOf('.') : path.size();
    QString stem = path.sliced(start, dot - start);
    for (const char* placeholder : {"_{frame}", "{frame}", "_{animation}", "{animation}"})
        stem.remove(placeholder);
    if (split == Split::Nothing)
        stem.replace("{name}", projectName);
    else if (!path.contains("{name}"))
        stem = stem.startsWith(projectName) ? "{name}" + stem.sliced(projectName.size())
                                            : "{name}_" + stem;
    if (split == Split::Animations || split == Split::Frames)
        stem += split == Split::Frames ? "_{frame}" : "_{animation}";
    return path.first(start) + stem + path.sliced(dot);
}

} // namespace spritemask::ui
