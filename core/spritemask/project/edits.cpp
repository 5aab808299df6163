#include <spritemask/project/edits.h>

#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

constexpr int gone = -1;

int nextPlacementId(const Scene& scene) {
    return scene.placements.isEmpty()
               ? 1
               : int(std::ranges::max(scene.placements, {}, &Placement::id).id) + 1;
}

/// Erases the items that `isGone`, and returns each old index's new one.
template <typename T, typename IsGone>
QList<int> compact(QList<T>& items, const IsGone& isGone) {
    QList<int> moved;
    QList<T> kept;
    for (int i = 0; i < items.size(); ++i) {
        moved << (isGone(i) ? gone : int(kept.size()));
        if (moved.last() != gone)
            kept << items[i];
    }
    items = kept;
    return moved;
}

void follow(Scene& scene, SpriteId id, Shown::Kind kind, const QList<int>& moved) {
    for (Placement& placement : scene.placements) {
        if (placement.sprite == id && placement.shown.kind == kind) {
            const int index = moved[placement.shown.index];
            placement.shown = index == gone ? Shown() : Shown{kind, index};
        }
    }
}

template <typename IsGone>
void eraseFrames(Project& project, SpriteId id, const IsGone& isGone) {
    ProjectSprite& sprite = project[id];
    const QList<int> moved = compact(sprite.frames, isGone);
    for (Animation& animation : sprite.animations) {
        for (int& frame : animation.frames)
            frame = moved[frame];
        animation.frames.removeAll(gone);
    }
    follow(project.scene, id, Shown::Kind::Frame, moved);
    follow(project.scene, id, Shown::Kind::Animation, compact(sprite.animations, [&](int i) {
               return sprite.animations[i].frames.isEmpty();
           }));
}

void moveBy(Placement& placement, QPoint by) {
    placement.position = limited(placement.position + limited(by));
}

void moveTopIntoView(Project& project) {
    Scene& scene = project.scene;
    Placement& placement = scene.placements.last();
    const QSize size = shownRect(project[placement.sprite], placement.shown, 0).size();
    if (!scene.background && areaOf(scene.size.expandedTo(size)) <= maxPixels)
        scene.size = scene.size.expandedTo(size);
    // The middle if that is free, and otherwise the spot around it that hides the least.
    const QSize room = (scene.size - size).expandedTo({0, 0});
    std::vector<QRect> others;
    for (qsizetype i = std::max<qsizetype>(0, scene.placements.size() - 65);
         i < scene.placements.size() - 1; ++i) {
        const Placement& other = scene.placements.at(i);
        others.emplace_back(other.position,
                            shownRect(project[other.sprite], other.shown, 0).size());
    }
    qint64 leastHidden = std::numeric_limits<qint64>::max();
    for (const int y : {3, 5, 1}) {
        for (const int x : {3, 1, 5}) {
            const QRect spot(QPoint(room.width() * x / 6, room.height() * y / 6), size);
            qint64 hidden = 0;
            for (const QRect& other : others)
                hidden += areaOf((spot & other).size());
            if (hidden < leastHidden) {
                leastHidden = hidden;
                placement.position = spot.topLeft();
            }
        }
    }
}

/// Hands out names that differ from each other in more than case.
class NamePool {
public:
    explicit NamePool(const QStringList& taken) {
        for (const QString& name : taken)
            m_lastNumbers[name.toCaseFolded()] = 1;
    }

    QString take(const QString& wanted) {
        QString name = wanted;
        while (m_lastNumbers.contains(name.toCaseFolded()))
            name = wanted + '-' + QString::number(++m_lastNumbers[wanted.toCaseFolded()]);
        m_lastNumbers[name.toCaseFolded()] = 1;
        return name;
    }

private:
    QHash<QString, int> m_lastNumbers;
};

} // namespace

QPoint limited(QPoint position) {
    return {std::clamp(position.x(), -farthestPosition, farthestPosition),
            std::clamp(position.y(), -farthestPosition, farthestPosition)};
}

Shown firstShown(const ProjectSprite& sprite) {
    if (sprite.frames.isEmpty())
        return {};
    return {sprite.animations.isEmpty() ? Shown::Kind::Frame : Shown::Kind::Animation};
}

QString unusedName(const QString& wanted, const QStringList& taken) {
    return NamePool(taken).take(wanted);
}

QList<SpriteId> addSprites(Project& project, const QList<NewSprite>& sprites) {
    QStringList taken;
    for (const ProjectSprite& sprite : std::as_const(project.sprites))
        taken << sprite.name;
    NamePool names(taken);
    QList<SpriteId> ids;
    for (const auto& [name, source, recipe] : sprites) {
        ids << SpriteId(project.sprites.isEmpty() ? 1 : int(project.sprites.constLast().id) + 1);
        ProjectSprite sprite{ids.last(), names.take(name), source, recipe};
        sprite.frames = source.image.frames;
        if (!sprite.frames.isEmpty()) {
            sprite.slicing = Slicing{Slicing::Method::File};
            sprite.animations << Animation::ofAll(sprite.name, sprite.frames.size());
        }
        project.sprites << sprite;
    }
    return ids;
}

SpriteId addSprite(Project& project, const QString& name, const Source& source,
                   const Recipe& recipe) {
    return addSprites(project, {{name, source, recipe}}).first();
}

void removeSprite(Project& project, SpriteId id) {
    project.sprites.removeIf([id](const ProjectSprite& sprite) { return sprite.id == id; });
    project.scene.placements.removeIf(
        [id](const Placement& placement) { return placement.sprite == id; });
}

void setFrames(Project& project, SpriteId id, const QList<Frame>& frames,
               std::optional<Slicing> slicing) {
    eraseFrames(project, id, [&](int index) { return index >= frames.size(); });
    project[id].frames = frames;
    project[id].slicing = slicing;
}

void followFramesOfFiles(Project& project) {
    for (const ProjectSprite& sprite : QList(project.sprites)) {
        if (!sprite.hasFramesOfItsFile() || sprite.source.image.isNull())
            continue;
        QList<Frame> frames = sprite.source.image.frames;
        for (qsizetype i = 0; i < frames.size(); ++i)
            frames[i].name = sprite.frames.value(i).name;
        if (frames.isEmpty())
            frames << Frame{sprite.source.image.pixels.rect()};
        for (Animation& animation : project[sprite.id].animations)
            if (animation.frames == Animation::ofAll({}, sprite.frames.size()).frames)
                animation.frames =
                    Animation::ofAll({}, std::max(frames.size(), sprite.frames.size())).frames;
        project[sprite.id].frames.resize(std::max(frames.size(), sprite.frames.size()));
        setFrames(project, sprite.id, frames, sprite.slicing);
    }
}

void removeFrames(Project& project, SpriteId id, const QList<int>& indices) {
    const QSet<int> removed(indices.begin(), indices.end());
    eraseFrames(project, id, [&](int index) { return removed.contains(index); });
    project[id].slicing.reset();
}

void removeAnimation(Project& project, SpriteId id, int index) {
    follow(project.scene, id, Shown::Kind::Animation,
           compact(project[id].animations, [index](int i) { return i == index; }));
}

void setBackground(Scene& scene, const std::optional<Source>& background) {
    scene.background = background;
    if (background && !background->image.isNull() && !scene.isTiled)
        scene.size = background->image.firstFrame().size();
}

PlacementId place(Project& project, SpriteId id, QPoint position) {
    const Placement placement{PlacementId(nextPlacementId(project.scene)), id, limited(position),
                              firstShown(project[id])};
    project.scene.placements << placement;
    return placement.id;
}

PlacementId placeInView(Project& project, SpriteId id) {
    placeInView(project, QList{id});
    return project.scene.placements.constLast().id;
}

void placeInView(Project& project, const QList<SpriteId>& ids) {
    int next = nextPlacementId(project.scene);
    for (const SpriteId id : ids) {
        project.scene.placements << Placement{PlacementId(next++), id, {}, firstShown(project[id])};
        moveTopIntoView(project);
    }
}

void movePlacements(Scene& scene, const PlacementIds& ids, QPoint by) {
    forPlacements(scene.placements, ids, [by](Placement& placement) { moveBy(placement, by); });
}

void removePlacements(Scene& scene, const PlacementIds& ids) {
    scene.placements.removeIf(
        [&](const Placement& placement) { return ids.contains(placement.id); });
}

PlacementIds duplicatePlacements(Scene& scene, const PlacementIds& ids) {
    PlacementIds copies;
    int next = nextPlacementId(scene);
    for (Placement copy : QList(scene.placements)) {
        if (!ids.contains(copy.id))
            continue;
        copy.id = PlacementId(next++);
        moveBy(copy, {scene.gridStep, scene.gridStep});
        scene.placements << copy;
        copies << copy.id;
    }
    return copies;
}

void restack(Scene& scene, const PlacementIds& ids, Restack how) {
    QList<Placement>& stack = scene.placements;
    const auto isChosen = [&](const Placement& placement) { return ids.contains(placement.id); };
    // Going up is going down in the reversed stack.
    const bool goesUp = how == Restack::Raise || how == Restack::ToFront;
    if (goesUp)
        std::ranges::reverse(stack);
    if (how == Restack::ToFront || how == Restack::ToBack) {
        std::ranges::stable_partition(stack, isChosen);
    } else {
        for (qsizetype i = 1; i < stack.size(); ++i)
            if (isChosen(stack[i]) && !isChosen(stack[i - 1]))
                stack.swapItemsAt(i - 1, i);
    }
    if (goesUp)
        std::ranges::reverse(stack);
}

} // namespace spritemask
