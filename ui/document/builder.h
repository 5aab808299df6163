#pragma once

#include <ui/document/jobs.h>

#include <spritemask/render/sprite_cache.h>

namespace spritemask::ui {

/// Keeps the built sprites in step with what is shown. Quick builds run inline. Otherwise one runs
/// in the background and one waits, so a moving slider never starves the picture. Edge clean-up of
/// a very large picture takes seconds, so a draft with exact edges stands in until it is done.
class Builder : public QObject {
    Q_OBJECT
public:
    explicit Builder(Jobs& jobs) : m_jobs(jobs) {}

    const SpriteCache& sprites() const { return m_sprites; }

    void build(const Project& project, bool isPreview);
    /// Goes back to an earlier cache, so that ending a preview rebuilds nothing.
    void restore(const SpriteCache& sprites);

    void adopt(SpriteId id, const Sprite& sprite) { m_sprites.adopt(id, sprite); }
    /// Forgets another project's sprites, whose ids mean something else now.
    void clear();

signals:
    void built();
    void failed(const QString& message);

private:
    bool showDraft();
    void startJob();
    void catchUp();
    void abandonJob();

    Jobs& m_jobs;
    SpriteCache m_sprites;
    Project m_wanted;
    bool m_isPreview = false;
    std::optional<Progress> m_running;
    /// Tells the result of an abandoned job from that of the running one.
    int m_generation = 0;
};

} // namespace spritemask::ui
