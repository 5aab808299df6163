#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/export/packing.h>
#include <spritemask/image/paste.h>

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
    CutOut trimmed;
    /// Where that lies on the frame's canvas.
    QPoint offset;
    QRect cell;
    bool hasPivot;
    /// In the first animation that shows it; 0 if none gives it a time.
    int milliseconds = 0;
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
QString qualified(const Artwork& artwork, const QString& name, bool isShared) {
    return isShared && name != artwork.name ? artwork.name + '/' + name : name;
}

QString nameOf(const Artwork& artwork, const ArtFrame& frame, bool isShared) {
    switch (artwork.origin) {
    case Artwork::Origin::OnePicture: return artwork.name;
    case Artwork::Origin::NumberedFiles: return frame.label;
    case Artwork::Origin::Sheet: break;
    }
    return frame.name.isEmpty() ? artwork.name + '_' + frame.label
                                : qualified(artwork, frame.name, isShared);
}

QList<Entry> entriesOf(const Artwork& artwork, bool isShared) {
    QList<Entry> entries;
    for (const ArtFrame& frame : artwork.frames) {
        const CutOut& art = frame.finished.art;
        const QRect bounds = art.visible.bounds(art.rect());
        const QRect kept = bounds.isNull() ? QRect(0, 0, 1, 1) : bounds;
        const QRect cell = artwork.cellOf(frame);
        entries << Entry{nameOf(artwork, frame, isShared), art.of({kept}),
                         kept.topLeft() - frame.finished.pivot - cell.topLeft(), cell,
                         artwork.hasPivots};
    }
    for (const Clip& clip : artwork.ownClips)
        for (const Beat beat : clip.beats)
            if (entries[beat.frame].milliseconds == 0)
                entries[beat.frame].milliseconds = qRound(beat.milliseconds);
    return entries;
}

QJsonObject frameJson(const Entry& entry, QPoint position) {
    QJsonObject json{{"frame", rectJson({position, entry.trimmed.size()})},
                     {"rotated", false},
                     {"trimmed", entry.trimmed.size() != entry.cell.size()},
                     {"spriteSourceSize", rectJson({entry.offset, entry.trimmed.size()})},
                     {"sourceSize", sizeJson(entry.cell.size())}};
    if (entry.hasPivot)
        json["anchor"] = QJsonObject{{"x", -double(entry.cell.x()) / entry.cell.width()},
                                     {"y", -double(entry.cell.y()) / entry.cell.height()}};
    if (entry.milliseconds > 0)
        json["duration"] = entry.milliseconds;
    return json;
}

} // namespace

Encoded encodeAtlas(const EncodeRequest& request) {
    const bool isShared = request.artworks.size() > 1;
    QList<Entry> entries;
    Members animations;
    Members playback;
    for (const Artwork& artwork : request.artworks) {
        const QList<Entry> own = entriesOf(artwork, isShared);
        for (const Clip& clip :
             artwork.origin == Artwork::Origin::OnePicture ? QList<Clip>() : artwork.clips()) {
            QJsonArray names;
            for (const Beat beat : clip.beats)
                names << own[beat.frame].name;
            const QString name = qualified(artwork, clip.name, isShared);
            animations.add(name, names);
            playback.add(name, QJsonObject{{"frameRate", clip.fps}, {"loop", clip.loops}});
        }
        entries << own;
    }

    QList<QSize> sizes;
    for (const Entry& entry : entries)
        sizes << entry.trimmed.size();
    const Packing packing = pack(sizes, request.options.padding);
    CutOut atlas = blankCutOut(checkedSize(packing.size.width(), packing.size.height()));
    Members frames;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        paste(atlas, packing.positions[i], entries[i].trimmed);
        frames.add(entries[i].name, frameJson(entries[i], packing.positions[i]));
    }

    const QJsonObject meta{
        {"app", "SpriteMask"},  {"image", QFileInfo(request.paths[0]).fileName()},
        {"format", "RGBA8888"}, {"size", sizeJson(packing.size)},
        {"scale", "1"},         {"playback", playback.object()}};
    return {{encodePng(atlas, request.progress),
             QJsonDocument(QJsonObject{{"frames", frames.object()},
                                       {"animations", animations.object()},
                                       {"meta", meta}})
                 .toJson()}};
}

} // namespace spritemask
