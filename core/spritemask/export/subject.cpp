#include <spritemask/export/subject.h>

#include <spritemask/project/frame_edits.h>

namespace spritemask {

Result<Subject> Subject::of(const ProjectSprite& sprite, const CutOut& cutOut) {
    if (const Result<> fit = checkFrames(sprite); !fit)
        return fit.error();
    return Subject{sprite.name,   sprite.source.image, cutOut,        sprite.recipe.keys,
                   sprite.frames, sprite.animations,   sprite.sizing, sprite.hasOneSize};
}

Subject Subject::outline() const {
    return {.name = name,
            .frames = frames,
            .animations = animations,
            .sizing = sizing,
            .arrangeSeries = arrangeSeries};
}

} // namespace spritemask
