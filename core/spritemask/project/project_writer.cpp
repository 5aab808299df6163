#include <spritemask/project/project_file.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/files.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/spellings.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace spritemask {
namespace {

template <typename T, typename Convert>
QJsonArray arrayOf(const QList<T>& items, const Convert& convert) {
    QJsonArray array;
    for (const T& item : items)
        array << convert(item);
    return array;
}

QString pointText(QPoint point) {
    return filled("%1,%2", point.x(), point.y());
}

/// ".." leads out of the folder that a link points to, not out of the one that holds the link.
QString relativePath(const QString& path, const QDir& folder) {
    const QFileInfo file(path);
    const QString plain = folder.relativeFilePath(path);
    return plain.startsWith("../")
               ? QDir(resolvedPath(folder.path()))
                     .relativeFilePath(QDir(resolvedPath(file.path())).filePath(file.fileName()))
               : plain;
}

QJsonObject sourceJson(const Source& source, const QDir& folder) {
    if (!source.path.isEmpty())
        return {{"path", relativePath(source.path, folder)}};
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

QJsonObject recipeJson(const Recipe& recipe) {
    return {{"keys", arrayOf(recipe.keys, keyName)},
            {"tolerance", recipe.tolerance},
            {"outsideOnly", recipe.outsideOnly},
            {"edges", edgesNames[recipe.edges]},
            {"touchUps", arrayOf(recipe.touchUps.toList(), touchUpJson)}};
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
    return json;
}

QJsonObject animationJson(const Animation& animation) {
    QJsonObject json{{"name", animation.name},
                     {"frames", arrayOf(animation.frames, [](int frame) { return frame; })},
                     {"loops", animation.loops}};
    if (animation.fps)
        json["fps"] = *animation.fps;
    return json;
}

QJsonObject exportJson(const ExportSettings& settings, const QDir& folder) {
    const auto outputJson = [&](const Output& output) {
        return QJsonObject{{"format", outputNames[output.kind]},
                           {"path", relativePath(output.path, folder)}};
    };
    return {{"outputs", arrayOf(settings.outputs, outputJson)},
            {"invertMask", settings.invertMask},
            {"newKey", colorName(settings.newKey)},
            {"hotspot", pointText(settings.hotspot)},
            {"padding", settings.padding}};
}

QJsonObject spriteJson(const ProjectSprite& sprite, const QDir& folder) {
    QJsonObject json{{"id", int(sprite.id)},
                     {"name", sprite.name},
                     {"source", sourceJson(sprite.source, folder)},
                     {"recipe", recipeJson(sprite.recipe)},
                     {"frames", arrayOf(sprite.frames, frameJson)},
                     {"animations", arrayOf(sprite.animations, animationJson)},
                     {"export", exportJson(sprite.exports, folder)}};
    if (const auto& slicing = sprite.slicing)
        json["slicing"] = QJsonObject{{"method", slicingNames[slicing->method]},
                                      {"width", slicing->cell.width()},
                                      {"height", slicing->cell.height()},
                                      {"margin", slicing->margin.x},
                                      {"spacing", slicing->spacing.x}};
    return json;
}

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
                     {"placements", arrayOf(scene.placements, placementJson)},
                     {"export", exportJson(scene.exports, folder)}};
    if (scene.background)
        json["background"] = sourceJson(*scene.background, folder);
    return json;
}

} // namespace

QByteArray projectToJson(const Project& project, const QDir& folder) {
    const QJsonObject json{{"version", projectVersion},
                           {"sprites", arrayOf(project.sprites,
                                               [&](const ProjectSprite& sprite) {
                                                   return spriteJson(sprite, folder);
                                               })},
                           {"scene", sceneJson(project.scene, folder)}};
    // The reader takes a raw replacement character as the sign of a wrong encoding.
    return QJsonDocument(json).toJson().replace("\xef\xbf\xbd", "\\ufffd");
}

} // namespace spritemask
