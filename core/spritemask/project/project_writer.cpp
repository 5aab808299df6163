#include <spritemask/project/project_file.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/files.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/options.h>
#include <spritemask/project/spellings.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegion>

namespace spritemask {
namespace {

template <typename T, typename Convert>
QJsonArray arrayOf(const QList<T>& items, const Convert& convert) {
    QJsonArray array;
    for (const T& item : items)
        array << convert(item);
    return array;
}

/// Adds the options that differ from their defaults.
template <typename Owner>
QJsonObject withOptions(QJsonObject json, const QList<Option<Owner>>& options, const Owner& owner) {
    for (const Option<Owner>& option : options) {
        if (!option.isSetIn(owner))
            continue;
        const QString text = option.get(owner);
        json[jsonKeyOf(option.name)] =
            option.form.kind == ValueForm::Kind::Flag ? QJsonValue(text == "true")
            : decimalText(text.toDouble()) == text    ? QJsonValue(text.toDouble())
                                                      : QJsonValue(text);
    }
    return json;
}

/// ".." leads out of the folder that a link points to, not out of the one that holds the link.
QString relativePath(const QString& path, const QDir& folder) {
    if (isOfAnotherSystem(path))
        return path;
    const QFileInfo file(path);
    const QString plain = folder.relativeFilePath(path);
    if (withHomeExpanded(plain) != plain || isOfAnotherSystem(plain))
        return "./" + plain;
    return plain.startsWith("../")
               ? QDir(resolvedPath(folder.path()))
                     .relativeFilePath(QDir(resolvedPath(file.path())).filePath(file.fileName()))
               : plain;
}

QJsonObject sourceJson(const Source& source, const QDir& folder) {
    if (const SourceFiles& files = source.files; !files.isStored()) {
        const QJsonArray paths = arrayOf(
            files.pictures, [&](const QString& path) { return relativePath(path, folder); });
        QJsonObject json = paths.size() == 1 ? QJsonObject{{"path", paths.first()}}
                                             : QJsonObject{{"paths", paths}};
        if (files.maskFrom != SourceFiles::MaskFrom::Nowhere)
            json["mask"] = files.maskFrom == SourceFiles::MaskFrom::File
                               ? relativePath(files.maskPath, folder)
                               : maskText(files);
        return json;
    }
    // The palette is kept if it describes the pixels fully.
    const SourceImage& image = source.image;
    const bool isIndexed =
        !image.indices.isNull() && SourceImage::fromImage(image.indices).pixels == image.pixels;
    return {{"png",
             QString::fromLatin1(encodePng(isIndexed ? image.indices : image.pixels).toBase64())}};
}

QJsonObject touchUpJson(const TouchUp& touchUp) {
    // On one line, or a stroke would take hundreds.
    QStringList points;
    for (const QPoint point : touchUp.points)
        points << pointText(point);
    return {{"effect", effectNames[touchUp.effect]},
            {"shape", shapeNames[touchUp.shape]},
            {"points", points.join(' ')},
            {"size", touchUp.size},
            {"tolerance", touchUp.tolerance},
            {"color", colorName(touchUp.color)}};
}

/// Each as a corner and a size, on one line.
QString rectanglesOutside(const Mask& region) {
    const Mask outside = ~region;
    QRegion merged;
    for (int y = 0; y < outside.height(); ++y)
        outside.forEachRun(y,
                           [&](int begin, int end) { merged += QRect(begin, y, end - begin, 1); });
    QStringList parts;
    for (const QRect& part : merged)
        parts << pointText(part.topLeft()) << pointText({part.width(), part.height()});
    return parts.join(' ');
}

QJsonObject frameJson(const Frame& frame) {
    QJsonObject json{{"x", frame.rect.x()},
                     {"y", frame.rect.y()},
                     {"width", frame.rect.width()},
                     {"height", frame.rect.height()}};
    if (!frame.name.isEmpty())
        json["name"] = frame.name;
    if (frame.milliseconds > 0)
        json["milliseconds"] = frame.milliseconds;
    if (!frame.pivot.isNull())
        json["pivot"] = pointText(frame.pivot);
    if (!frame.nudge.isNull())
        json["nudge"] = pointText(frame.nudge);
    if (frame.row > 0)
        json["row"] = frame.row;
    if (const QString without = rectanglesOutside(frame.region); !without.isEmpty())
        json["without"] = without;
    return json;
}

/// With the option tables made once for the whole file.
class Writer {
public:
    explicit Writer(const QDir& folder) : m_folder(folder) {}

    QJsonObject operator()(const ProjectSprite& sprite) const {
        QJsonObject recipe{{"keys", arrayOf(sprite.recipe.keys, keyName)}};
        if (!sprite.recipe.touchUps.isEmpty())
            recipe["touchUps"] = arrayOf(sprite.recipe.touchUps.toList(), touchUpJson);
        QJsonObject json{{"id", int(sprite.id)},
                         {"name", sprite.name},
                         {"source", sourceJson(sprite.source, m_folder)},
                         {"recipe", withOptions(recipe, m_recipe, sprite.recipe)}};
        if (sprite.slicing)
            json["slicing"] = withOptions({{"frames", slicingNames[Slicing().method]}}, m_slicing,
                                          *sprite.slicing);
        if (!sprite.slicedSize.isEmpty())
            json["slicedSize"] = sizeText(sprite.slicedSize);
        if (sprite.hasOneSize)
            json["oneSize"] = true;
        if (!sprite.frames.isEmpty())
            json["frames"] = arrayOf(sprite.frames, frameJson);
        if (!sprite.animations.isEmpty())
            json["animations"] = arrayOf(sprite.animations, *this);
        if (sprite.sizing != Sizing())
            json["sizing"] = withOptions({}, m_sizing, sprite.sizing);
        return json;
    }

    QJsonObject operator()(const Animation& animation) const {
        QJsonObject json{
            {"name", animation.name},
            {"frames", arrayOf(animation.steps, [](Step step) { return step.frame; })}};
        if (animation.isMirrored)
            json["mirrored"] = true;
        return withOptions(json, m_animation, animation);
    }

    QJsonObject operator()(const Target& target) const {
        QJsonObject json{{"format", outputNames[target.kind]},
                         {"path", relativePath(target.path, m_folder)}};
        if (!target.sprites.isEmpty())
            json["sprites"] = arrayOf(target.sprites, [](SpriteId id) { return int(id); });
        return withOptions(json, m_target, target.options);
    }

private:
    QDir m_folder;
    QList<Option<Recipe>> m_recipe = recipeOptions();
    QList<Option<Slicing>> m_slicing = slicingOptions();
    QList<Option<Animation>> m_animation = animationOptions();
    QList<Option<Sizing>> m_sizing = sizingOptions();
    QList<Option<TargetOptions>> m_target = targetOptions();
};

QJsonObject placementJson(const Placement& placement) {
    QJsonObject json{{"id", int(placement.id)},
                     {"sprite", int(placement.sprite)},
                     {"x", placement.position.x()},
                     {"y", placement.position.y()}};
    if (placement.shown.kind != Shown::Kind::Whole)
        json[placement.shown.kind == Shown::Kind::Frame ? "frame" : "animation"] =
            placement.shown.index;
    if (placement.flip.horizontal)
        json["flipX"] = true;
    if (placement.flip.vertical)
        json["flipY"] = true;
    if (placement.mode != DrawMode::Normal)
        json["mode"] = drawModeNames[placement.mode];
    if (placement.brush != white)
        json["brush"] = colorName(placement.brush);
    return json;
}

QJsonObject sceneJson(const Scene& scene, const QDir& folder) {
    QJsonObject json{{"width", scene.size.width()},
                     {"height", scene.size.height()},
                     {"color", isClear(scene.color) ? "none" : colorName(scene.color)},
                     {"tiled", scene.isTiled},
                     {"gridStep", scene.gridStep},
                     {"snap", scene.snaps},
                     {"placements", arrayOf(scene.placements, placementJson)}};
    if (scene.background)
        json["background"] = sourceJson(*scene.background, folder);
    return json;
}

} // namespace

QByteArray projectToJson(const Project& project, const QDir& folder) {
    const Writer writer(folder);
    const QJsonObject json{{"version", projectVersion},
                           {"sprites", arrayOf(project.sprites, writer)},
                           {"scene", sceneJson(project.scene, folder)},
                           {"targets", arrayOf(project.targets, writer)}};
    // The reader takes a raw replacement character as the sign of a wrong encoding.
    return QJsonDocument(json).toJson().replace("\xef\xbf\xbd", "\\ufffd");
}

} // namespace spritemask
