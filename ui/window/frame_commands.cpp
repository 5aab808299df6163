#include <ui/window/commands.h>

#include <ui/document/frame_work.h>

#include <spritemask/base/text.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/frame_edits.h>

#include <algorithm>

namespace spritemask::ui {
namespace {

QStringList animationNames(const ProjectSprite& sprite) {
    QStringList names;
    for (const Animation& animation : sprite.animations)
        names << animation.name;
    return names;
}

void addTo(Project& project, SpriteId id, const QList<Animation>& animations) {
    ProjectSprite& sprite = project[id];
    const bool isFirst = sprite.animations.isEmpty();
    for (Animation animation : animations) {
        animation.name = unusedName(animation.name, animationNames(sprite));
        sprite.animations << animation;
    }
    // The first one should be seen moving in the scene at once.
    for (Placement& placement : project.scene.placements)
        if (isFirst && placement.sprite == id && placement.shown == Shown{Shown::Kind::Frame, 0})
            placement.shown = firstShown(sprite);
}

/// Adds what `make` gives for each of some sprites, and plays the current one's first.
void addAnimations(Workspace& workspace, const QList<SpriteId>& ids,
                   const std::function<QList<Animation>(const ProjectSprite&)>& make) {
    Document& document = workspace.document;
    const int first = int(document.currentSprite()->animations.size());
    document.edit(Text::tr("New animation"), [&](Project& project) {
        for (const SpriteId id : ids)
            addTo(project, id, make(*project.find(id)));
    });
    document.selectAnimation(first);
    workspace.playback.rewind();
    workspace.playback.setPlaying(true);
}

void connectAnimations(Workspace& workspace, Actions& actions) {
    Document& document = workspace.document;
    const Selection& selection = document.selection();
    actions.on(Act::AddAnimation, [&workspace, &selection] {
        addAnimations(workspace, {selection.sprite}, [&](const ProjectSprite& sprite) {
            Animation animation = Animation::ofAll(sprite.name, sprite.frames.size());
            animation.fps = Animation::defaultFps;
            if (!selection.frames.isEmpty())
                animation.steps = {selection.frames.begin(), selection.frames.end()};
            return QList{animation};
        });
        workspace.document.selectFrames({});
    });
    actions.on(Act::AnimateRows, [&workspace, &document, &selection] {
        addAnimations(workspace, QList(selection.sprites), [&](const ProjectSprite& sprite) {
            const Sprite* built = document.sprites().find(sprite.id);
            QList<Animation> rows = animationsOfRows(
                sprite.frames,
                built != nullptr ? built->cutOut().visible : Mask(sprite.source.image.size(), true),
                {});
            rows.removeIf([&](const Animation& row) {
                return std::ranges::contains(sprite.animations, row.steps, &Animation::steps);
            });
            return rows;
        });
    });
    actions.on(Act::MirrorAnimation, [&workspace, &document, &selection] {
        Animation mirror = *document.currentAnimation();
        mirror.isMirrored = !mirror.isMirrored;
        addAnimations(workspace, {selection.sprite},
                      [&](const ProjectSprite&) { return QList{mirror}; });
    });
    actions.on(Act::AppendSteps, [&document, &selection] {
        document.editCurrentSprite(Text::tr("Change animation"), [&](ProjectSprite& sprite) {
            sprite.animations[selection.animation].steps
                << QList<Step>(selection.frames.begin(), selection.frames.end());
        });
    });
    actions.on(Act::RemoveAnimation, [&document, &selection] {
        document.edit(Text::tr("Remove animation"), [&](Project& project) {
            removeAnimation(project, selection.sprite, selection.animation);
        });
    });
}

void mergeSelectedFrames(Document& document) {
    QList<int> indices = document.selection().frames;
    std::ranges::sort(indices);
    QList<Frame> frames;
    for (const int index : std::as_const(indices))
        frames << document.currentSprite()->frames[index];
    document.edit(Text::tr("Merge frames"), [&](Project& project) {
        replaceFrames(project, document.selection().sprite, indices, {mergedFrame(frames)});
    });
    document.selectFrames({indices.first()});
}

} // namespace

void connectFrameCommands(Workspace& workspace, Actions& actions) {
    Document& document = workspace.document;
    for (const auto& [id, method] : {std::pair(Act::FindFrames, Slicing::Method::Auto),
                                     {Act::FindIslands, Slicing::Method::Islands}})
        actions.on(id, [&document, method = method] {
            sliceSelected(document,
                          {.method = method,
                           .align = document.currentSprite()->slicing.value_or(Slicing()).align});
        });
    actions.on(Act::MergeFrames, [&document] { mergeSelectedFrames(document); });
    actions.on(Act::SplitFrames, [&document] { splitSelectedFrames(document); });
    actions.on(Act::RemoveFrames, [&document] {
        document.edit(Text::tr("Exclude frames"), [&](Project& project) {
            removeFrames(project, document.selection().sprite, document.selection().frames);
        });
        document.selectFrames({});
    });
    connectAnimations(workspace, actions);

    keepUpToDate(document, actions, [&document, &actions] {
        const ProjectSprite* sprite = document.currentSprite();
        const qsizetype selected = document.selection().frames.size();
        const bool isAnimated = document.currentAnimation() != nullptr;
        actions.enable({Act::FindFrames, Act::FindIslands},
                       sprite != nullptr && !sprite->source.image.isNull());
        actions.enable({Act::SplitFrames, Act::RemoveFrames}, selected > 0);
        actions.enable({Act::MergeFrames}, selected > 1);
        actions.enable({Act::AddAnimation, Act::AnimateRows},
                       sprite != nullptr && !sprite->frames.isEmpty());
        actions.enable(
            {Act::MirrorAnimation, Act::RemoveAnimation, Act::DuplicateSteps, Act::RemoveSteps},
            isAnimated);
        actions.enable({Act::AppendSteps}, isAnimated && selected > 0);
    });
}

} // namespace spritemask::ui
