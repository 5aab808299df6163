#pragma once

#include <spritemask/project/finished.h>
#include <spritemask/project/sprite.h>

#include <QHash>

namespace spritemask {

/// The built sprites of a project. Nothing in it is ever saved. A copy is cheap, so one can be
/// brought up to date on another thread while the old one is still shown.
class SpriteCache {
public:
    SpriteCache() = default;
    explicit SpriteCache(const Project& project, const Progress& progress = {}) {
        update(project, progress);
    }

    /// Builds what has changed. If it is canceled, the cache is fit only to be dropped.
    void update(const Project& project, const Progress& progress = {});
    /// Takes a sprite that is built already, so that update() need not build it again.
    void adopt(SpriteId id, const Sprite& sprite) {
        m_sprites[id] = {sprite, {sprite.cutOut()}, {}, {}};
    }
    /// What update() would cost, in the measure of Sprite::costOf; 0 if it is up to date.
    qint64 costToUpdate(const Project& project) const;

    /// As last built. Null if it never was, or its source is missing.
    const Sprite* find(SpriteId id) const;
    /// Likewise. Until the next update it may have other frames than the project's sprite.
    const FinishedSprite* finished(SpriteId id) const;
    SpriteCache only(SpriteId id) const;
    /// The scene's background. A small tile has been repeated, so that few copies fill a scene.
    const CutOut& background() const { return m_background; }

private:
    struct Entry {
        Sprite sprite;
        FinishedSprite finished;
        /// What it was finished with.
        QList<Frame> frames;
        Sizing sizing;

        bool isUpToDate(const ProjectSprite& wanted) const;
        void update(const ProjectSprite& wanted, const Progress& progress);
    };

    const Entry* findFor(const ProjectSprite& sprite) const;

    QHash<SpriteId, Entry> m_sprites;
    CutOut m_background;
    std::pair<qint64, bool> m_backgroundKey;
};

} // namespace spritemask
