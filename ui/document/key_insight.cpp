#include <ui/document/key_insight.h>

#include <spritemask/codec/mask_pair.h>
#include <spritemask/key/build.h>

namespace spritemask::ui {

KeyInsight::KeyInsight(const Document& document) : m_document(document) {
    for (const auto signal : {&Document::built, &Document::selectionChanged})
        connect(&document, signal, this, [this] { m_leftovers.reset(); });
}

const KeyGuess& KeyInsight::guess() {
    const ProjectSprite* sprite = m_document.currentSprite();
    const SourceImage image = sprite != nullptr ? sprite->source.image : SourceImage();
    if (std::exchange(m_guessedImage, image.pixels.cacheKey()) != image.pixels.cacheKey())
        m_guess = image.isNull() ? KeyGuess() : guessKey(image);
    return m_guess;
}

bool KeyInsight::hasFringe() const {
    const Sprite* sprite = m_document.currentBuilt();
    return sprite != nullptr && sprite->edges() == Edges::Exact &&
           spritemask::hasFringe(sprite->cutOut(), keyColors(sprite->recipe(), sprite->source()));
}

const QString& KeyInsight::maskBeside() {
    const ProjectSprite* sprite = m_document.currentSprite();
    const SourceFiles files = sprite != nullptr ? sprite->source.files : SourceFiles();
    if (std::exchange(m_searchedBeside, files) != files)
        m_maskBeside =
            files.pictures.size() == 1 && files.maskFrom == SourceFiles::MaskFrom::Nowhere
                ? spritemask::maskBeside(files.path())
                : QString();
    return m_maskBeside;
}

const Mask& KeyInsight::leftovers() {
    const Sprite* sprite = m_document.currentBuilt();
    if (!m_leftovers)
        m_leftovers = sprite == nullptr
                          ? Mask()
                          : spritemask::leftovers(sprite->cutOut(),
                                                  keyColors(sprite->recipe(), sprite->source()));
    return *m_leftovers;
}

} // namespace spritemask::ui
