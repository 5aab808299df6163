#include <spritemask/project/migration.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/limits.h>
#include <spritemask/project/project_file.h>
#include <spritemask/project/spellings.h>

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace spritemask {
namespace {

/// Version 1 kept a list of outputs and one set of options with each sprite and with the scene.
class TargetList {
public:
    void add(const JsonField& exports, const QJsonValue& sprite) {
        exports.allow({"outputs", "invertMask", "newKey", "hotspot", "padding"});
        QJsonObject options = exports.value().toObject();
        options.remove("outputs");
        for (const JsonField& output : exports["outputs"].items()) {
            output.allow({"format", "path"});
            const OutputKind kind = output["format"].oneOf(outputNames);
            const QString path = output["path"].text();
            // Sprites shared an atlas or a tileset by naming one path, and the first one's options
            // won.
            const bool isShared =
                (kind == OutputKind::Atlas || kind == OutputKind::Tileset) && !path.contains('{');
            QList<qsizetype>& alike = m_byPath[{kind, path}];
            const auto same = std::ranges::find_if(alike, [&](qsizetype index) {
                return isShared || (path.contains("{name}") && m_targets[index].options == options);
            });
            const qsizetype index = same != alike.end() ? *same : m_targets.size();
            if (index == m_targets.size()) {
                alike << index;
                m_targets << Old{kind, path, options, {}};
            }
            if (!sprite.isUndefined())
                m_targets[index].sprites << sprite;
        }
    }

    QJsonArray json() const {
        QJsonArray all;
        for (const Old& target : m_targets) {
            QJsonObject json = target.options;
            json["format"] = outputNames[target.kind];
            json["path"] = target.path;
            json["sprites"] = target.sprites;
            // Programs that use these files count on one page, and on the pixels that were lit.
            if (target.kind == OutputKind::Atlas)
                json["maxSize"] = maxSide;
            if (target.kind == OutputKind::Arduboy || target.kind == OutputKind::ArduboyPlus)
                json["threshold"] = 128;
            all << json;
        }
        return all;
    }

private:
    struct Old {
        OutputKind kind;
        QString path;
        QJsonObject options;
        QJsonArray sprites;
    };

    QList<Old> m_targets;
    QMap<std::pair<OutputKind, QString>, QList<qsizetype>> m_byPath;
};

/// Version 1 pinned every frame at its top left. Under `auto`, only a grid still does.
QJsonObject slicingOfVersion1(const JsonField& field) {
    field.allow({"method", "width", "height", "margin", "spacing"});
    const Slicing::Method method = field["method"].oneOf(slicingNames);
    if (method != Slicing::Method::Grid)
        return {
            {"frames", slicingNames[method]},
            {"align", alignNames[method == Slicing::Method::Islands ? Align::None : Align::Auto]}};
    return {{"frames", filled("%1x%2", field["width"].integer(1, maxSide, Slicing().cell.width()),
                              field["height"].integer(1, maxSide, Slicing().cell.height()))},
            {"margin", field["margin"].integer(0, maxSide, 0)},
            {"spacing", field["spacing"].integer(0, maxSide, 0)}};
}

/// Frames were in reading order, so a row ends where the next frame is not further right.
QJsonArray framesOfVersion1(const JsonField& field) {
    QJsonArray frames;
    int row = 0;
    for (const JsonField& frame : field.items()) {
        frame.allow({"x", "y", "width", "height", "name", "milliseconds"});
        QJsonObject json = frame.value().toObject();
        if (!frames.isEmpty() && frame["x"].value().toInt() <= frames.last()[u"x"].toInt())
            ++row;
        json["row"] = row;
        frames << json;
    }
    return frames;
}

QJsonObject spriteOfVersion1(const JsonField& field) {
    field.allow({"id", "name", "source", "recipe", "slicing", "frames", "animations", "export"});
    QJsonObject json = field.value().toObject();
    json.remove("export");
    if (field["slicing"].exists())
        json["slicing"] = slicingOfVersion1(field["slicing"]);
    json["frames"] = framesOfVersion1(field["frames"]);
    QJsonArray animations;
    for (const JsonField& old : field["animations"].items()) {
        old.allow({"name", "frames", "fps", "loops"});
        QJsonObject animation = old.value().toObject();
        animation.remove("loops");
        animation["loop"] = loopNames[old["loops"].boolean(true) ? Loop::Repeat : Loop::Once];
        animations << animation;
    }
    json["animations"] = animations;
    return json;
}

QJsonObject fromVersion1(const JsonField& root) {
    root.allow({"version", "sprites", "scene"});
    TargetList targets;
    QJsonArray sprites;
    for (const JsonField& sprite : root["sprites"].items())
        sprites << spriteOfVersion1(sprite);
    // Exports ran in the order of the ids.
    QList<JsonField> byId = root["sprites"].items();
    std::ranges::stable_sort(byId, {},
                             [](const JsonField& sprite) { return sprite["id"].value().toInt(); });
    for (const JsonField& sprite : std::as_const(byId))
        targets.add(sprite["export"], sprite["id"].value());
    targets.add(root["scene"]["export"], QJsonValue::Undefined);
    QJsonValue scene = root["scene"].value();
    if (QJsonObject object = scene.toObject(); object.contains("export")) {
        object.remove("export");
        scene = object;
    }
    return {{"version", 2}, {"sprites", sprites}, {"scene", scene}, {"targets", targets.json()}};
}

} // namespace

JsonField migrated(const JsonField& root) {
    const int version = root["version"].integer(1, std::numeric_limits<int>::max());
    if (version > projectVersion)
        fail(
            Text::tr(
                "the project has format version %1 and this SpriteMask reads up to %2; please update SpriteMask"),
            version, projectVersion);
    return version == 1 ? JsonField(fromVersion1(root)) : root;
}

} // namespace spritemask
