#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/export/formats/atlas/atlas.h>

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

// The JSON that TexturePacker and Aseprite write, and that Phaser and PixiJS load.
namespace spritemask {
namespace {

QJsonObject sizeJson(QSize size) {
    return {{"w", size.width()}, {"h", size.height()}};
}
QJsonObject rectJson(const QRect& rect) {
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

QByteArray textOf(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// An object or an array with a line for each member, in the order given. A QJsonDocument would
/// sort them, and take several times the memory.
class Lines {
public:
    void add(const QByteArray& value) { m_text += (m_text.isEmpty() ? "" : ",\n") + value; }
    void add(const QString& name, const QByteArray& value) { add(textOf(name) + ": " + value); }
    QByteArray object() const { return '{' + indented() + '}'; }
    QByteArray array() const { return '[' + indented() + ']'; }

private:
    QByteArray indented() const {
        return m_text.isEmpty() ? m_text : QByteArray('\n' + m_text).replace("\n", "\n    ") + '\n';
    }

    QByteArray m_text;
};

QJsonObject frameJson(const Atlas::Entry& entry) {
    QJsonObject json{{"frame", rectJson(entry.place)},
                     {"rotated", false},
                     {"trimmed", entry.place.size() != entry.cell.size()},
                     {"spriteSourceSize", rectJson({entry.offset, entry.place.size()})},
                     {"sourceSize", sizeJson(entry.cell.size())}};
    // PixiJS reads the first, and most other loaders the second.
    if (entry.hasPivot)
        for (const char* key : {"anchor", "pivot"})
            json[key] = QJsonObject{{"x", -double(entry.cell.x()) / entry.cell.width()},
                                    {"y", -double(entry.cell.y()) / entry.cell.height()}};
    if (entry.milliseconds > 0)
        json["duration"] = entry.milliseconds;
    return json;
}

Lines metaOf(const Atlas& atlas, int page) {
    static const QRegularExpression retina(R"(@(\d+(\.\d+)?)x)");
    const QString scale = retina.match(atlas.pictureName(page)).captured(1);
    Lines meta;
    meta.add("app", textOf("SpriteMask"));
    meta.add("image", textOf(atlas.pictureName(page)));
    meta.add("format", textOf("RGBA8888"));
    meta.add("size", textOf(sizeJson(atlas.page(page).size())));
    meta.add("scale", textOf(scale.toDouble() > 0 ? scale : "1"));
    return meta;
}

QByteArray playbackOf(const Atlas& atlas) {
    Lines playback;
    for (const Clip& clip : atlas.clips()) {
        Lines steps;
        for (const Beat beat : clip.beats)
            steps.add(textOf(QJsonObject{{"frame", atlas.entries()[beat.frame].name},
                                         {"duration", beat.milliseconds}}));
        Lines one;
        one.add("frameRate", textOf(clip.fps));
        one.add("loop", textOf(clip.loops));
        one.add("steps", steps.array());
        playback.add(clip.name, one.object());
    }
    return playback.object();
}

/// Phaser's multiatlas wants all pages in one file.
QByteArray texturesOf(const Atlas& atlas, const Lines& firstMeta) {
    QList<Lines> frames(atlas.pageCount());
    for (const Atlas::Entry& entry : atlas.entries()) {
        QJsonObject json = frameJson(entry);
        json["filename"] = entry.name;
        frames[entry.page].add(textOf(json));
    }
    Lines textures;
    for (int page = 0; page < atlas.pageCount(); ++page) {
        Lines texture;
        texture.add("image", textOf(atlas.pictureName(page)));
        texture.add("frames", frames[page].array());
        if (page == 0)
            texture.add("meta", firstMeta.object());
        textures.add(texture.object());
    }
    return textures.array();
}

/// PixiJS looks an animation's frames up on its own page, so each page lists those that it holds
/// whole.
QList<Lines> animationsByPage(const Atlas& atlas) {
    QList<Lines> animations(atlas.pageCount());
    for (const Clip& clip : atlas.clips()) {
        QSet<int> pages;
        QJsonArray names;
        for (const Beat beat : clip.beats) {
            pages << atlas.entries()[beat.frame].page;
            names << atlas.entries()[beat.frame].name;
        }
        if (pages.size() == 1)
            animations[*pages.begin()].add(clip.name, textOf(names));
    }
    return animations;
}

} // namespace

Encoded encodeHashAtlas(const EncodeRequest& request) {
    const Atlas atlas(request, Atlas::Canvas::AsChosen);
    QList<Lines> frames(atlas.pageCount());
    QStringList names;
    for (const Atlas::Entry& entry : atlas.entries()) {
        frames[entry.page].add(entry.name, textOf(frameJson(entry)));
        names << entry.name;
    }
    checkNamesDiffer(names);
    QJsonArray further;
    for (int page = 1; page < atlas.pageCount(); ++page)
        further << QFileInfo(Atlas::pathOf(request.paths[1], page)).fileName();

    const QList<Lines> animations = animationsByPage(atlas);
    QList<QByteArray> descriptions;
    for (int page = 0; page < atlas.pageCount(); ++page) {
        Lines meta = metaOf(atlas, page);
        Lines root;
        root.add("frames", frames[page].object());
        root.add("animations", animations[page].object());
        if (page == 0)
            meta.add("playback", playbackOf(atlas));
        if (page == 0 && !further.isEmpty()) {
            root.add("textures", texturesOf(atlas, meta));
            meta.add("related_multi_packs", textOf(further));
        }
        root.add("meta", meta.object());
        descriptions << root.object() + '\n';
    }
    return atlas.files(descriptions);
}

// A tag is a range, so each step of an animation is a frame, named by its number as Phaser wants.
Encoded encodeAsepriteAtlas(const EncodeRequest& request) {
    const Atlas atlas(request, Atlas::Canvas::OneSize);
    if (atlas.pageCount() > 1)
        fail(
            Text::tr(
                "Aseprite's JSON holds one page, and these frames need %1; raise the largest size, or scale them down"),
            atlas.pageCount());
    Lines frames;
    Lines tags;
    QJsonArray pivots;
    QRect lastCell;
    int count = 0;
    const auto addFrame = [&](Beat beat) {
        const Atlas::Entry& entry = atlas.entries()[beat.frame];
        QJsonObject json = frameJson(entry);
        json["filename"] = toText(count);
        json["duration"] = qRound(beat.milliseconds);
        frames.add(textOf(json));
        if (entry.hasPivot && entry.cell != lastCell) {
            lastCell = entry.cell;
            pivots << QJsonObject{
                {"frame", count},
                {"bounds", rectJson({{}, entry.cell.size()})},
                {"pivot", QJsonObject{{"x", -entry.cell.x()}, {"y", -entry.cell.y()}}}};
        }
        ++count;
    };
    for (const Clip& clip : atlas.clips()) {
        QJsonObject tag{{"name", clip.name},
                        {"from", count},
                        {"to", count + clip.beats.size() - 1},
                        {"direction", "forward"},
                        {"color", "#000000ff"}};
        if (!clip.loops)
            tag["repeat"] = "1";
        tags.add(textOf(tag));
        std::ranges::for_each(clip.beats, addFrame);
    }
    for (const int still : atlas.stills())
        addFrame({still, 1000 / Animation::defaultFps});

    Lines meta = metaOf(atlas, 0);
    meta.add("version", textOf("1.3"));
    meta.add("frameTags", tags.array());
    meta.add("layers", "[]");
    meta.add("slices", textOf(pivots.isEmpty() ? pivots
                                               : QJsonArray{QJsonObject{{"name", "pivot"},
                                                                        {"color", "#0000ffff"},
                                                                        {"keys", pivots}}}));
    Lines root;
    root.add("frames", frames.array());
    root.add("meta", meta.object());
    return atlas.files({root.object() + '\n'});
}

} // namespace spritemask
