#pragma once

#include <spritemask/project/project.h>

// The changes to sprites and the scene that must keep a project consistent.
namespace spritemask {

/// `wanted`, or that with the lowest number that makes it differ from all `taken`.
QString unusedName(const QString& wanted, const QStringList& taken);

struct NewSprite {
    QString name;
    Source source;
    Recipe recipe;
};

/// Adds them under unused names. An animated source brings its frames, and an animation of them.
QList<SpriteId> addSprites(Project& project, const QList<NewSprite>& sprites);
SpriteId addSprite(Project& project, const QString& name, const Source& source,
                   const Recipe& recipe);
void removeSprite(Project& project, SpriteId id);

/// A new background sets the scene's size, unless it is tiled.
void setBackground(Scene& scene, const std::optional<Source>& background);
/// The nearest position that a placement may have.
QPoint limited(QPoint position);
/// The sprite's first animation, or else its first frame, or else all of it.
Shown firstShown(const ProjectSprite& sprite);
/// Adds a placement on top.
PlacementId place(Project& project, SpriteId id, QPoint position);
/// As place(), where there is room near the middle. A scene without a background grows to hold it.
PlacementId placeInView(Project& project, SpriteId id, std::optional<Shown> shown = {});
void placeInView(Project& project, const QList<SpriteId>& ids);

/// Calls visit for each of the placements that has one of the ids, the bottom one first.
template <typename Placements, typename Visit>
void forPlacements(Placements& placements, const PlacementIds& ids, const Visit& visit) {
    // A drag of one among thousands comes through here at every move, so that case skips hashing.
    const bool isOne = ids.size() == 1;
    const PlacementId only = isOne ? *ids.begin() : PlacementId();
    for (auto& placement : placements)
        if (isOne ? placement.id == only : ids.contains(placement.id))
            visit(placement);
}
void movePlacements(Scene& scene, const PlacementIds& ids, QPoint by);
void removePlacements(Scene& scene, const PlacementIds& ids);
/// Returns the copies, which lie on top, one grid step aside.
PlacementIds duplicatePlacements(Scene& scene, const PlacementIds& ids);

enum class Restack { Raise, Lower, ToFront, ToBack };
void restack(Scene& scene, const PlacementIds& ids, Restack how);

} // namespace spritemask
