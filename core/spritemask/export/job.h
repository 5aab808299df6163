#pragma once

#include <spritemask/export/subject.h>
#include <spritemask/render/sprite_cache.h>

namespace spritemask {

/// One sprite or scene to export. It is loaded only when its turn comes, so a batch of any length
/// fits in memory.
struct ExportJob {
    /// What targets call it. The scene's is sceneId.
    SpriteId id{};
    /// What {name} stands for. It may have folders in it.
    QString name = {};
    /// May throw an Error. Called on any thread, and perhaps twice.
    std::function<Subject(const Progress&)> load = {};
    /// Frames and animations, if they are known without loading.
    std::optional<Subject> outline = {};
};

constexpr SpriteId sceneId{0};

/// A job for each sprite, and one for the scene. What `built` holds is not built again.
QList<ExportJob> jobsOf(const Project& project, const SpriteCache& built = {});

/// A name made fit to be one part of a path.
QString fileNameFor(const QString& name);

} // namespace spritemask
