#include <spritemask/project/project.h>

namespace spritemask {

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
        paths << sprite.source.path;
    if (scene.background)
        paths << scene.background->path;
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

QRect shownRect(const ProjectSprite& sprite, Shown shown, double time) {
    switch (shown.kind) {
    case Shown::Kind::Whole: break;
    case Shown::Kind::Frame: return sprite.frames[shown.index].rect;
    case Shown::Kind::Animation: {
        const Animation& animation = sprite.animations[shown.index];
        return sprite.frames[animation.frames[animation.stepAt(sprite.frames, time)]].rect;
    }
    }
    return sprite.source.image.pixels.rect();
}

} // namespace spritemask
