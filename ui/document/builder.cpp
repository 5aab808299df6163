#include <ui/document/builder.h>

#include <spritemask/base/text.h>
#include <spritemask/key/build.h>
#include <spritemask/key/noise.h>

namespace spritemask::ui {
namespace {

/// A few milliseconds.
constexpr qint64 inlineCost = 40'000'000;
/// A tenth of a second or so.
constexpr qint64 draftCost = 1'000'000'000;

} // namespace

void Builder::build(const Project& project, bool isPreview) {
    const bool isSameWork = m_wanted.sprites == project.sprites &&
                            m_wanted.scene.background == project.scene.background &&
                            m_wanted.scene.isTiled == project.scene.isTiled;
    m_wanted = project;
    m_isPreview = isPreview;
    if (isSameWork && m_running)
        return;
    const qint64 cost = m_sprites.costToUpdate(project);
    if (cost <= inlineCost) {
        abandonJob();
        if (cost > 0) {
            if (const auto updated = attempt([&] { m_sprites.update(project); }); !updated)
                emit failed(updated.error().message);
            emit built();
        }
        return;
    }
    if (cost > draftCost && showDraft()) {
        abandonJob();
        if (isPreview)
            return;
    }
    if (!m_running)
        startJob();
}

void Builder::restore(const SpriteCache& sprites) {
    if (m_sprites.costToUpdate(m_wanted) == 0 && sprites.costToUpdate(m_wanted) == 0)
        return;
    m_sprites = sprites;
    emit built();
}

void Builder::clear() {
    abandonJob();
    m_sprites = {};
}

bool Builder::showDraft() {
    Project draft = m_wanted;
    for (ProjectSprite& sprite : draft.sprites) {
        const Sprite* built = m_sprites.find(sprite.id);
        if (sprite.recipe.edges == Edges::Exact ||
            (built != nullptr ? built->costOf(sprite.recipe)
                              : Sprite::costOf(sprite.source.image, sprite.recipe)) <= inlineCost)
            continue;
        sprite.recipe.edges = Edges::Exact;
        sprite.recipe.tolerance = std::max(sprite.recipe.tolerance, noiseTolerance);
    }
    if (m_sprites.costToUpdate(draft) > inlineCost || !attempt([&] { m_sprites.update(draft); }))
        return false;
    emit built();
    return true;
}

void Builder::startJob() {
    const auto work = [sprites = m_sprites, project = m_wanted](const Progress& progress) {
        SpriteCache updated = sprites;
        updated.update(project, progress);
        return updated;
    };
    m_running = m_jobs.start(Text::tr("Building the mask…"), work,
                             [this, generation = m_generation](const Result<SpriteCache>& sprites) {
                                 if (generation != m_generation)
                                     return;
                                 m_running.reset();
                                 if (!sprites) {
                                     emit failed(filled(Text::tr("The mask is not up to date: %1"),
                                                        sprites.error().message));
                                     return;
                                 }
                                 m_sprites = *sprites;
                                 emit built();
                                 catchUp();
                             });
}

void Builder::catchUp() {
    if (m_sprites.costToUpdate(m_wanted) == 0)
        return;
    // The job's result still shares the pixels, so a stroke that went on now would copy them all.
    m_jobs.start(
        {}, [](const Progress&) {},
        [this](const Result<>&) { build(Project(m_wanted), m_isPreview); });
}

void Builder::abandonJob() {
    if (const auto running = std::exchange(m_running, {}))
        running->cancel();
    ++m_generation;
}

} // namespace spritemask::ui
