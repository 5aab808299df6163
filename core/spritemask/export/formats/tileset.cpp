#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/paste.h>
#include <spritemask/image/pixels.h>

#include <QFileInfo>
#include <QXmlStreamWriter>

#include <cmath>

namespace spritemask {
namespace {

struct Tile {
    const Artwork* artwork;
    const ArtFrame* frame;
    QString name;
    /// The tile and milliseconds of each step of the animation that starts here.
    QList<std::pair<qsizetype, int>> steps = {};
};

QList<Tile> tilesOf(const QList<Artwork>& artworks) {
    QList<Tile> tiles;
    for (const Artwork& artwork : artworks) {
        const qsizetype first = tiles.size();
        for (const ArtFrame& frame : artwork.frames)
            tiles << Tile{&artwork, &frame,
                          artwork.origin == Artwork::Origin::OnePicture && artworks.size() > 1
                              ? artwork.name
                              : frame.name};
        for (const Clip& clip : artwork.ownClips) {
            // Tiled hangs an animation on a tile, and a tile holds one.
            const auto owner = std::ranges::find_if(
                clip.beats, [&](Beat beat) { return tiles[first + beat.frame].steps.isEmpty(); });
            if (owner == clip.beats.end())
                fail(
                    Text::tr(
                        "the animation %1 has no frame of its own, and Tiled holds one animation for each tile"),
                    clip.name);
            for (const Beat beat : clip.beats)
                tiles[first + owner->frame].steps.append(
                    {first + beat.frame, qRound(beat.milliseconds)});
        }
    }
    return tiles;
}

/// One sheet keeps its own columns, so that its tiles stay where the artist put them.
int columnsOf(const QList<Tile>& tiles, bool isOneSheet) {
    if (!isOneSheet)
        return int(std::ceil(std::sqrt(double(tiles.size()))));
    const auto wrap = std::ranges::adjacent_find(
        tiles, [](const Tile& a, const Tile& b) { return b.frame->rect.x() <= a.frame->rect.x(); });
    return int(wrap == tiles.end() ? tiles.size() : wrap - tiles.begin() + 1);
}

void writeStart(QXmlStreamWriter& xml, const char* element,
                const QList<std::pair<const char*, QString>>& attributes = {}) {
    xml.writeStartElement(element);
    for (auto [name, value] : attributes) {
        // XML has no way to write these, escaped or not.
        std::ranges::replace_if(
            value, [](QChar c) { return c.unicode() < 32 || c.unicode() >= 0xfffe; }, u' ');
        xml.writeAttribute(name, value);
    }
}

void writeEmpty(QXmlStreamWriter& xml, const char* element,
                const QList<std::pair<const char*, QString>>& attributes) {
    writeStart(xml, element, attributes);
    xml.writeEndElement();
}

void writeTile(QXmlStreamWriter& xml, const Tile& tile, qsizetype id) {
    if (tile.name.isEmpty() && tile.steps.isEmpty())
        return;
    writeStart(xml, "tile", {{"id", toText(id)}});
    if (!tile.name.isEmpty()) {
        writeStart(xml, "properties");
        writeEmpty(xml, "property", {{"name", "name"}, {"value", tile.name}});
        xml.writeEndElement();
    }
    if (!tile.steps.isEmpty()) {
        writeStart(xml, "animation");
        for (const auto& [step, milliseconds] : tile.steps)
            writeEmpty(xml, "frame",
                       {{"tileid", toText(step)}, {"duration", toText(milliseconds)}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

Encoded encodeTileset(const EncodeRequest& request) {
    const bool isOneSheet = request.artworks.size() == 1;
    const QList<Tile> tiles = tilesOf(request.artworks);
    QSize cell(0, 0);
    for (const Artwork& artwork : request.artworks)
        cell = cell.expandedTo(artwork.cell.size());
    const int columns = columnsOf(tiles, isOneSheet);
    const int rim = request.options.extrusion;
    const QSize pitch = cell + QSize(2 * rim, 2 * rim);
    CutOut image =
        blankCutOut(checkedSize(qint64(columns) * pitch.width(),
                                qint64(divideUp(int(tiles.size()), columns)) * pitch.height()));

    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    writeStart(xml, "tileset",
               {{"version", "1.8"},
                {"name", isOneSheet ? request.artwork().name
                                    : QFileInfo(request.paths[0]).completeBaseName()},
                {"tilewidth", toText(cell.width())},
                {"tileheight", toText(cell.height())},
                {"tilecount", toText(tiles.size())},
                {"columns", toText(columns)}});
    if (rim > 0) {
        xml.writeAttribute("spacing", toText(2 * rim));
        xml.writeAttribute("margin", toText(rim));
    }
    // Tiled takes what comes before a colon for a URL's scheme.
    const QString picture = QFileInfo(request.paths[1]).fileName();
    // The PNG has real alpha, since some engines ignore the "trans" attribute.
    writeEmpty(xml, "image",
               {{"source", picture.contains(':') ? "./" + picture : picture},
                {"width", toText(image.size().width())},
                {"height", toText(image.size().height())}});
    for (int i = 0; i < tiles.size(); ++i) {
        const CutOut tile =
            inCell(tiles[i].frame->finished, {tiles[i].artwork->cell.topLeft(), cell});
        paste(image, {i % columns * pitch.width(), i / columns * pitch.height()},
              extruded(tile, rim));
        writeTile(xml, tiles[i], i);
    }
    xml.writeEndDocument();
    return {{text, encodePng(image, request.progress)}};
}

} // namespace spritemask
