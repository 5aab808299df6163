#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/export/packing.h>

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

// The "JSON hash" that Phaser and PixiJS load.
namespace spritemask {
namespace {

struct Entry {
    QString name;
    const CutOut* sheet;
    Frame frame;
    QRect trimmed;
};

QJsonObject sizeJson(QSize size) {
    return {{"w", size.width()}, {"h", size.height()}};
}
QJsonObject rectJson(const QRect& rect) {
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

/// Gathers members in order, since a QJsonObject is slow to insert into the middle of.
class Members {
public:
    void add(const QString& name, const QJsonValue& value) {
        if (m_values.contains(name))
            fail(Text::tr("the name %1 is used twice; names in an atlas must differ"), name);
        m_values[name] = value;
    }
    QJsonObject object() const {
        QJsonObject json;
        for (auto member = m_values.begin(); member != m_values.end(); ++member)
            json.insert(member.key(), *member);
        return json;
    }

private:
    QMap<QString, QJsonValue> m_values;
};

/// Among several sprites, the names that users gave get the sprite's in front.
QString qualified(const Subject& subject, const QString& name, bool isShared) {
    return isShared && name != subject.name ? subject.name + '/' + name : name;
}

QList<Entry> entriesOf(const Subject& subject, bool isShared) {
    const QList<Frame> frames = subject.framesOrWhole();
    QList<Entry> entries;
    for (const Frame& frame : frames) {
        const QString name = subject.frames.isEmpty() ? subject.name
                             : frame.name.isEmpty()
                                 ? subject.name + '_' + frameLabel(frames, entries.size())
                                 : qualified(subject, frame.name, isShared);
        const QRect art = subject.cutOut.visible.bounds(frame.rect);
        entries << Entry{name, &subject.cutOut, frame,
                         art.isNull() ? QRect(frame.rect.topLeft(), QSize(1, 1)) : art};
    }
    return entries;
}

QJsonObject frameJson(const Entry& entry, QPoint position) {
    QJsonObject json{
        {"frame", rectJson({position, entry.trimmed.size()})},
        {"rotated", false},
        {"trimmed", entry.trimmed != entry.frame.rect},
        {"spriteSourceSize", rectJson(entry.trimmed.translated(-entry.frame.rect.topLeft()))},
        {"sourceSize", sizeJson(entry.frame.rect.size())}};
    if (entry.frame.milliseconds > 0)
        json["duration"] = entry.frame.milliseconds;
    return json;
}

} // namespace

QList<FileContent> encodeAtlas(const EncodeRequest& request) {
    const bool isShared = request.subjects.size() > 1;
    QList<Entry> entries;
    Members animations;
    Members playback;
    for (const Subject& subject : request.subjects) {
        const QList<Entry> own = entriesOf(subject, isShared);
        for (const Animation& animation :
             subject.frames.isEmpty() ? QList<Animation>() : subject.animationsOrAll()) {
            QJsonArray names;
            for (const int frame : animation.frames)
                names << own[frame].name;
            const QString name = qualified(subject, animation.name, isShared);
            animations.add(name, names);
            playback.add(name, QJsonObject{{"frameRate",
                                            animation.fps.value_or(
                                                1000 / animation.timing(subject.frames).first())},
                                           {"loop", animation.loops}});
        }
        entries << own;
    }

    QList<QSize> sizes;
    for (const Entry& entry : entries)
        sizes << entry.trimmed.size();
    const Packing packing = pack(sizes, request.settings.padding);
    CutOut atlas = blankCutOut(checkedSize(packing.size.width(), packing.size.height()));
    Members frames;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        paste(atlas, packing.positions[i], *entries[i].sheet, entries[i].trimmed);
        frames.add(entries[i].name, frameJson(entries[i], packing.positions[i]));
    }

    const QJsonObject meta{
        {"app", "SpriteMask"},  {"image", QFileInfo(request.paths[0]).fileName()},
        {"format", "RGBA8888"}, {"size", sizeJson(packing.size)},
        {"scale", "1"},         {"playback", playback.object()}};
    return {encodePng(atlas, request.progress),
            QJsonDocument(QJsonObject{{"frames", frames.object()},
                                      {"animations", animations.object()},
                                      {"meta", meta}})
                .toJson()};
}

} // namespace spritemask
