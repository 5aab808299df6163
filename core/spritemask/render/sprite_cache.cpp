#include <spritemask/render/sprite_cache.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

std::pair<qint64, bool> backgroundKey(const Scene& scene) {
    return {scene.background ? scene.background->image.pixels.cacheKey() : 0, scene.isTiled};
}

CutOut buildBackground(const Scene& scene) {
    if (!scene.background || scene.background->image.isNull())
        return {};
    SourceImage image = scene.background->image;
    if (!image.frames.isEmpty())
        image = SourceImage::fromImage(image.pixels.copy(image.firstFrame()));
    constexpr int leastSide = 128;
    const QSize tile = image.size();
    const QSize repeated(divideUp(leastSide, tile.width()) * tile.width(),
                         divideUp(leastSide, tile.height()) * tile.height());
    if (!scene.isTiled || repeated == tile)
        return CutOut::unkeyed(image);
    QImage pixels = newImage(repeated);
    const Rows<const QRgb> in(image.pixels);
    const Rows<QRgb> out(pixels);
    for (int y = 0; y < repeated.height(); ++y)
        for (int x = 0; x < repeated.width(); x += tile.width())
            std::ranges::copy(in.span(y % tile.height()), out[y] + x);
    return CutOut::unkeyed({pixels, {}, image.transparency});
}

/// In the measure of Sprite::costOf.
qint64 costToFinish(const ProjectSprite& sprite) {
    constexpr qint64 perFrame = 5000;
    constexpr qint64 perResizedPixel = 200;
    return 1 + sprite.frames.size() * perFrame +
           (sprite.sizing == Sizing() ? 0 : areaOf(sprite.source.image.size()) * perResizedPixel);
}

} // namespace

bool SpriteCache::Entry::isUpToDate(const ProjectSprite& wanted) const {
    return sprite.recipe() == wanted.recipe && frames == wanted.frames &&
           sizing == wanted.fullSizing();
}

void SpriteCache::Entry::update(const ProjectSprite& wanted, const Progress& progress) {
    // It shares the cut-out's pixels, which a stroke would then have to copy.
    finished = {};
    if (sprite.source().isNull())
        sprite = Sprite(wanted.source.image, wanted.recipe, progress);
    else
        sprite.setRecipe(wanted.recipe, progress);
    frames = wanted.frames;
    sizing = wanted.fullSizing();
    const auto sized = finishSprite(sprite.cutOut(), frames, sizing, progress);
    progress.silent().report(0, 0);
    // A size past the limits fails the export. Here, it must not leave the user with no picture.
    finished = sized ? *sized : *finishSprite(sprite.cutOut(), frames, {}, progress);
    if (!sized)
        finished.notes << sized.error().message;
}

const Sprite* SpriteCache::find(SpriteId id) const {
    const auto found = m_sprites.constFind(id);
    return found == m_sprites.constEnd() ? nullptr : &found->sprite;
}

const FinishedSprite* SpriteCache::finished(SpriteId id) const {
    const auto found = m_sprites.constFind(id);
    return found == m_sprites.constEnd() ? nullptr : &found->finished;
}

SpriteCache SpriteCache::only(SpriteId id) const {
    SpriteCache one;
    if (m_sprites.contains(id))
        one.m_sprites[id] = m_sprites[id];
    return one;
}

const SpriteCache::Entry* SpriteCache::findFor(const ProjectSprite& sprite) const {
    const auto found = m_sprites.constFind(sprite.id);
    return found != m_sprites.constEnd() &&
                   found->sprite.source().pixels.cacheKey() == sprite.source.image.pixels.cacheKey()
               ? &*found
               : nullptr;
}

qint64 SpriteCache::costToUpdate(const Project& project) const {
    qint64 cost = 0;
    qsizetype wanted = 0;
    for (const ProjectSprite& sprite : project.sprites) {
        if (sprite.source.image.isNull())
            continue;
        ++wanted;
        if (const Entry* built = findFor(sprite); built == nullptr)
            cost += Sprite::costOf(sprite.source.image, sprite.recipe) + costToFinish(sprite);
        else if (!built->isUpToDate(sprite))
            cost += built->sprite.costOf(sprite.recipe) + costToFinish(sprite);
    }
    if (backgroundKey(project.scene) != m_backgroundKey)
        cost += 1 + (project.scene.background ? areaOf(project.scene.background->image.size()) : 0);
    return cost + (wanted != m_sprites.size() ? 1 : 0);
}

void SpriteCache::update(const Project& project, const Progress& progress) {
    m_sprites.removeIf([&](auto entry) {
        const ProjectSprite* sprite = project.find(entry.key());
        return sprite == nullptr || findFor(*sprite) == nullptr;
    });
    QList<const ProjectSprite*> stale;
    std::vector<Entry> built;
    for (const ProjectSprite& sprite : project.sprites) {
        if (const Entry* old = findFor(sprite);
            !sprite.source.image.isNull() && (old == nullptr || !old->isUpToDate(sprite))) {
            stale << &sprite;
            built.push_back(m_sprites.take(sprite.id));
        }
    }
    const Progress step = stale.size() == 1 ? progress : progress.silent();
    parallelFor(int(stale.size()), [&](int i) { built[i].update(*stale.at(i), step); }, progress);
    for (qsizetype i = 0; i < stale.size(); ++i)
        m_sprites[stale[i]->id] = std::move(built[i]);

    if (std::exchange(m_backgroundKey, backgroundKey(project.scene)) !=
        backgroundKey(project.scene))
        m_background = buildBackground(project.scene);
}

} // namespace spritemask
