#include <ui/document/frame_work.h>

#include <spritemask/base/parallel.h>
#include <spritemask/base/text.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/frame_edits.h>

namespace spritemask::ui {
namespace {

struct Reframed {
    ProjectSprite before;
    QList<Frame> frames;
    Mask art;
};

using Find = std::function<QList<Frame>(const ProjectSprite&, const CutOut&, const Progress&)>;
using Apply = std::function<QStringList(Project&, const Reframed&)>;

using Edit = void (Document::*)(const QString&, const Document::Change&);

void applyAll(Document& document, Edit edit, const QString& label,
              const std::vector<Result<Reframed>>& results, const Apply& apply) {
    QStringList messages;
    qsizetype frames = 0;
    (document.*edit)(label, [&](Project& project) {
        for (const Result<Reframed>& result : results) {
            if (!result) {
                messages << filled(Text::tr("Not sliced: %1"), result.error().message);
                continue;
            }
            const ProjectSprite* now = project.find(result->before.id);
            if (now == nullptr || now->source != result->before.source)
                continue;
            frames += result->frames.size();
            if (const QStringList lost = apply(project, *result); !lost.isEmpty())
                messages << filled(Text::tr("These animations have no frames left: %1"),
                                   lost.join(", "));
        }
    });
    emit document.notice(messages.value(0, filled(Text::tr("Frames: %1"), frames)));
}

void reframe(Document& document, Edit edit, const QString& label, const Find& find,
             const Apply& apply) {
    Project chosen;
    for (const SpriteId id : document.selection().sprites)
        if (const ProjectSprite* sprite = document.project().find(id);
            !sprite->source.image.isNull())
            chosen.sprites << *sprite;
    const auto work = [chosen, built = document.sprites(), find](const Progress& progress) {
        SpriteCache sprites = built;
        sprites.update(chosen, progress);
        std::vector<Result<Reframed>> results(chosen.sprites.size());
        const auto reframeOne = [&](int i) {
            const ProjectSprite& sprite = chosen.sprites[i];
            const CutOut& cutOut = sprites.find(sprite.id)->cutOut();
            results[i] = attempt(
                [&] {
                    return Reframed{sprite, find(sprite, cutOut, progress.silent()),
                                    cutOut.visible};
                },
                sprite.name);
        };
        parallelFor(int(results.size()), reframeOne, progress);
        return results;
    };
    document.jobs().start(
        Text::tr("Slicing…"), work,
        [&document, edit, label, apply](const Result<std::vector<Result<Reframed>>>& results) {
            if (results)
                applyAll(document, edit, label, *results, apply);
            else if (results.error().kind != Error::Kind::Canceled)
                emit document.notice(results.error().message);
        });
}

} // namespace

QStringList applyLayout(Project& project, SpriteId id, const QList<Frame>& frames,
                        const Slicing& slicing, const Mask& art) {
    const bool wasWhole = project[id].frames.isEmpty();
    const QStringList lost = setFrames(project, id, frames, slicing, art);
    project[id].hasOneSize =
        slicing.method != Slicing::Method::Islands || slicing.align != Align::Auto;
    for (Placement& placement : project.scene.placements)
        if (wasWhole && placement.sprite == id)
            placement.shown = firstShown(project[id]);
    return lost;
}

void sliceSelected(Document& document, const Slicing& slicing) {
    // On the way from 1 to 4 columns, the animations must not be boiled down to one frame.
    reframe(
        document, &Document::retry, Text::tr("Slice"),
        [slicing](const ProjectSprite& sprite, const CutOut& cutOut, const Progress& progress) {
            return *slice(cutOut, slicing, keyColors(sprite.recipe, sprite.source.image), progress);
        },
        [slicing](Project& project, const Reframed& found) {
            return applyLayout(project, found.before.id, found.frames, slicing, found.art);
        });
}

void alignSelected(Document& document, Align align) {
    reframe(
        document, &Document::edit, Text::tr("Align frames"),
        [align](const ProjectSprite& sprite, const CutOut& cutOut, const Progress& progress) {
            const std::optional<Slicing>& slicing = sprite.slicing;
            if (!slicing || sprite.hasFramesOfItsFile())
                return aligned(cutOut, sprite.frames, align, progress);
            Slicing again = *slicing;
            again.align = align;
            return *slice(cutOut, again, keyColors(sprite.recipe, sprite.source.image), progress);
        },
        [align](Project& project, const Reframed& found) {
            ProjectSprite& sprite = project[found.before.id];
            if (sprite.frames != found.before.frames)
                return QStringList();
            if (!sprite.slicing) {
                sprite.frames = found.frames;
                return QStringList();
            }
            Slicing slicing = *sprite.slicing;
            slicing.align = align;
            return applyLayout(project, sprite.id, found.frames, slicing, found.art);
        });
}

void splitSelectedFrames(Document& document) {
    using Parts = std::map<int, QList<Frame>, std::greater<>>;
    const auto split = [indices = document.selection().frames](
                           const ProjectSprite& sprite, const SpriteCache& built, const Progress&) {
        Parts parts;
        for (const int index : indices)
            parts[index] = splitFrame(built.find(sprite.id)->cutOut(), sprite.frames[index]);
        return std::pair(sprite, parts);
    };
    withCurrentBuilt(document, Text::tr("Slicing…"), split,
                     [&document](const Result<std::pair<ProjectSprite, Parts>>& result) {
                         const ProjectSprite* now =
                             result ? document.project().find(result->first.id) : nullptr;
                         if (now == nullptr || now->frames != result->first.frames)
                             return;
                         // From the last, so that the indices still to come stay right.
                         document.edit(Text::tr("Split frames"), [&](Project& project) {
                             for (const auto& [index, parts] : result->second)
                                 if (parts.size() > 1)
                                     replaceFrames(project, result->first.id, {index}, parts);
                         });
                         document.selectFrames({});
                     });
}

} // namespace spritemask::ui
