#include <spritemask/project/project.h>

#include <spritemask/project/finished.h>

namespace spritemask {

Sizing ProjectSprite::fullSizing() const {
    Sizing full = sizing;
    full.centersPivot = !sizing.fit.isEmpty() && havePivots(frames) &&
                        std::ranges::any_of(animations, &Animation::isMirrored);
    return full;
}

const ProjectSprite* Project::find(SpriteId id) const {
    const auto found = std::ranges::lower_bound(sprites, id, {}, &ProjectSprite::id);
    return found != sprites.end() && found->id == id ? &*found : nullptr;
}

const Placement* Project::find(PlacementId id) const {
    const auto found = std::ranges::find(scene.placements, id, &Placement::id);
    return found != scene.placements.end() ? &*found : nullptr;
}

ProjectSprite& Project::operator[](SpriteId id) {
    return *std::ranges::lower_bound(sprites, id, {}, &ProjectSprite::id);
}

QStringList Project::sourcePaths() const {
    QStringList paths;
    for (const ProjectSprite& sprite : sprites)
        paths << sprite.source.files.all();
    if (scene.background)
        paths << scene.background->files.all();
    paths.removeDuplicates();
    return paths;
}

std::optional<int> shownFrame(const ProjectSprite& sprite, Shown shown, double time) {
    switch (shown.kind) {
    case Shown::Kind::Whole: break;
    case Shown::Kind::Frame: return shown.index;
    case Shown::Kind::Animation: {
        const Animation& animation = sprite.animations[shown.index];
        return animation.steps[animation.stepAt(sprite.frames, time)].frame;
    }
    }
    return {};
}

} // namespace spritemask
