#include <spritemask/export/formats.h>

#include <spritemask/base/fail.h>
#include <spritemask/export/formats/encoders.h>

#include <QFileInfo>

namespace spritemask {

std::span<const Format> formats() {
    using enum OutputKind;
    using enum Destination;
    static const QStringList cSource{"h", "c", "cpp", "hpp"};
    static const std::vector<Format> table{
        {Mask,
         Windows,
         QT_TRANSLATE_NOOP("spritemask::Text", "Mask"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "The 1-bit mask, white where transparent, for SRCAND, MaskBlt and image lists."),
         {"bmp", "png", "pbm", "xbm"},
         "_mask",
         encodeMask,
         previewMask},
        {Blacked,
         Windows,
         QT_TRANSLATE_NOOP("spritemask::Text", "Blacked image"),
         QT_TRANSLATE_NOOP("spritemask::Text", "The sprite on black, for SRCPAINT."),
         {"bmp", "png"},
         "_blacked",
         encodeBlacked,
         previewBlacked},
        {Alpha,
         Engines,
         QT_TRANSLATE_NOOP("spritemask::Text", "Transparent PNG, BMP or WebP"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "The sprite with real transparency. As .bmp it is 32-bit, for Win32 and Delphi."),
         {"png", "bmp", "webp"},
         "_alpha",
         encodeAlpha,
         previewAlpha},
        {Indexed,
         Engines,
         QT_TRANSLATE_NOOP("spritemask::Text", "Palette image"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "A picture of at most 256 colors. A source's own palette and indices stay unchanged."),
         {"png", "gif"},
         "_indexed",
         encodeIndexed,
         previewAlpha},
        {Keyed,
         Windows,
         QT_TRANSLATE_NOOP("spritemask::Text", "Keyed image"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "The way back: the cut-out on one flat color, for TransparentBlt and TImageList."),
         {"bmp", "png"},
         "_keyed",
         encodeKeyed,
         previewKeyed},
        {Icon,
         Windows,
         QT_TRANSLATE_NOOP("spritemask::Text", "Icon or cursor"),
         QT_TRANSLATE_NOOP("spritemask::Text",
                           "An icon or cursor with a true AND mask, up to 256×256."),
         {"ico", "cur"},
         "_icon",
         encodeIconFile,
         previewAlpha},
        {Sheet,
         Engines,
         QT_TRANSLATE_NOOP("spritemask::Text", "Sheet of equal cells"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "A row of equal cells for each animation, for GameMaker, Unity, LÖVE and RPG Maker."),
         {"png"},
         "_sheet",
         encodeSheet,
         previewAlpha,
         Holds::Sprites},
        {Godot,
         Engines,
         QT_TRANSLATE_NOOP("spritemask::Text", "Godot 4"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "SpriteFrames for an AnimatedSprite2D, with names, rates and looping, and its PNG."),
         {"tres", "png"},
         "_frames",
         encodeGodot,
         previewAlpha,
         Holds::Sprites,
         [](const TargetOptions&) { return QStringList{"tres", "png"}; },
         true},
        {Atlas,
         Engines,
         QT_TRANSLATE_NOOP("spritemask::Text", "Atlas"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "The frames trimmed and packed into a PNG, described for Phaser, PixiJS, Aseprite loaders or libGDX."),
         {"png", "json"},
         "_atlas",
         encodeAtlas,
         previewAlpha,
         Holds::Sprites,
         [](const TargetOptions& options) {
             return QStringList{"png", options.atlasStyle == AtlasStyle::Libgdx ? "atlas" : "json"};
         },
         true},
        {Tileset,
         Engines,
         QT_TRANSLATE_NOOP("spritemask::Text", "Tiled tileset"),
         QT_TRANSLATE_NOOP("spritemask::Text",
                           "A tileset for Tiled and its PNG, with one tile for each frame."),
         {"tsx", "png"},
         "_tiles",
         encodeTileset,
         previewAlpha,
         Holds::Tiles,
         [](const TargetOptions&) { return QStringList{"tsx", "png"}; }},
        {Animation,
         Engines,
         QT_TRANSLATE_NOOP("spritemask::Text", "Animated GIF"),
         QT_TRANSLATE_NOOP("spritemask::Text",
                           "The sprite's first animation, or else all its frames, as a GIF."),
         {"gif"},
         "_animation",
         encodeAnimation,
         previewGif,
         Holds::Frames},
        {Adafruit, Displays, QT_TRANSLATE_NOOP("spritemask::Text", "Adafruit GFX"),
         QT_TRANSLATE_NOOP("spritemask::Text",
                           "C arrays for drawRGBBitmap: RGB565 colors and a 1-bit mask."),
         cSource, "_gfx", encodeAdafruit, previewAdafruit, Holds::Frames},
        {Arduboy, Displays, QT_TRANSLATE_NOOP("spritemask::Text", "Arduboy2, separate mask"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "C arrays for Sprites::drawExternalMask, up to 255×255. Light colors are lit."),
         cSource, "_arduboy", encodeArduboy, previewOneBit, Holds::Frames},
        {ArduboyPlus, Displays, QT_TRANSLATE_NOOP("spritemask::Text", "Arduboy2, plus mask"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "A C array for Sprites::drawPlusMask, up to 255×255. Light colors are lit."),
         cSource, "_plus", encodeArduboyPlus, previewOneBit, Holds::Frames},
        {Mono, Displays, QT_TRANSLATE_NOOP("spritemask::Text", "SSD1306 and U8g2"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "C arrays of a 1-bit picture and its mask, for drawBitmap and drawXBMP."),
         cSource, "_mono", encodeMono, previewOneBit, Holds::Frames},
        {Lvgl,
         Displays,
         QT_TRANSLATE_NOOP("spritemask::Text", "LVGL 9"),
         QT_TRANSLATE_NOOP("spritemask::Text", "C source of an lv_image_dsc_t in RGB565A8."),
         {"c", "h"},
         "_lvgl",
         encodeLvgl,
         previewLvgl,
         Holds::Frames},
        {Composite,
         Scene,
         QT_TRANSLATE_NOOP("spritemask::Text", "Composite"),
         QT_TRANSLATE_NOOP(
             "spritemask::Text",
             "The sprites drawn over the background, with animations at their start."),
         {"png", "bmp", "webp"},
         "_composite",
         encodeComposite,
         previewAlpha},
        {SceneAnimation,
         Scene,
         QT_TRANSLATE_NOOP("spritemask::Text", "GIF of the scene"),
         QT_TRANSLATE_NOOP("spritemask::Text", "The scene as it plays, for one whole loop."),
         {"gif"},
         "_scene",
         encodeSceneAnimation,
         previewGif},
    };
    return table;
}

const Format& formatOf(OutputKind kind) {
    return *std::ranges::find(formats(), kind, &Format::kind);
}

QStringList Format::pathsFor(const QString& path, const TargetOptions& options) const {
    const QString extension = QFileInfo(path).suffix();
    const QStringList allowed = pair != nullptr ? pair(options) : extensions;
    if (!allowed.contains(extension, Qt::CaseInsensitive))
        fail(Text::tr("%1: the extension must be one of .%2"), path, allowed.join(", ."));
    if (pair == nullptr)
        return {path};
    QStringList paths;
    for (const QString& each : allowed)
        paths << (each == extension.toLower() ? path : path.chopped(extension.size()) + each);
    return paths;
}

QString pathBesideSource(const QString& path) {
    return QString(path).insert(path.lastIndexOf('.'), formatOf(OutputKind::Godot).suffix);
}

QString pagePath(const QString& path, const QString& number) {
    return QString(path).insert(path.lastIndexOf('.'), '-' + number);
}

QString titleOf(Destination destination) {
    switch (destination) {
    case Destination::Windows: return Text::tr("Win32 and Delphi");
    case Destination::Engines: return Text::tr("Game engines and the web");
    case Destination::Displays: return Text::tr("Small displays");
    case Destination::Scene: break;
    }
    return Text::tr("Scene");
}

} // namespace spritemask
