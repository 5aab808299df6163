#pragma once

#include <spritemask/render/sprite_cache.h>

namespace spritemask {

/// A project's scene at one moment.
struct SceneState {
    const Project& project;
    const SpriteCache& sprites;
    /// Milliseconds since its animations started.
    double time = 0;
};

/// An area of the scene in straight ARGB32, for the screen and for export alike. With a step, only
/// every step-th pixel of it, at that much less cost.
QImage renderScene(const SceneState& state, const QRect& area, int step = 1);
QImage renderScene(const SceneState& state);

/// The canvas on which a placement's frames play, around their pivot.
QRect cellOf(const ProjectSprite& sprite, const FinishedSprite& finished, Shown shown);
/// That canvas in the scene; empty while the sprite is not built.
QRect boundsOf(const SceneState& state, const Placement& placement);
/// The topmost placement that has a visible pixel at the point.
std::optional<PlacementId> placementAt(const SceneState& state, QPoint point);
PlacementIds placementsIn(const SceneState& state, const QRect& area);

/// The times, from 0, at which the scene's picture changes, and last the time when it starts over.
/// Loops that would take over 30 seconds to line up are cut at the longest.
QList<double> sceneTimeline(const Project& project);

} // namespace spritemask
