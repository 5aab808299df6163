#pragma once

#include <spritemask/base/names.h>
#include <spritemask/key/recipe.h>

namespace spritemask {

/// One for each row of the format table, in its order.
enum class OutputKind {
    Mask,
    Blacked,
    Alpha,
    Indexed,
    Keyed,
    Icon,
    Atlas,
    Tileset,
    Animation,
    Adafruit,
    Arduboy,
    ArduboyPlus,
    Lvgl,
    Composite,
    SceneAnimation
};
/// Those of a sprite are also the command line's options.
constexpr Names<OutputKind, 15> outputNames{
    {"mask", "blacked", "alpha", "indexed", "keyed", "icon", "atlas", "tileset", "animation",
     "adafruit", "arduboy", "arduboy-plus", "lvgl", "composite", "scene-animation"}};

constexpr bool isOfScene(OutputKind kind) {
    return kind >= OutputKind::Composite;
}

struct Output {
    OutputKind kind = OutputKind::Alpha;
    /// May hold {name}, {frame} and {animation}. Its extension picks the file format.
    QString path;

    bool operator==(const Output&) const = default;
};

/// What to write for one sprite, or for the scene.
struct ExportSettings {
    static constexpr int largestPadding = 64;

    QList<Output> outputs;
    bool invertMask = false;
    QRgb newKey = traditionalKey;
    QPoint hotspot = {};
    /// Between the frames of an atlas.
    int padding = 2;

    bool operator==(const ExportSettings&) const = default;
};

} // namespace spritemask
