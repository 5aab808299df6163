#include <spritemask/export/command_line.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/export/plan.h>
#include <spritemask/image/color.h>
#include <spritemask/project/spellings.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace spritemask {
namespace {

bool needsProject(const ProjectSprite& sprite) {
    return sprite.source.path.isEmpty() || !sprite.recipe.touchUps.isEmpty();
}

QStringList keyArguments(const ProjectSprite& sprite) {
    const Recipe& recipe = sprite.recipe;
    QStringList arguments;
    for (const Key& key : recipe.keys)
        arguments << "--key" << keyName(key);
    if (recipe.keys.isEmpty())
        arguments << "--key" << "none";
    if (recipe.tolerance != 0)
        arguments << "--tolerance" << toText(recipe.tolerance);
    if (recipe.outsideOnly)
        arguments << "--outside-only";
    if (recipe.edges != defaultEdges(sprite.source.image))
        arguments << "--edges" << edgesNames[recipe.edges];
    return arguments;
}

std::optional<QStringList> frameArguments(const ProjectSprite& sprite) {
    QStringList arguments;
    if (const auto& slicing = sprite.slicing; slicing && slicing->method == Slicing::Method::Grid)
        arguments << "--frames" << filled("%1x%2", slicing->cell.width(), slicing->cell.height())
                  << "--margin" << toText(slicing->margin.x) << "--spacing"
                  << toText(slicing->spacing.x);
    else if (slicing && !sprite.hasFramesOfItsFile())
        arguments << "--frames" << slicingNames[slicing->method];
    else if (sprite.frames != sprite.source.image.frames)
        return {};
    if (sprite.animations.isEmpty())
        return arguments;

    // The command line makes one animation of all frames, if they are timed or it is given a rate.
    Animation all = Animation::ofAll(sprite.name, sprite.frames.size());
    all.fps = sprite.animations.first().fps;
    if (sprite.animations != QList{all} || (!all.fps && !sprite.hasFramesOfItsFile()))
        return {};
    if (all.fps)
        arguments << "--fps" << QString::number(*all.fps, 'g', QLocale::FloatingPointShortest);
    return arguments;
}

QStringList outputArguments(const ExportSettings& settings) {
    const ExportSettings usual;
    QStringList arguments;
    for (const Output& output : settings.outputs) {
        arguments << "--" + outputNames[output.kind] << displayPath(output.path);
        const Setting setting = formatOf(output.kind).setting;
        if (setting == Setting::InvertMask && settings.invertMask)
            arguments << "--invert-mask";
        if (setting == Setting::NewKey && settings.newKey != usual.newKey)
            arguments << "--new-key" << colorName(settings.newKey);
        if (setting == Setting::Hotspot && settings.hotspot != usual.hotspot)
            arguments << "--hotspot" << filled("%1,%2", settings.hotspot.x(), settings.hotspot.y());
        if (setting == Setting::Padding && settings.padding != usual.padding)
            arguments << "--padding" << toText(settings.padding);
    }
    return arguments;
}

QString shellLine(const QStringList& arguments) {
    static const QRegularExpression plain("^[A-Za-z0-9_.:/@-]+$");
    QString line = "spritemask-cli";
    for (QString argument : arguments) {
#ifdef Q_OS_WIN
        line += ' ' + (plain.match(argument).hasMatch() ? argument : '"' + argument + '"');
#else
        line += ' ' + (plain.match(argument).hasMatch()
                           ? argument
                           : '\'' + argument.replace('\'', "'\\''") + '\'');
#endif
    }
    return line;
}

} // namespace

std::optional<QStringList> exportArguments(const ProjectSprite& sprite) {
    const auto frames = frameArguments(sprite);
    const bool hasNamedFrames = std::ranges::any_of(
        sprite.frames, [](const Frame& frame) { return !frame.name.isEmpty(); });
    if (needsProject(sprite) || !frames || hasNamedFrames ||
        sprite.name != QFileInfo(sprite.source.path).completeBaseName())
        return {};
    return QStringList{"export", displayPath(sprite.source.path)} + keyArguments(sprite) + *frames +
           outputArguments(sprite.exports);
}

std::optional<QStringList> composeArguments(const Project& project) {
    const Scene& scene = project.scene;
    if (!scene.background || scene.background->path.isEmpty() ||
        scene.background->image.size() != scene.size ||
        scene.background->image.transparency != Transparency::None || scene.placements.isEmpty() ||
        scene.exports.outputs.size() != 1 ||
        scene.exports.outputs.first().kind != OutputKind::Composite)
        return {};
    const Placement& first = scene.placements.first();
    const QStringList keys = keyArguments(*project.find(first.sprite));
    QStringList arguments{"compose", displayPath(scene.background->path)};
    for (const Placement& placement : scene.placements) {
        const ProjectSprite& sprite = *project.find(placement.sprite);
        if (needsProject(sprite) || !sprite.source.image.frames.isEmpty() ||
            keyArguments(sprite) != keys ||
            placement !=
                Placement{
                    placement.id, sprite.id, placement.position, {}, {}, first.mode, first.brush})
            return {};
        arguments << filled("%1@%2,%3", displayPath(sprite.source.path), placement.position.x(),
                            placement.position.y());
    }
    if (first.mode != DrawMode::Normal)
        arguments << "--mode" << drawModeNames[first.mode] << "--brush" << colorName(first.brush);
    return arguments + keys + QStringList{"-o", displayPath(scene.exports.outputs.first().path)};
}

QString commandLinesFor(const Project& project, const QString& projectPath) {
    QList<std::optional<QStringList>> calls;
    bool sharesFile = false;
    for (const ProjectSprite& sprite : project.sprites) {
        for (const Output& output : sprite.exports.outputs)
            sharesFile |=
                !calls.isEmpty() && formatOf(output.kind).isPair && !output.path.contains("{name}");
        if (!sprite.exports.outputs.isEmpty())
            calls << exportArguments(sprite);
    }
    if (!project.scene.exports.outputs.isEmpty())
        calls << composeArguments(project);
    QStringList lines;
    for (const auto& call : calls) {
        if (!call || sharesFile)
            return shellLine({"build", displayPath(projectPath)});
        lines << shellLine(*call);
    }
    return lines.join('\n');
}

} // namespace spritemask
