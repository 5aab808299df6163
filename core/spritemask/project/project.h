#pragma once

#include <spritemask/blit/draw_mode.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/key/recipe.h>
#include <spritemask/project/animation.h>
#include <spritemask/project/export_settings.h>
#include <spritemask/sheet/slicing.h>

// A project is a plain value that is cheap to copy and compare. Undo is built on that.
namespace spritemask {

enum class SpriteId : int {};
enum class PlacementId : int {};

/// Positions stay within this of the origin, so sums of them cannot overflow.
constexpr int farthestPosition = 1'000'000;

/// A picture and where it came from.
struct Source {
    /// Absolute. Empty for a picture that is stored in the project.
    QString path;
    /// Null while its file is missing.
    SourceImage image = {};

    bool operator==(const Source&) const = default;
};

struct ProjectSprite {
    SpriteId id{};
    QString name = {};
    Source source = {};
    Recipe recipe = {};
    /// How the frames were made, until one is changed by hand.
    std::optional<Slicing> slicing = {};
    QList<Frame> frames = {};
    QList<Animation> animations = {};
    ExportSettings exports = {};

    bool hasFramesOfItsFile() const { return slicing && slicing->method == Slicing::Method::File; }
    bool operator==(const ProjectSprite&) const = default;
};

/// What a placement shows of its sprite.
struct Shown {
    enum class Kind { Whole, Frame, Animation };

    Kind kind = Kind::Whole;
    int index = 0;

    bool operator==(const Shown&) const = default;
};

struct Placement {
    PlacementId id{};
    SpriteId sprite{};
    QPoint position = {};
    Shown shown = {};
    Flip flip = {};
    DrawMode mode = DrawMode::Normal;
    QRgb brush = defaultBrush;

    bool operator==(const Placement&) const = default;
};

struct Scene {
    QSize size{320, 180};
    /// Under the background. It may be transparent.
    QRgb color = 0xff5b8fb9;
    std::optional<Source> background;
    bool isTiled = false;
    int gridStep = 8;
    bool snaps = false;
    /// The bottom one first.
    QList<Placement> placements;
    ExportSettings exports;

    bool operator==(const Scene&) const = default;
};

struct Project {
    /// In the order of their ids.
    QList<ProjectSprite> sprites;
    Scene scene;

    const ProjectSprite* find(SpriteId id) const;
    const Placement* find(PlacementId id) const;
    /// For editing. The id must exist.
    ProjectSprite& operator[](SpriteId id);

    /// Calls visit(Source&) for each sprite's source and the background.
    template <typename Visit>
    void forEachSource(const Visit& visit) {
        for (ProjectSprite& sprite : sprites)
            visit(sprite.source);
        if (scene.background)
            visit(*scene.background);
    }
    /// Every file that the project reads.
    QStringList sourcePaths() const;

    bool operator==(const Project&) const = default;
};

/// The part of its sprite that a placement shows at a time in milliseconds.
QRect shownRect(const ProjectSprite& sprite, Shown shown, double time);

} // namespace spritemask
