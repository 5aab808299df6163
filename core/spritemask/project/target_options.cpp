#include <spritemask/project/options.h>

#include <spritemask/codec/limits.h>
#include <spritemask/project/spellings.h>

namespace spritemask {

QList<TargetOption> targetOptionTable() {
    using enum OutputKind;
    constexpr int largestPadding = 64;
    const QList<OutputKind> withAnimations{Sheet,   Godot,       Atlas, Animation, Adafruit,
                                           Arduboy, ArduboyPlus, Mono,  Lvgl};
    const QList<OutputKind> oneBit{Arduboy, ArduboyPlus, Mono};
    return {
        {{Mask},
         {"invert-mask", &TargetOptions::invertMask, spelled::flag(),
          Text::tr("Swap black and white"), Text::tr("Swap black and white in --mask.")}},
        {{Keyed},
         {"new-key", &TargetOptions::newKey, spelled::color(), Text::tr("New transparent color"),
          Text::tr("The flat color of --keyed. Default: magenta.")}},
        {{Icon},
         {"hotspot", &TargetOptions::hotspot, spelled::point(255), Text::tr("Cursor hotspot"),
          Text::tr("The point of a cursor. Default: 0,0.")}},
        {{Icon},
         {"icon-sizes", &TargetOptions::iconSizes, spelled::wholes(1, 256, Text::tr("As it is")),
          Text::tr("Sizes"),
          Text::tr("The sides of the squares that an icon holds, such as 16,32,48.")}},
        {{Sheet},
         {"sheet-columns", &TargetOptions::sheetColumns,
          spelled::whole(0, maxSide, Text::tr("A row for each animation")), Text::tr("Columns"),
          Text::tr("Cells in each row of --sheet. Default: a row for each animation.")}},
        {{Atlas},
         {"atlas-style", &TargetOptions::atlasStyle,
          spelled::choice(atlasStyleNames, {Text::tr("Phaser and PixiJS"), "Aseprite", "libGDX"}),
          Text::tr("Style"),
          Text::tr("How --atlas is described: hash, aseprite or libgdx. Default: hash.")}},
        {{Godot, Atlas},
         {"padding", &TargetOptions::padding, spelled::whole(0, largestPadding),
          Text::tr("Padding"), Text::tr("Pixels between the frames of an atlas. Default: 2.")}},
        {{Godot, Atlas, Tileset},
         {"extrude", &TargetOptions::extrusion, spelled::whole(0, largestPadding),
          Text::tr("Extrude"),
          Text::tr("Repeat each frame's outermost pixels this far, so that no seams show.")}},
        {{Godot, Atlas},
         {"max-size", &TargetOptions::maxSize, spelled::whole(0, maxSide, Text::tr("Automatic")),
          Text::tr("Largest side"),
          Text::tr(
              "The longest side of an atlas. What does not fit goes on further pages. Default: 4096.")}},
        {{Godot, Atlas},
         {"power-of-two", &TargetOptions::isPowerOfTwo, spelled::flag(),
          Text::tr("Sides are powers of two"),
          Text::tr("Make each side of an atlas a power of two.")}},
        {oneBit,
         {"threshold", &TargetOptions::threshold,
          spelled::orUnset(spelled::whole(0, 255), Text::tr("Automatic")), Text::tr("Threshold"),
          Text::tr(
              "The least brightness that lights a pixel, 0 to 255. Default: chosen from the art.")}},
        {oneBit,
         {"dither", &TargetOptions::dithers, spelled::flag(), Text::tr("Dither"),
          Text::tr("Show shades as patterns of lit pixels.")}},
        {oneBit,
         {"invert", &TargetOptions::invertsLight, spelled::flag(),
          Text::tr("Light the dark pixels"),
          Text::tr("Light the dark pixels in place of the bright ones.")}},
        {withAnimations,
         {"only-animations", &TargetOptions::animations, spelled::names(Text::tr("All")),
          Text::tr("Animations"), Text::tr("Write just these animations, and their frames.")}},
        {{Atlas, Adafruit, Arduboy, ArduboyPlus, Mono, Lvgl},
         {"used-frames-only", &TargetOptions::usedFramesOnly, spelled::flag(),
          Text::tr("Only frames that animations use"),
          Text::tr("Leave out the frames that no animation shows.")}}};
}

} // namespace spritemask
