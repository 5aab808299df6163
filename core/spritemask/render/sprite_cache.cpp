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

} // namespace

const Sprite* SpriteCache::find(SpriteId id) const {
    const auto found = m_sprites.constFind(id);
    return found == m_sprites.constEnd() ? nullptr : &*found;
}

SpriteCache SpriteCache::only(SpriteId id) const {
    SpriteCache one;
    if (const Sprite* sprite = find(id))
        one.m_sprites[id] = *sprite;
    return one;
}

const Sprite* SpriteCache::findFor(const ProjectSprite& sprite) const {
    const Sprite* built = find(sprite.id);
    return built != nullptr &&
                   built->source().pixels.cacheKey() == sprite.source.image.pixels.cacheKey()
               ? built
               : nullptr;
}

qint64 SpriteCache::costToUpdate(const Project& project) const {
    qint64 cost = 0;
    qsizetype wanted = 0;
    for (const ProjectSprite& sprite : project.sprites) {
        if (sprite.source.image.isNull())
            continue;
        ++wanted;
        if (const Sprite* built = findFor(sprite); built == nullptr)
            cost += Sprite::costOf(sprite.source.image, sprite.recipe);
        else if (built->recipe() != sprite.recipe)
            cost += built->costOf(sprite.recipe) + 1;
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
    std::vector<Sprite> built;
    for (const ProjectSprite& sprite : project.sprites) {
        if (const Sprite* old = find(sprite.id);
            !sprite.source.image.isNull() && (old == nullptr || old->recipe() != sprite.recipe)) {
            stale << &sprite;
            built.push_back(m_sprites.take(sprite.id));
        }
    }
    const Progress step = stale.size() == 1 ? progress : progress.silent();
    parallelFor(
        int(stale.size()),
        [&](int i) {
            const ProjectSprite& sprite = *stale.at(i);
            if (built[i].source().isNull())
                built[i] = Sprite(sprite.source.image, sprite.recipe, step);
            else
                built[i].setRecipe(sprite.recipe, step);
        },
        progress);
    for (qsizetype i = 0; i < stale.size(); ++i)
        m_sprites[stale[i]->id] = std::move(built[i]);

    if (std::exchange(m_backgroundKey, backgroundKey(project.scene)) !=
        backgroundKey(project.scene))
        m_background = buildBackground(project.scene);
}

} // namespace spritemask
