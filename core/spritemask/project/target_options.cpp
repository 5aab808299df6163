#include <spritemask/project/options.h>

#include <spritemask/codec/limits.h>

namespace spritemask {

QList<TargetOption> targetOptionTable() {
    using enum OutputKind;
    constexpr int largestPadding = 64;
    const QList<OutputKind> withAnimations{Sheet,   Atlas,       Animation, Adafruit,
                                           Arduboy, ArduboyPlus, Lvgl};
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
        {{Sheet},
         {"sheet-columns", &TargetOptions::sheetColumns,
          spelled::whole(0, maxSide, Text::tr("A row for each animation")), Text::tr("Columns"),
          Text::tr("Cells in each row of --sheet. Default: a row for each animation.")}},
        {{Atlas},
         {"padding", &TargetOptions::padding, spelled::whole(0, largestPadding),
          Text::tr("Padding"), Text::tr("Pixels between the frames of --atlas. Default: 2.")}},
        {withAnimations,
         {"only-animations", &TargetOptions::animations, spelled::names(Text::tr("All")),
          Text::tr("Animations"), Text::tr("Write just these animations, and their frames.")}},
        {{Atlas, Adafruit, Arduboy, ArduboyPlus, Lvgl},
         {"used-frames-only", &TargetOptions::usedFramesOnly, spelled::flag(),
          Text::tr("Only frames that animations use"),
          Text::tr("Leave out the frames that no animation shows.")}}};
}

} // namespace spritemask
