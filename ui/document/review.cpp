#include <ui/document/review.h>

#include <spritemask/base/parallel.h>
#include <spritemask/base/text.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/guess.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/notes.h>

namespace spritemask::ui {
namespace {

/// A guess is in doubt no more once the user has given its keys to most of the sprites.
Concern concernAbout(const Sprite& sprite, bool hasUsualKeys) {
    const CutOut& cutOut = sprite.cutOut();
    const qint64 visible = cutOut.visible.count();
    if (visible == areaOf(cutOut.size()))
        return Concern::NoKey;
    const KeyGuess guess = guessKey(sprite.source());
    const bool isGuess = sprite.recipe().keys == recipeFor(sprite.source(), guess).keys;
    if (visible == 0 || (isGuess && guess.isDoubtful && !hasUsualKeys))
        return Concern::DoubtfulKey;
    const QList<QRgb> keys = keyColors(sprite.recipe(), sprite.source());
    if (sprite.edges() == Edges::Exact && !notesOnExact(cutOut, keys).isEmpty())
        return Concern::Leftovers;
    // Art is often close to a black or a white, and rarely to a vivid key.
    constexpr int close = 16;
    const bool isStained = std::ranges::any_of(keys, [&](QRgb key) {
        return !isNeutral(key) &&
               (pixelsIn(cutOut.pixels, ColorRange::around(key, close)) & cutOut.visible).count() *
                       100 >
                   visible;
    });
    return isStained ? Concern::Leftovers : Concern::None;
}

QList<Key> usualKeysOf(const QList<ProjectSprite>& sprites) {
    const QList<Key> keys = sprites[sprites.size() / 2].recipe.keys;
    const auto count = std::ranges::count_if(
        sprites, [&](const ProjectSprite& sprite) { return sprite.recipe.keys == keys; });
    return count * 2 > sprites.size() ? keys : QList<Key>();
}

} // namespace

Review::Review(Document& document) : m_document(document) {
    connect(&document, &Document::built, this, &Review::update);
    connect(&document, &Document::edited, this, &Review::update);
}

QString Review::describe(Concern concern) {
    switch (concern) {
    case Concern::NoKey: return Text::tr("Nothing is transparent.");
    case Concern::DoubtfulKey: return Text::tr("The transparent color may be part of the art.");
    case Concern::Leftovers: return Text::tr("Some of the transparent color is left.");
    case Concern::None: break;
    }
    return {};
}

void Review::update() {
    const Project& project = m_document.project();
    if (project.sprites.size() < 2 && !std::exchange(m_findings, {}).isEmpty())
        emit changed();
    if (m_isRunning || project.sprites.size() < 2 || &m_document.shown() != &project)
        return;
    QList<std::pair<SpriteId, Sprite>> unseen;
    for (const ProjectSprite& sprite : project.sprites) {
        const Sprite* built = m_document.sprites().find(sprite.id);
        const Finding known = m_findings.value(sprite.id);
        if (built != nullptr && built->recipe() == sprite.recipe &&
            (known.image != built->source().pixels.cacheKey() || known.recipe != sprite.recipe))
            unseen.append({sprite.id, *built});
    }
    if (unseen.isEmpty())
        return;
    const auto lookOver = [unseen, usual = usualKeysOf(project.sprites)](const Progress& progress) {
        std::vector<std::pair<SpriteId, Finding>> found(unseen.size());
        const auto lookAt = [&](int i) {
            const auto& [id, sprite] = unseen[i];
            found[i] = {id,
                        {sprite.source().pixels.cacheKey(), sprite.recipe(),
                         concernAbout(sprite, sprite.recipe().keys == usual)}};
        };
        parallelFor(int(found.size()), lookAt, progress);
        return Findings(found.begin(), found.end());
    };
    m_isRunning = true;
    m_document.jobs().start({}, lookOver, [this](const Result<Findings>& found) {
        m_isRunning = false;
        if (found)
            m_findings.insert(*found);
        emit changed();
        if (found || found.error().kind == Error::Kind::Canceled)
            update();
    });
}

} // namespace spritemask::ui
