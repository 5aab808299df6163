#pragma once

#include <spritemask/key/recipe.h>

#include <QStringList>

namespace spritemask {

enum class SpriteId : int {};

/// One for each row of the format table.
enum class OutputKind {
    Mask,
    Blacked,
    Alpha,
    Indexed,
    Keyed,
    Icon,
    Sheet,
    Godot,
    Atlas,
    Tileset,
    Animation,
    Adafruit,
    Arduboy,
    ArduboyPlus,
    Mono,
    Lvgl,
    Composite,
    SceneAnimation
};

constexpr bool isOfScene(OutputKind kind) {
    return kind == OutputKind::Composite || kind == OutputKind::SceneAnimation;
}

/// How an atlas is described.
enum class AtlasStyle { Hash, Aseprite, Libgdx };

/// Each format reads those that the option table gives it.
struct TargetOptions {
    bool invertMask = false;
    QRgb newKey = traditionalKey;
    QPoint hotspot = {};
    /// Between the frames of an atlas.
    int padding = 2;
    AtlasStyle atlasStyle = AtlasStyle::Hash;
    /// The longest side of an atlas's page. 0 is what any GPU loads, or more if one frame needs it.
    int maxSize = 0;
    bool isPowerOfTwo = false;
    /// How far each frame's outermost pixels are repeated.
    int extrusion = 0;
    /// The least brightness that lights a pixel. Without it, the art decides.
    std::optional<int> threshold = {};
    bool dithers = false;
    bool invertsLight = false;
    /// The sides of an icon's squares. Without any, it has the picture's own size.
    QList<int> iconSizes = {};
    /// 0 gives each animation a row.
    int sheetColumns = 0;
    /// Leaves out the frames that no animation shows.
    bool usedFramesOnly = false;
    /// Just these animations and their frames; empty for all.
    QStringList animations = {};

    bool operator==(const TargetOptions&) const = default;
};

/// Something that a project writes.
struct Target {
    OutputKind kind = OutputKind::Alpha;
    /// May hold {name}, {frame}, {animation} and {count}. Its extension picks the file format.
    QString path = {};
    /// With {name} in the path each gets files of its own, and without it they share them. Empty
    /// for a format of the scene.
    QList<SpriteId> sprites = {};
    TargetOptions options = {};

    bool operator==(const Target&) const = default;
};

} // namespace spritemask
