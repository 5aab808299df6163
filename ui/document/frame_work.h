#pragma once

#include <ui/document/document.h>

namespace spritemask::ui {

/// Runs use(sprite, cache, progress) in the background once the current sprite is built for good,
/// never on a draft, and then done(Result).
template <typename Use, typename Done>
void withCurrentBuilt(Document& document, const QString& label, const Use& use, const Done& done) {
    const ProjectSprite* current = document.currentSprite();
    if (current == nullptr || current->source.image.isNull())
        return;
    const auto work = [sprite = *current, built = document.sprites().only(current->id),
                       use](const Progress& progress) {
        SpriteCache sprites = built;
        sprites.update({{sprite}, {}}, progress);
        return use(sprite, sprites, progress);
    };
    document.jobs().start(label, work, done);
}

/// Gives a sprite newly found frames, as the command line would. Returns the animations it lost.
QStringList applyLayout(Project& project, SpriteId id, const QList<Frame>& frames,
                        const Slicing& slicing, const Mask& art);

// Each works in the background on all selected sprites, and is one undo step.
void sliceSelected(Document& document, const Slicing& slicing);
void alignSelected(Document& document, Align align);
/// Of the current sprite.
void splitSelectedFrames(Document& document);

} // namespace spritemask::ui
