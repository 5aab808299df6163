#include <spritemask/project/project_file.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/json_field.h>
#include <spritemask/project/migration.h>
#include <spritemask/project/options.h>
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

/// Reads the members of an object that are options, and refuses any other but `own`.
template <typename Owner>
void readOptions(const JsonField& field, const QList<Option<Owner>>& options, QStringList own,
                 Owner& owner) {
    for (const Option<Owner>& option : options) {
        own << jsonKeyOf(option.name);
        if (const JsonField value = field[own.last()];
            value.exists() && !option.set(owner, value.spelling()))
            value.reject(option.form.expected);
    }
    field.allow(own);
}

/// What is the same throughout a file.
struct Context {
    QDir folder;
    QList<Option<Recipe>> recipe = recipeOptions();
    QList<Option<Slicing>> slicing = slicingOptions();
    QList<Option<Animation>> animation = animationOptions();
    QList<Option<Sizing>> sizing = sizingOptions();
    QList<Option<TargetOptions>> target = targetOptions();
};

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
    if (isOfAnotherSystem(path))
        return path;
    // Typed on Windows, unless a file really has that name.
    if (path.contains('\\') && !folder.exists(path))
        path.replace('\\', '/');
    path = withHomeExpanded(path);
    return QDir::cleanPath((path.startsWith("../") ? QDir(resolvedPath(folder.path())) : folder)
                               .absoluteFilePath(path));
}

Source readSource(const JsonField& field, const QDir& folder) {
    field.allow({"path", "paths", "mask", "png"});
    if (!field["png"].exists()) {
        SourceFiles files;
        files.pictures =
            listOf(field["paths"], [&](const JsonField& path) { return readPath(path, folder); });
        if (files.pictures.isEmpty() || field["path"].exists())
            files.pictures.prepend(readPath(field["path"], folder));
        setMask(files, field["mask"].text(QString()));
        if (files.maskFrom == SourceFiles::MaskFrom::File)
            files.maskPath = readPath(field["mask"], folder);
        return {files};
    }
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

Recipe readRecipe(const JsonField& field, const Context& context) {
    Recipe recipe;
    readOptions(field, context.recipe, {"keys", "touchUps"}, recipe);
    if (field["keys"].exists())
        recipe.keys = listOf(field["keys"], readKey);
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

QPoint readOffset(const JsonField& field) {
    const auto point = field.exists() ? parsePoint(field.text()) : QPoint();
    if (!point || !QRect(-maxSide, -maxSide, 3 * maxSide, 3 * maxSide).contains(*point))
        field.reject(Text::tr("a point such as \"3,4\""));
    return *point;
}

/// The rectangles are what the frame leaves to its neighbors.
Mask readRegion(const JsonField& field, QSize size) {
    if (!field.exists())
        return {};
    Mask region(size, true);
    const QList<QPoint> corners = readPoints(field);
    if (corners.size() % 2 != 0)
        field.reject(Text::tr("pairs of points, each a corner and a size"));
    for (qsizetype i = 0; i < corners.size(); i += 2) {
        const QRect part =
            QRect(corners[i], QSize(corners[i + 1].x(), corners[i + 1].y())) & region.rect();
        for (int y = part.top(); y <= part.bottom(); ++y)
            region.setRun(y, part.left(), part.right() + 1, false);
    }
    return region;
}

Frame readFrame(const JsonField& field) {
    field.allow(
        {"x", "y", "width", "height", "name", "milliseconds", "pivot", "nudge", "row", "without"});
    const QRect rect(QPoint(field["x"].integer(0, maxSide), field["y"].integer(0, maxSide)),
                     readSize(field));
    return {.rect = rect,
            .name = field["name"].text(QString()),
            .milliseconds = field["milliseconds"].integer(0, largestId, 0),
            .pivot = readOffset(field["pivot"]),
            .row = field["row"].integer(0, maxFrames, 0),
            .region = readRegion(field["without"], rect.size()),
            .nudge = readOffset(field["nudge"])};
}

int readIndex(const JsonField& field, qsizetype count) {
    if (count == 0)
        field.reject(Text::tr("left out, as the sprite has none"));
    return field.integer(0, int(count) - 1);
}

Animation readAnimation(const JsonField& field, qsizetype frameCount, const Context& context) {
    Animation animation{
        .name = field["name"].text(),
        .steps = listOf(field["frames"],
                        [=](const JsonField& frame) { return Step(readIndex(frame, frameCount)); }),
        .isMirrored = field["mirrored"].boolean()};
    if (animation.steps.isEmpty())
        field["frames"].reject(Text::tr("a list of at least one frame"));
    readOptions(field, context.animation, {"name", "frames", "mirrored"}, animation);
    return animation;
}

ProjectSprite readSprite(const JsonField& field, const Context& context) {
    field.allow({"id", "name", "source", "recipe", "slicing", "slicedSize", "oneSize", "frames",
                 "animations", "sizing"});
    ProjectSprite sprite{.id = SpriteId(field["id"].integer(1, largestId)),
                         .name = field["name"].text(),
                         .source = readSource(field["source"], context.folder),
                         .recipe = readRecipe(field["recipe"], context),
                         .frames = listOf(field["frames"], readFrame),
                         .hasOneSize = field["oneSize"].boolean()};
    if (field["slicing"].exists())
        readOptions(field["slicing"], context.slicing, {}, sprite.slicing.emplace());
    if (const JsonField size = field["slicedSize"]; size.exists()) {
        sprite.slicedSize = parseSize(size.text()).value_or(sprite.slicedSize);
        if (sprite.slicedSize.isEmpty())
            size.reject(Text::tr("a size such as 32x32"));
    }
    sprite.animations = listOf(field["animations"], [&](const JsonField& animation) {
        return readAnimation(animation, sprite.frames.size(), context);
    });
    readOptions(field["sizing"], context.sizing, {}, sprite.sizing);
    return sprite;
}

const ProjectSprite& readSpriteOf(const JsonField& field, const Project& project) {
    const ProjectSprite* sprite = project.find(SpriteId(field.integer(1, largestId)));
    if (sprite == nullptr)
        field.reject(Text::tr("the id of a sprite"));
    return *sprite;
}

Target readTarget(const JsonField& field, const Project& project, const Context& context) {
    Target target{field["format"].oneOf(outputNames), readPath(field["path"], context.folder),
                  listOf(field["sprites"],
                         [&](const JsonField& id) { return readSpriteOf(id, project).id; })};
    if (isOfScene(target.kind) != target.sprites.isEmpty())
        field["sprites"].reject(isOfScene(target.kind)
                                    ? Text::tr("left out, as this is a format of the scene")
                                    : Text::tr("a list of at least one sprite's id"));
    readOptions(field, context.target, {"format", "path", "sprites"}, target.options);
    return target;
}

Placement readPlacement(const JsonField& field, const Project& project) {
    field.allow(
        {"id", "sprite", "x", "y", "frame", "animation", "flipX", "flipY", "mode", "brush"});
    const JsonField spriteField = field["sprite"];
    const ProjectSprite& sprite = readSpriteOf(spriteField, project);
    Shown shown;
    if (field["animation"].exists())
        shown = {Shown::Kind::Animation, readIndex(field["animation"], sprite.animations.size())};
    else if (field["frame"].exists())
        shown = {Shown::Kind::Frame, readIndex(field["frame"], sprite.frames.size())};
    const auto coordinate = [&](const char* key) {
        return field[key].integer(-farthestPosition, farthestPosition);
    };
    return {PlacementId(field["id"].integer(1, largestId, 0)),
            sprite.id,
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
    field.allow(
        {"width", "height", "color", "background", "tiled", "gridStep", "snap", "placements"});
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
    return scene;
}

} // namespace

Result<Project> projectFromJson(const QByteArray& json, const QDir& folder) {
    return attempt([&] {
        const JsonField root = migrated(JsonField::parse(json));
        root.allow({"version", "sprites", "scene", "targets"});

        const Context context{folder};
        Project project;
        QSet<SpriteId> ids;
        for (const JsonField& field : root["sprites"].items()) {
            project.sprites << readSprite(field, context);
            if (ids.contains(project.sprites.last().id))
                field["id"].reject(Text::tr("different for each sprite"));
            ids << project.sprites.last().id;
        }
        std::ranges::sort(project.sprites, {}, &ProjectSprite::id);
        project.scene = readScene(root["scene"], project, folder);
        project.targets = listOf(root["targets"], [&](const JsonField& target) {
            return readTarget(target, project, context);
        });
        return project;
    });
}

} // namespace spritemask
