#include <spritemask/project/edits.h>

#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/frame_edits.h>

namespace spritemask {
namespace {

int nextPlacementId(const Scene& scene) {
    return scene.placements.isEmpty()
               ? 1
               : int(std::ranges::max(scene.placements, {}, &Placement::id).id) + 1;
}

/// Before any change of size; near enough to choose a place by.
QSize shownSize(const ProjectSprite& sprite, Shown shown) {
    const auto frame = shownFrame(sprite, shown, 0);
    return frame ? sprite.frames[*frame].rect.size() : sprite.source.image.size();
}

void moveBy(Placement& placement, QPoint by) {
    placement.position = limited(placement.position + limited(by));
}

void moveTopIntoView(Project& project) {
    Scene& scene = project.scene;
    Placement& placement = scene.placements.last();
    const QSize size = shownSize(project[placement.sprite], placement.shown);
    if (!scene.background && areaOf(scene.size.expandedTo(size)) <= maxPixels)
        scene.size = scene.size.expandedTo(size);
    // The middle if that is free, and otherwise the spot around it that hides the least.
    const QSize room = (scene.size - size).expandedTo({0, 0});
    std::vector<QRect> others;
    for (qsizetype i = std::max<qsizetype>(0, scene.placements.size() - 65);
         i < scene.placements.size() - 1; ++i) {
        const Placement& other = scene.placements.at(i);
        others.emplace_back(other.position, shownSize(project[other.sprite], other.shown));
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
        sprite.frames = framesOfPictures(source);
        if (!sprite.frames.isEmpty()) {
            sprite.slicing = Slicing{Slicing::Method::File};
            sprite.animations << Animation::ofAll(sprite.name, sprite.frames.size());
            sprite.animations.first().loop = source.image.playsOnce ? Loop::Once : Loop::Repeat;
            sprite.hasOneSize = true;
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
    for (Target& target : project.targets)
        target.sprites.removeAll(id);
    project.targets.removeIf(
        [](const Target& target) { return !isOfScene(target.kind) && target.sprites.isEmpty(); });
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

PlacementId placeInView(Project& project, SpriteId id, std::optional<Shown> shown) {
    project.scene.placements << Placement{PlacementId(nextPlacementId(project.scene)),
                                          id,
                                          {},
                                          shown.value_or(firstShown(project[id]))};
    moveTopIntoView(project);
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
