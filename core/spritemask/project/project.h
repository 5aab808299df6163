#pragma once

#include <spritemask/blit/draw_mode.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/key/recipe.h>
#include <spritemask/project/animation.h>
#include <spritemask/project/source.h>
#include <spritemask/project/target.h>
#include <spritemask/resize/sizing.h>
#include <spritemask/sheet/slicing.h>

#include <QSet>

// A project is a plain value that is cheap to copy and compare. Undo is built on that.
namespace spritemask {

enum class PlacementId : int {};

inline std::size_t qHash(SpriteId id, std::size_t seed = 0) {
    return ::qHash(int(id), seed);
}
inline std::size_t qHash(PlacementId id, std::size_t seed = 0) {
    return ::qHash(int(id), seed);
}
using PlacementIds = QSet<PlacementId>;

/// Positions stay within this of the origin, so sums of them cannot overflow.
constexpr int farthestPosition = 1'000'000;

struct ProjectSprite {
    SpriteId id{};
    QString name = {};
    Source source = {};
    Recipe recipe = {};
    /// How the frames were made, until one is changed by hand.
    std::optional<Slicing> slicing = {};
    QList<Frame> frames = {};
    QList<Animation> animations = {};
    Sizing sizing = {};
    /// Frames are shown and exported on one canvas that holds them all, not each at its own size.
    bool hasOneSize = false;
    /// The size of the picture that the frames were made for; empty if that is not known.
    QSize slicedSize = {0, 0};

    bool hasFramesOfItsFile() const { return slicing && slicing->method == Slicing::Method::File; }
    /// Its sizing, with what its animations ask of that.
    Sizing fullSizing() const;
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

    bool operator==(const Scene&) const = default;
};

struct Project {
    /// In the order of their ids.
    QList<ProjectSprite> sprites;
    Scene scene;
    QList<Target> targets = {};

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

/// The frame that a placement shows at a time in milliseconds; nothing for the whole picture.
std::optional<int> shownFrame(const ProjectSprite& sprite, Shown shown, double time);

} // namespace spritemask
