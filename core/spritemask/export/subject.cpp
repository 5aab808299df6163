#include <spritemask/export/subject.h>

#include <spritemask/image/paste.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/project/numbered.h>

namespace spritemask {

Result<Subject> Subject::of(const ProjectSprite& sprite, const CutOut& cutOut) {
    if (const Result<> fit = checkFrames(sprite); !fit)
        return fit.error();
    return Subject{sprite.name,         sprite.source.image, cutOut,
                   sprite.recipe.keys,  sprite.frames,       sprite.animations,
                   sprite.fullSizing(), sprite.hasOneSize};
}

Subject Subject::compacted(const Progress& progress) const {
    // Numbered files are aligned and resized together, which takes all of each picture.
    if (frames.isEmpty() && seriesOf(name) && (sizing != Sizing() || seriesAlign != Align::Auto))
        return *this;
    Subject compact = *this;
    FinishedSprite finished =
        *attempt([&] { return *finishSprite(cutOut, frames, sizing, progress); }, name);
    if (frames.isEmpty())
        finished.frames = {{finished.whole}};
    for (FinishedFrame& frame : finished.frames) {
        compact.extents << extentOf(frame);
        const FinishedFrame tight = withoutMargin(frame);
        frame = {blankCutOut(tight.art.size()), tight.pivot};
        paste(frame.art, {}, tight.art);
    }
    finished.whole = compact.cutOut = {};
    compact.source = {};
    compact.trimmed = finished;
    return compact;
}

Subject Subject::outline() const {
    return {.name = name,
            .frames = frames,
            .animations = animations,
            .sizing = sizing,
            .arrangeSeries = arrangeSeries};
}

} // namespace spritemask
