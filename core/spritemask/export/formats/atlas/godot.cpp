#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/text.h>
#include <spritemask/export/formats/atlas/atlas.h>

namespace spritemask {
namespace {

QString quoted(QString text) {
    return '"' +
           text.replace('\\', "\\\\")
               .replace('"', "\\\"")
               .replace('\n', "\\n")
               .replace('\r', "\\r") +
           '"';
}

QString real(double value) {
    const QString text = QString::number(value, 'g', 9);
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

/// An AnimatedSprite2D stands on its texture's middle and flips about it, so that is where the
/// pivot goes. The margin costs no pixels.
QRect centeredOnPivot(const QRect& cell) {
    const QPoint reach(std::max(-cell.left(), cell.right() + 1),
                       std::max(-cell.top(), cell.bottom() + 1));
    return {-reach, QSize(2 * reach.x(), 2 * reach.y())};
}

QString textureText(const Atlas::Entry& entry, qsizetype index) {
    const QRect& place = entry.place;
    QString text = filled(
        "[sub_resource type=\"AtlasTexture\" id=\"AtlasTexture_%1\"]\natlas = ExtResource(\"%2\")\n",
        index, entry.page + 1);
    text += filled("region = Rect2(%1, %2, %3, %4)\n", place.x(), place.y(), place.width(),
                   place.height());
    if (const QSize margin = entry.cell.size() - place.size(); !margin.isNull())
        text += filled("margin = Rect2(%1, %2, %3, %4)\n", entry.offset.x(), entry.offset.y(),
                       margin.width(), margin.height());
    return text + '\n';
}

/// A duration counts frames at the animation's speed.
QString animationText(const Clip& clip) {
    QStringList frames;
    for (const Beat beat : clip.beats)
        frames << filled("{\n\"duration\": %1,\n\"texture\": SubResource(\"AtlasTexture_%2\")\n}",
                         real(beat.milliseconds * clip.fps / 1000), beat.frame);
    return filled("{\n\"frames\": [%1],\n\"loop\": %2,\n\"name\": &%3,\n\"speed\": %4\n}",
                  frames.join(", "), QString(clip.loops ? "true" : "false"), quoted(clip.name),
                  real(clip.fps));
}

} // namespace

Encoded encodeGodot(const EncodeRequest& request) {
    EncodeRequest played = request;
    played.artworks = chosenOf(request.artworks, {.usedFramesOnly = true});
    for (Artwork& artwork : played.artworks)
        if (artwork.hasPivots && !artwork.isFitted)
            artwork.cell = centeredOnPivot(artwork.cell);
    const Atlas atlas(played, Atlas::Canvas::OneSize);

    QString text = filled("[gd_resource type=\"SpriteFrames\" load_steps=%1 format=3]\n\n",
                          atlas.pageCount() + atlas.entries().size() + 1);
    // A relative path is taken from this file's folder, so the pair works anywhere in a project.
    for (int page = 0; page < atlas.pageCount(); ++page)
        text += filled("[ext_resource type=\"Texture2D\" path=%1 id=\"%2\"]\n",
                       quoted(atlas.pictureName(page)), page + 1);
    text += '\n';
    for (qsizetype i = 0; i < atlas.entries().size(); ++i)
        text += textureText(atlas.entries()[i], i);
    QStringList animations;
    for (const Clip& clip : atlas.clips())
        animations << animationText(clip);
    for (const int still : atlas.stills())
        animations << animationText(
            {atlas.entries()[still].name, {{still, 1000 / Animation::defaultFps}}});
    text += "[resource]\nanimations = [" + animations.join(", ") + "]\n";
    if (const Atlas::Entry& first = atlas.entries().first(); first.hasPivot)
        text += filled("metadata/pivot = Vector2(%1, %2)\n", -first.cell.x(), -first.cell.y());
    return atlas.files({text.toUtf8()});
}

} // namespace spritemask
