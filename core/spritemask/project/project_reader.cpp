#include <spritemask/project/project_file.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/json_field.h>
#include <spritemask/project/spellings.h>

namespace spritemask {
namespace {

constexpr int largestId = 1'000'000'000;

template <typename Read>
auto listOf(const JsonField& field, const Read& read) {
    QList<std::invoke_result_t<Read, JsonField>> list;
    for (const JsonField& item : field.items())
        list << read(item);
    return list;
}

QList<QPoint> readPoints(const JsonField& field) {
    QList<QPoint> points;
    const QString text = field.text().simplified().replace(", ", ",");
    for (const QStringView pair : QStringView(text).split(u' ')) {
        const auto coordinate = [&](QStringView digits) {
            bool isNumber = false;
            const int value = digits.toInt(&isNumber);
            if (!isNumber || value < -farthestPosition || value > farthestPosition)
                field.reject(Text::tr("points such as \"3,4 10,12\""));
            return value;
        };
        const qsizetype comma = std::max<qsizetype>(0, pair.indexOf(u','));
        points << QPoint(coordinate(pair.first(comma)), coordinate(pair.mid(comma + 1)));
    }
    return points;
}

QString readPath(const JsonField& field, const QDir& folder) {
    QString path = field.text();
    if (path.isEmpty())
        field.reject(Text::tr("a file's path"));
    // Typed on Windows, unless a file really has that name.
    if (path.contains('\\') && !folder.exists(path))
        path.replace('\\', '/');
    return QDir::cleanPath((path.startsWith("../") ? QDir(resolvedPath(folder.path())) : folder)
                               .absoluteFilePath(path));
}

Source readSource(const JsonField& field, const QDir& folder) {
    field.allow({"path", "png"});
    if (!field["png"].exists())
        return {readPath(field["path"], folder)};
    const auto image = decodeImage(QByteArray::fromBase64(field["png"].text().toLatin1()));
    if (!image)
        field["png"].reject(Text::tr("a picture in Base64"));
    return {{}, *image};
}

Key readKey(const JsonField& field) {
    const auto key = parseKey(field.text());
    if (!key)
        field.reject(Text::tr("a color such as \"#FF00FF\", or \"index:N\""));
    return *key;
}

TouchUp readTouchUp(const JsonField& field) {
    field.allow({"effect", "shape", "points", "size", "tolerance", "color"});
    return {field["effect"].oneOf(effectNames),
            field["shape"].oneOf(shapeNames, TouchUp::Shape::Stroke),
            readPoints(field["points"]),
            field["size"].integer(1, TouchUp::largestSize, 1),
            field["tolerance"].integer(0, 255, 0),
            field["color"].color(black)};
}

Recipe readRecipe(const JsonField& field) {
    field.allow({"keys", "tolerance", "outsideOnly", "edges", "touchUps"});
    Recipe recipe{field["keys"].exists() ? listOf(field["keys"], readKey) : Recipe().keys,
                  field["tolerance"].integer(0, 255, 0), field["outsideOnly"].boolean(),
                  field["edges"].oneOf(edgesNames, Edges::Exact)};
    for (const JsonField& touchUp : field["touchUps"].items())
        recipe.touchUps << readTouchUp(touchUp);
    return recipe;
}

QSize readSize(const JsonField& field, std::optional<QSize> fallback = {}) {
    if (fallback && !field["width"].exists() && !field["height"].exists())
        return *fallback;
    const int width = field["width"].integer(1, maxSide);
    return {width, field["height"].integer(1, int(std::min<qint64>(maxSide, maxPixels / width)))};
}

Frame readFrame(const JsonField& field) {
    field.allow({"x", "y", "width", "height", "name", "milliseconds"});
    return {
        {QPoint(field["x"].integer(0, maxSide), field["y"].integer(0, maxSide)), readSize(field)},
        field["name"].text(QString()),
        field["milliseconds"].integer(0, largestId, 0)};
}

int readIndex(const JsonField& field, qsizetype count) {
    if (count == 0)
        field.reject(Text::tr("left out, as the sprite has none"));
    return field.integer(0, int(count) - 1);
}

Animation readAnimation(const JsonField& field, qsizetype frameCount) {
    field.allow({"name", "frames", "fps", "loops"});
    Animation animation{field["name"].text(), listOf(field["frames"], [=](const JsonField& frame) {
                            return readIndex(frame, frameCount);
                        })};
    if (animation.frames.isEmpty())
        field["frames"].reject(Text::tr("a list of at least one frame"));
    if (field["fps"].exists())
        animation.fps = field["fps"].number(Animation::slowestFps, Animation::fastestFps);
    animation.loops = field["loops"].boolean(true);
    return animation;
}

ExportSettings readExport(const JsonField& field, const QDir& folder, bool ofScene) {
    field.allow({"outputs", "invertMask", "newKey", "hotspot", "padding"});
    const auto readOutput = [&](const JsonField& output) {
        output.allow({"format", "path"});
        const OutputKind kind = output["format"].oneOf(outputNames);
        if (isOfScene(kind) != ofScene)
            output["format"].reject(ofScene ? Text::tr("a format of the scene")
                                            : Text::tr("a format of a sprite"));
        return Output{kind, readPath(output["path"], folder)};
    };
    return {listOf(field["outputs"], readOutput), field["invertMask"].boolean(),
            field["newKey"].color(magenta),
            field["hotspot"].exists() ? readPoints(field["hotspot"]).first() : QPoint(),
            field["padding"].integer(0, ExportSettings::largestPadding, ExportSettings().padding)};
}

ProjectSprite readSprite(const JsonField& field, const QDir& folder) {
    field.allow({"id", "name", "source", "recipe", "slicing", "frames", "animations", "export"});
    ProjectSprite sprite{SpriteId(field["id"].integer(1, largestId)), field["name"].text(),
                         readSource(field["source"], folder), readRecipe(field["recipe"])};
    if (const JsonField slicing = field["slicing"]; slicing.exists()) {
        slicing.allow({"method", "width", "height", "margin", "spacing"});
        sprite.slicing = {slicing["method"].oneOf(slicingNames), readSize(slicing, Slicing().cell),
                          slicing["margin"].integer(0, maxSide, 0),
                          slicing["spacing"].integer(0, maxSide, 0)};
    }
    sprite.frames = listOf(field["frames"], readFrame);
    sprite.animations = listOf(field["animations"], [&](const JsonField& animation) {
        return readAnimation(animation, sprite.frames.size());
    });
    sprite.exports = readExport(field["export"], folder, false);
    return sprite;
}

Placement readPlacement(const JsonField& field, const Project& project) {
    field.allow(
        {"id", "sprite", "x", "y", "frame", "animation", "flipX", "flipY", "mode", "brush"});
    const ProjectSprite* sprite = project.find(SpriteId(field["sprite"].integer(1, largestId)));
    if (sprite == nullptr)
        field["sprite"].reject(Text::tr("the id of a sprite"));
    Shown shown;
    if (field["animation"].exists())
        shown = {Shown::Kind::Animation, readIndex(field["animation"], sprite->animations.size())};
    else if (field["frame"].exists())
        shown = {Shown::Kind::Frame, readIndex(field["frame"], sprite->frames.size())};
    const auto coordinate = [&](const char* key) {
        return field[key].integer(-farthestPosition, farthestPosition);
    };
    return {PlacementId(field["id"].integer(1, largestId, 0)),
            sprite->id,
            {coordinate("x"), coordinate("y")},
            shown,
            {field["flipX"].boolean(), field["flipY"].boolean()},
            field["mode"].oneOf(drawModeNames, DrawMode::Normal),
            field["brush"].color(white)};
}

/// Nothing in the file refers to a placement, so one copied by hand just gets an id of its own.
void makeIdsUnique(QList<Placement>& placements) {
    int last = placements.isEmpty() ? 0 : int(std::ranges::max(placements, {}, &Placement::id).id);
    PlacementIds seen{PlacementId(0)};
    for (Placement& placement : placements) {
        if (seen.contains(placement.id))
            placement.id = PlacementId(++last);
        seen << placement.id;
    }
}

Scene readScene(const JsonField& field, const Project& project, const QDir& folder) {
    field.allow({"width", "height", "color", "background", "tiled", "gridStep", "snap",
                 "placements", "export"});
    Scene scene;
    scene.size = readSize(field, scene.size);
    scene.color = field["color"].text(QString()) == "none" ? 0 : field["color"].color(scene.color);
    if (field["background"].exists())
        scene.background = readSource(field["background"], folder);
    scene.isTiled = field["tiled"].boolean();
    scene.gridStep = field["gridStep"].integer(1, maxSide, scene.gridStep);
    scene.snaps = field["snap"].boolean();
    scene.placements = listOf(field["placements"], [&](const JsonField& placement) {
        return readPlacement(placement, project);
    });
    makeIdsUnique(scene.placements);
    scene.exports = readExport(field["export"], folder, true);
    return scene;
}

} // namespace

Result<Project> projectFromJson(const QByteArray& json, const QDir& folder) {
    return attempt([&] {
        const JsonField root = JsonField::parse(json);
        if (const int version = root["version"].integer(1, largestId); version > projectVersion)
            fail(
                Text::tr(
                    "the project has format version %1 and this SpriteMask reads up to %2; please update SpriteMask"),
                version, projectVersion);
        root.allow({"version", "sprites", "scene"});

        Project project;
        QSet<SpriteId> ids;
        for (const JsonField& field : root["sprites"].items()) {
            project.sprites << readSprite(field, folder);
            if (ids.contains(project.sprites.last().id))
                field["id"].reject(Text::tr("different for each sprite"));
            ids << project.sprites.last().id;
        }
        std::ranges::sort(project.sprites, {}, &ProjectSprite::id);
        project.scene = readScene(root["scene"], project, folder);
        return project;
    });
}

} // namespace spritemask
