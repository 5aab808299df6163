#include <spritemask/project/frame_edits.h>

#include <spritemask/base/fail.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/project/finished.h>

#include <QHash>

#include <algorithm>
#include <map>
#include <numeric>

namespace spritemask {
namespace {

constexpr int gone = -1;

void followInScene(Scene& scene, SpriteId id, Shown::Kind kind, const QList<int>& moved) {
    for (Placement& placement : scene.placements) {
        if (placement.sprite == id && placement.shown.kind == kind) {
            const int index = moved[placement.shown.index];
            placement.shown = index == gone ? Shown() : Shown{kind, index};
        }
    }
}

/// Targets forget the animations that none of their sprites has any more. One that is left with
/// none goes too, as it would otherwise mean all of them.
void followInTargets(Project& project, const QStringList& lost) {
    const auto loseAll = [&](Target& target) {
        const auto isLost = [&](const QString& name) {
            return lost.contains(name) && std::ranges::none_of(target.sprites, [&](SpriteId id) {
                       const QList<Animation>& own = project.find(id)->animations;
                       return std::ranges::contains(own, name, &Animation::name);
                   });
        };
        return target.options.animations.removeIf(isLost) > 0 &&
               target.options.animations.isEmpty();
    };
    for (qsizetype i = project.targets.size() - 1; i >= 0; --i)
        if (loseAll(project.targets[i]))
            project.targets.removeAt(i);
}

template <typename IsGone>
QStringList eraseAnimations(Project& project, SpriteId id, const IsGone& isGone) {
    QList<Animation> kept;
    QList<int> moved;
    QStringList erased;
    for (const Animation& animation : std::as_const(project[id].animations)) {
        moved << (isGone(animation, int(moved.size())) ? gone : int(kept.size()));
        if (moved.last() == gone)
            erased << animation.name;
        else
            kept << animation;
    }
    project[id].animations = kept;
    followInScene(project.scene, id, Shown::Kind::Animation, moved);
    followInTargets(project, erased);
    return erased;
}

/// `moved` has each old frame's index among the new ones.
QStringList moveToFrames(Project& project, SpriteId id, const QList<Frame>& frames,
                         const QList<int>& moved) {
    ProjectSprite& sprite = project[id];
    sprite.frames = frames;
    for (Animation& animation : sprite.animations) {
        for (Step& step : animation.steps)
            step.frame = moved[step.frame];
        animation.steps.removeIf([](Step step) { return step.frame == gone; });
    }
    followInScene(project.scene, id, Shown::Kind::Frame, moved);
    return eraseAnimations(
        project, id, [](const Animation& animation, int) { return animation.steps.isEmpty(); });
}

/// As moveToFrames, with what the user gave the old frames. An animation of all frames stays one.
QStringList carryWork(Project& project, SpriteId id, QList<Frame> frames, const QList<int>& moved) {
    const QList<Frame> old = project[id].frames;
    for (qsizetype i = old.size() - 1; i >= 0; --i) {
        if (moved[i] != gone && !old[i].name.isEmpty())
            frames[moved[i]].name = old[i].name;
        if (moved[i] != gone && !old[i].nudge.isNull())
            frames[moved[i]].nudge = old[i].nudge;
    }
    QStringList ofAll;
    const QList<Step> allSteps = Animation::ofAll({}, old.size()).steps;
    for (const Animation& animation : std::as_const(project[id].animations))
        if (animation.steps == allSteps)
            ofAll << animation.name;
    QStringList erased = moveToFrames(project, id, frames, moved);
    for (Animation& animation : project[id].animations)
        if (ofAll.contains(animation.name))
            animation.steps = Animation::ofAll({}, frames.size()).steps;
    project[id].slicedSize = project[id].source.image.size();
    return erased;
}

QList<int> movedByIndex(qsizetype oldCount, qsizetype newCount) {
    QList<int> moved(oldCount, gone);
    std::iota(moved.begin(), moved.begin() + std::min(oldCount, newCount), 0);
    return moved;
}

QList<int> movedByArt(const QList<Frame>& old, const QList<Frame>& frames, const Mask& art) {
    constexpr int bucketSide = 64;
    const auto forEachBucket = [](const QRect& area, const auto& visit) {
        for (int y = area.top() / bucketSide; y <= area.bottom() / bucketSide; ++y)
            for (int x = area.left() / bucketSide; x <= area.right() / bucketSide; ++x)
                visit(QPoint(x, y));
    };
    QHash<QPoint, QList<int>> framesAround;
    for (int i = 0; i < frames.size(); ++i)
        forEachBucket(frames[i].rect, [&](QPoint bucket) { framesAround[bucket] << i; });

    QList<int> moved;
    for (const Frame& frame : old) {
        QSet<int> candidates;
        forEachBucket(frame.rect, [&](QPoint bucket) {
            for (const int index : framesAround.value(bucket))
                candidates << index;
        });
        // Most art, then most area, then the same place; the first among equals.
        std::tuple<qint64, qint64, bool, int> best(0, 0, false, -gone);
        for (const int index : std::as_const(candidates)) {
            const QRect shared = frame.rect & frames[index].rect & art.rect();
            if (!shared.isEmpty())
                best = std::max(best, {art.cropped(shared).count(), areaOf(shared.size()),
                                       frame.rect == frames[index].rect, -index});
        }
        moved << -std::get<3>(best);
    }
    return moved;
}

QPoint bottomMiddle(const QRect& rect) {
    return {rect.width() / 2, rect.height()};
}

/// A project of format version 1 does not say what size its pictures had. A frame outside the
/// picture, or half a frame's worth of art outside the frames, shows that it was another.
bool seemsOutgrown(const QList<Frame>& frames, const Mask& art) {
    Mask outside = art;
    for (const Frame& frame : frames) {
        if (!art.rect().contains(frame.rect))
            return true;
        for (int y = frame.rect.top(); y <= frame.rect.bottom(); ++y)
            outside.setRun(y, frame.rect.left(), frame.rect.right() + 1, false);
    }
    return outside.count() * 2 * frames.size() > art.count() - outside.count();
}

void followSheet(Project& project, const ProjectSprite& sprite, const Progress& progress) {
    const SourceImage& image = sprite.source.image;
    const CutOut cutOut = applyRecipe(image, sprite.recipe, progress).cutOut;
    if (sprite.slicedSize.isEmpty() && !seemsOutgrown(sprite.frames, cutOut.visible)) {
        project[sprite.id].slicedSize = image.size();
        return;
    }
    // If it cannot be sliced now, checkFrames() says so when the frames are needed.
    const auto frames = slice(cutOut, *sprite.slicing, keyColors(sprite.recipe, image), progress);
    if (frames)
        carryWork(project, sprite.id, *frames,
                  frames->size() == sprite.frames.size()
                      ? movedByIndex(frames->size(), frames->size())
                      : movedByArt(sprite.frames, *frames, cutOut.visible));
}

void followPictures(Project& project, const ProjectSprite& sprite, const Progress& progress) {
    QList<Frame> frames = framesOfPictures(sprite.source);
    if (frames.isEmpty())
        frames << Frame{sprite.source.image.pixels.rect()};
    if (sprite.slicing->align != Align::Auto)
        frames = aligned(applyRecipe(sprite.source.image, sprite.recipe, progress).cutOut, frames,
                         sprite.slicing->align, progress);
    carryWork(project, sprite.id, frames, movedByIndex(sprite.frames.size(), frames.size()));
}

} // namespace

QStringList setFrames(Project& project, SpriteId id, QList<Frame> frames, const Slicing& slicing,
                      const Mask& art) {
    project[id].slicing = slicing;
    const QList<int> moved = movedByArt(project[id].frames, frames, art);
    return carryWork(project, id, std::move(frames), moved);
}

void markFramesHandMade(ProjectSprite& sprite) {
    sprite.slicing.reset();
    sprite.slicedSize = sprite.source.image.size();
}

void addFrame(ProjectSprite& sprite, const QRect& rect) {
    Frame added{.rect = rect, .pivot = havePivots(sprite.frames) ? bottomMiddle(rect) : QPoint()};
    for (const Frame& other : std::as_const(sprite.frames)) {
        if (other.rect.top() <= rect.center().y() && rect.center().y() <= other.rect.bottom()) {
            added.row = other.row;
            break;
        }
        added.row = std::max(added.row, other.row + 1);
    }
    sprite.frames << added;
    markFramesHandMade(sprite);
}

void removeFrames(Project& project, SpriteId id, const QList<int>& indices) {
    replaceFrames(project, id, indices, {});
}

void replaceFrames(Project& project, SpriteId id, const QList<int>& indices, QList<Frame> frames) {
    const QSet<int> replaced(indices.begin(), indices.end());
    QList<Frame> all;
    QList<int> moved;
    int firstNew = gone;
    for (const Frame& frame : std::as_const(project[id].frames)) {
        if (!replaced.contains(int(moved.size()))) {
            moved << int(all.size());
            all << frame;
            continue;
        }
        if (firstNew == gone && !frames.isEmpty()) {
            firstNew = int(all.size());
            frames.first().name = frame.name;
            all << frames;
        }
        moved << firstNew;
    }
    moveToFrames(project, id, all, moved);
    markFramesHandMade(project[id]);
}

QList<Frame> framesOfPictures(const Source& source) {
    QList<Frame> frames = source.image.frames;
    const auto differs = [&](const Frame& frame) {
        return frame.rect.size() != frames.constFirst().rect.size();
    };
    if (std::ranges::any_of(std::as_const(frames), differs))
        for (Frame& frame : frames)
            frame.pivot = bottomMiddle(frame.rect);
    return frames;
}

void followSources(Project& project, const Progress& progress) {
    for (const ProjectSprite& sprite : QList(project.sprites)) {
        if (sprite.source.image.isNull() || !sprite.slicing)
            continue;
        if (sprite.hasFramesOfItsFile())
            followPictures(project, sprite, progress);
        else if (sprite.slicedSize != sprite.source.image.size())
            followSheet(project, sprite, progress);
    }
}

Result<> checkFrames(const ProjectSprite& sprite) {
    return attempt([&] {
        const QRect picture = sprite.source.image.pixels.rect();
        if (!sprite.frames.isEmpty() && !sprite.slicedSize.isEmpty() &&
            sprite.slicedSize != picture.size())
            fail(
                Text::tr(
                    "the frames of %1 were made for a picture of %2, and it is now %3; adjust them, or slice it again"),
                sprite.name, sprite.slicedSize, picture.size());
        for (qsizetype i = 0; i < sprite.frames.size(); ++i)
            if (!picture.contains(sprite.frames[i].rect))
                fail(Text::tr("frame %1 of %2 lies outside the %3 picture; slice it again"),
                     frameLabel(sprite.frames, i), sprite.name, picture.size());
    });
}

QList<Animation> animationsOfRows(const QList<Frame>& frames, const Mask& art,
                                  const QStringList& names) {
    std::map<int, QList<Step>> rows;
    for (int i = 0; i < frames.size(); ++i)
        rows[frames[i].row] << i;
    QList<Animation> animations;
    int count = 0;
    for (auto& [row, steps] : rows) {
        while (!steps.isEmpty() && art.bounds(frames[steps.last().frame].rect).isNull())
            steps.removeLast();
        if (steps.isEmpty())
            continue;
        const QString name = names.value(count, "row" + toText(count + 1));
        ++count;
        if (!name.isEmpty())
            animations << Animation{name, steps, Animation::defaultFps};
    }
    return animations;
}

void renameAnimation(Project& project, SpriteId id, int index, const QString& name) {
    const QString old = std::exchange(project[id].animations[index].name, name);
    for (Target& target : project.targets) {
        QStringList& chosen = target.options.animations;
        if (target.sprites.contains(id) && chosen.contains(old) && !chosen.contains(name))
            chosen.insert(chosen.indexOf(old), name);
    }
    followInTargets(project, {old});
}

void removeAnimation(Project& project, SpriteId id, int index) {
    eraseAnimations(project, id, [index](const Animation&, int each) { return each == index; });
}

} // namespace spritemask
