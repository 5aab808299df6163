#include <spritemask/export/command_line.h>

#include <spritemask/codec/files.h>
#include <spritemask/image/color.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/project/options.h>
#include <spritemask/project/spellings.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace spritemask {
namespace {

/// Those that differ from what the command line starts with.
template <typename Owner>
QStringList argumentsOf(const QList<Option<Owner>>& options, const Owner& owner,
                        const Owner& usual = {}) {
    QStringList arguments;
    for (const Option<Owner>& option : options) {
        if (option.get(owner) == option.get(usual))
            continue;
        arguments << "--" + option.name;
        if (option.form.kind != ValueForm::Kind::Flag)
            arguments << option.get(owner);
    }
    return arguments;
}

bool needsProject(const ProjectSprite& sprite) {
    return sprite.source.files.pictures.size() != 1 || !sprite.recipe.touchUps.isEmpty();
}

QStringList keyArguments(const ProjectSprite& sprite) {
    const Recipe& recipe = sprite.recipe;
    QStringList arguments;
    for (const Key& key : recipe.keys)
        arguments << "--key" << keyName(key).remove('#');
    if (recipe.keys.isEmpty())
        arguments << "--key" << "none";
    if (const QString mask = maskText(sprite.source.files); !mask.isEmpty())
        arguments << "--with-mask" << displayPath(mask);
    return arguments + argumentsOf(recipeOptions(), recipe, {.edges = Edges::Auto});
}

std::optional<QStringList> frameArguments(const ProjectSprite& sprite) {
    const auto isHandMade = [](const Frame& frame) {
        return !frame.name.isEmpty() || !frame.nudge.isNull();
    };
    if (!sprite.slicing || std::ranges::any_of(sprite.frames, isHandMade))
        return sprite.frames.isEmpty() && sprite.source.image.frames.isEmpty()
                   ? std::optional(QStringList())
                   : std::nullopt;
    const Slicing& slicing = *sprite.slicing;
    QStringList arguments = argumentsOf(slicingOptions(), slicing, {Slicing::Method::File});
    // Islands share a canvas when an alignment is named, and only then.
    if (slicing.method == Slicing::Method::Islands &&
        sprite.hasOneSize != (slicing.align != Align::Auto)) {
        if (!sprite.hasOneSize)
            return {};
        arguments << "--align" << alignNames[slicing.align];
    }
    return arguments;
}

/// The command line makes one animation of all frames or one of each row, and plays them all alike.
std::optional<QStringList> animationArguments(const ProjectSprite& sprite) {
    if (sprite.animations.isEmpty())
        return sprite.hasFramesOfItsFile() ? std::nullopt : std::optional(QStringList());
    const QList<Option<Animation>> options = animationOptions();
    const auto areAllOf = [&](QList<Animation> made) {
        for (Animation& animation : made)
            for (const Option<Animation>& option : options)
                option.set(animation, option.get(sprite.animations.first()));
        return made == sprite.animations;
    };
    const Animation usual{
        .name = {}, .steps = {}, .loop = sprite.source.image.playsOnce ? Loop::Once : Loop::Repeat};
    QStringList playing = argumentsOf(options, sprite.animations.first(), usual);
    if (areAllOf({Animation::ofAll(sprite.name, sprite.frames.size())}) &&
        (sprite.hasFramesOfItsFile() || !playing.isEmpty()))
        return playing;
    QStringList names;
    for (const Animation& animation : sprite.animations)
        names << animation.name;
    if (names.join(QString()).contains(',') ||
        !areAllOf(animationsOfRows(sprite.frames, Mask(sprite.source.image.size(), true), names)))
        return {};
    return QStringList{"--row-names", names.join(',')} + playing;
}

std::optional<QStringList> spriteArguments(const ProjectSprite& sprite) {
    const auto frames = frameArguments(sprite);
    const auto animations = animationArguments(sprite);
    if (needsProject(sprite) || !frames || !animations ||
        sprite.name != QFileInfo(sprite.source.files.path()).completeBaseName())
        return {};
    return keyArguments(sprite) + *frames + *animations +
           argumentsOf(sizingOptions(), sprite.sizing);
}

std::optional<QStringList> composeCall(const Project& project, const Target& target) {
    const Scene& scene = project.scene;
    if (target.kind != OutputKind::Composite || !scene.background ||
        scene.background->files.all().size() != 1 || scene.background->image.size() != scene.size ||
        scene.background->image.transparency != Transparency::None || scene.placements.isEmpty())
        return {};
    const Placement& first = scene.placements.first();
    const QStringList keys = keyArguments(*project.find(first.sprite));
    QStringList arguments{"compose", displayPath(scene.background->files.path())};
    for (const Placement& placement : scene.placements) {
        const ProjectSprite& sprite = *project.find(placement.sprite);
        if (needsProject(sprite) || !sprite.source.image.frames.isEmpty() ||
            sprite.sizing != Sizing() || keyArguments(sprite) != keys ||
            placement !=
                Placement{
                    placement.id, sprite.id, placement.position, {}, {}, first.mode, first.brush})
            return {};
        arguments << filled("%1@%2,%3", displayPath(sprite.source.files.path()),
                            placement.position.x(), placement.position.y());
    }
    if (first.mode != DrawMode::Normal)
        arguments << "--mode" << drawModeNames[first.mode] << "--brush"
                  << colorName(first.brush).remove('#');
    return arguments + keys + QStringList{"-o", displayPath(target.path)};
}

/// The start of an export call for each set of a target's sprites that are treated alike.
std::optional<QList<QStringList>> inputsOf(const Project& project, const Target& target) {
    QList<QStringList> settings;
    QList<QStringList> calls;
    for (const SpriteId id : target.sprites) {
        const auto arguments = spriteArguments(*project.find(id));
        if (!arguments)
            return {};
        if (!settings.contains(*arguments)) {
            settings << *arguments;
            calls << QStringList{"export"};
        }
        calls[settings.indexOf(*arguments)] << displayPath(project.find(id)->source.files.path());
    }
    if (calls.size() > 1 && !target.path.contains("{name}"))
        return {};
    for (qsizetype i = 0; i < calls.size(); ++i)
        calls[i] << settings[i];
    return calls;
}

QString shellLine(const QStringList& arguments) {
    static const QRegularExpression plain("^[A-Za-z0-9_.:/@-]+$");
    QString line = "spritemask-cli";
    for (QString argument : arguments) {
#ifdef Q_OS_WIN
        // PowerShell expands a $ between double quotes. The program drops the single quotes that
        // cmd leaves, but cmd would split at a space between them.
        const QChar quote = argument.contains('$') && !argument.contains(' ') ? u'\'' : u'"';
        line += ' ' + (plain.match(argument).hasMatch() ? argument : quote + argument + quote);
#else
        line += ' ' + (plain.match(argument).hasMatch()
                           ? argument
                           : '\'' + argument.replace('\'', "'\\''") + '\'');
#endif
    }
    return line;
}

} // namespace

std::optional<QList<QStringList>> callsFor(const Project& project) {
    // An option holds for all of a call's outputs, so only those without any can join another's.
    QList<QStringList> calls;
    QHash<QStringList, qsizetype> plainCalls;
    for (const Target& target : project.targets) {
        if (isOfScene(target.kind)) {
            const auto call = composeCall(project, target);
            if (!call)
                return {};
            calls << *call;
            continue;
        }
        const auto starts = inputsOf(project, target);
        if (!starts)
            return {};
        const QStringList options = argumentsOf(targetOptions(target.kind), target.options);
        for (const QStringList& start : *starts) {
            const qsizetype place =
                options.isEmpty() ? plainCalls.value(start, calls.size()) : calls.size();
            if (options.isEmpty())
                plainCalls[start] = place;
            if (place == calls.size())
                calls << start;
            calls[place] << "--" + outputNames[target.kind] << displayPath(target.path) << options;
        }
    }
    return calls;
}

QString commandLinesFor(const Project& project, const QString& projectPath) {
    QStringList lines;
    for (const QStringList& call :
         callsFor(project).value_or(QList<QStringList>{{"build", displayPath(projectPath)}}))
        lines << shellLine(call);
    return lines.join('\n');
}

} // namespace spritemask
