#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

#include <QFileInfo>
#include <QXmlStreamWriter>

#include <cmath>

namespace spritemask {
namespace {

struct Tile {
    const CutOut* sheet;
    QRect rect;
    QString name;
    /// The tile and milliseconds of each step of the animation that starts here.
    QList<std::pair<qsizetype, int>> steps = {};
};

QList<Tile> tilesOf(std::span<const Subject> subjects) {
    QList<Tile> tiles;
    for (const Subject& subject : subjects) {
        const qsizetype first = tiles.size();
        for (const Frame& frame : subject.framesOrWhole())
            tiles << Tile{&subject.cutOut, frame.rect,
                          subject.frames.isEmpty() && subjects.size() > 1 ? subject.name
                                                                          : frame.name};
        for (const Animation& animation : subject.animations) {
            // Tiled hangs an animation on a tile, and a tile holds one.
            const auto owner = std::ranges::find_if(
                animation.frames, [&](int frame) { return tiles[first + frame].steps.isEmpty(); });
            if (owner == animation.frames.end())
                fail(
                    Text::tr(
                        "the animation %1 has no frame of its own, and Tiled holds one animation for each tile"),
                    animation.name);
            const QList<double> timing = animation.timing(subject.frames);
            for (qsizetype step = 0; step < timing.size(); ++step)
                tiles[first + *owner].steps.append(
                    {first + animation.frames[step], int(std::lround(timing[step]))});
        }
    }
    return tiles;
}

/// One sheet keeps its own columns, so that its tiles stay where the artist put them.
int columnsOf(const QList<Tile>& tiles, bool isOneSheet) {
    if (!isOneSheet)
        return int(std::ceil(std::sqrt(double(tiles.size()))));
    const auto wrap = std::ranges::adjacent_find(
        tiles, [](const Tile& a, const Tile& b) { return b.rect.x() <= a.rect.x(); });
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

QList<FileContent> encodeTileset(const EncodeRequest& request) {
    const bool isOneSheet = request.subjects.size() == 1;
    const QList<Tile> tiles = tilesOf(request.subjects);
    QSize cell(0, 0);
    for (const Subject& subject : request.subjects)
        cell = cell.expandedTo(subject.frameSize());
    const int columns = columnsOf(tiles, isOneSheet);
    CutOut image =
        blankCutOut(checkedSize(qint64(columns) * cell.width(),
                                qint64(divideUp(int(tiles.size()), columns)) * cell.height()));

    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    writeStart(xml, "tileset",
               {{"version", "1.8"},
                {"name", isOneSheet ? request.subject().name
                                    : QFileInfo(request.paths[0]).completeBaseName()},
                {"tilewidth", toText(cell.width())},
                {"tileheight", toText(cell.height())},
                {"tilecount", toText(tiles.size())},
                {"columns", toText(columns)}});
    // The PNG has real alpha, since some engines ignore the "trans" attribute.
    writeEmpty(xml, "image",
               {{"source", QFileInfo(request.paths[1]).fileName()},
                {"width", toText(image.size().width())},
                {"height", toText(image.size().height())}});
    for (int i = 0; i < tiles.size(); ++i) {
        paste(image, {i % columns * cell.width(), i / columns * cell.height()}, *tiles[i].sheet,
              tiles[i].rect);
        writeTile(xml, tiles[i], i);
    }
    xml.writeEndDocument();
    return {text, encodePng(image, request.progress)};
}

} // namespace spritemask
