#include <ui/window/commands.h>

#include <spritemask/base/text.h>
#include <spritemask/project/frame_edits.h>

#include <QClipboard>
#include <QGuiApplication>

namespace spritemask::ui {
namespace {

void connectHistory(Document& document, Actions& actions) {
    QUndoStack& history = document.history();
    actions.on(Act::Undo, [&history] { history.undo(); });
    actions.on(Act::Redo, [&history] { history.redo(); });
    const auto update = [&history, &actions] {
        actions[Act::Undo]->setEnabled(history.canUndo());
        actions[Act::Redo]->setEnabled(history.canRedo());
        actions[Act::Undo]->setText(history.canUndo()
                                        ? filled(Text::tr("&Undo: %1"), history.undoText())
                                        : Text::tr("&Undo"));
        actions[Act::Redo]->setText(history.canRedo()
                                        ? filled(Text::tr("&Redo: %1"), history.redoText())
                                        : Text::tr("&Redo"));
    };
    QObject::connect(&history, &QUndoStack::indexChanged, &actions, update);
    update();
}

void addAnimation(Workspace& workspace) {
    Document& document = workspace.document;
    Selection selection = document.selection();
    document.edit(Text::tr("New animation"), [&](Project& project) {
        ProjectSprite& sprite = project[selection.sprite];
        QStringList names;
        for (const Animation& animation : std::as_const(sprite.animations))
            names << animation.name;
        Animation animation =
            Animation::ofAll(unusedName(sprite.name, names), sprite.frames.size());
        animation.fps = Animation::defaultFps;
        if (selection.frames.size() > 1)
            animation.steps = {selection.frames.begin(), selection.frames.end()};
        selection.animation = int(sprite.animations.size());
        sprite.animations << animation;
        // The first one should be seen moving in the scene at once.
        for (Placement& placement : project.scene.placements)
            if (selection.animation == 0 && placement.sprite == sprite.id &&
                placement.shown == Shown{Shown::Kind::Frame, 0})
                placement.shown = firstShown(sprite);
    });
    document.select(selection);
    workspace.playback.rewind();
    workspace.playback.setPlaying(true);
}

/// Runs use(sprite, cutOut, progress) in the background on the finished cut-out, never on a draft.
template <typename Use, typename Done>
void withCurrentCutOut(Document& document, const QString& label, const Use& use, const Done& done) {
    const ProjectSprite* current = document.currentSprite();
    if (current == nullptr || current->source.image.isNull())
        return;
    const auto work = [sprite = *current, built = document.sprites().only(current->id),
                       use](const Progress& progress) {
        SpriteCache sprites = built;
        sprites.update({{sprite}, {}}, progress);
        return use(sprite, sprites.find(sprite.id)->cutOut(), progress);
    };
    document.jobs().start(label, work, done);
}

void copyResult(Workspace& workspace) {
    const auto render = [kind = workspace.options->result](const ProjectSprite&,
                                                           const CutOut& cutOut, const Progress&) {
        return renderResult(cutOut, kind, cutOut.rect(), 1);
    };
    withCurrentCutOut(
        workspace.document, Text::tr("Copying…"), render,
        [&workspace](const Result<QImage>& image) { putOnClipboard(workspace.document, image); });
}

} // namespace

void keepUpToDate(Document& document, Actions& actions, const std::function<void()>& update) {
    for (const auto signal : {&Document::edited, &Document::selectionChanged})
        QObject::connect(&document, signal, &actions, update);
    update();
}

void putOnClipboard(Document& document, const Result<QImage>& image) {
    if (image)
        QGuiApplication::clipboard()->setImage(*image);
    emit document.notice(image ? Text::tr("Copied.") : image.error().message);
}

void sliceCurrentSprite(Document& document, const Slicing& slicing) {
    const auto work = [slicing](const ProjectSprite& sprite, const CutOut& cutOut,
                                const Progress& progress) {
        return std::pair(
            *slice(cutOut, slicing, keyColors(sprite.recipe, sprite.source.image), progress),
            cutOut.mask());
    };
    const ProjectSprite sliced =
        document.currentSprite() != nullptr ? *document.currentSprite() : ProjectSprite();
    withCurrentCutOut(document, Text::tr("Slicing…"), work,
                      [&document, id = sliced.id, source = sliced.source,
                       slicing](const Result<std::pair<QList<Frame>, Mask>>& frames) {
                          emit document.notice(
                              frames ? filled(Text::tr("Frames: %1"), frames->first.size())
                                     : filled(Text::tr("Not sliced: %1"), frames.error().message));
                          if (const ProjectSprite* now = document.project().find(id);
                              !frames || now == nullptr || now->source != source)
                              return;
                          document.edit(Text::tr("Slice"), [&](Project& project) {
                              const bool wasWhole = project[id].frames.isEmpty();
                              setFrames(project, id, frames->first, slicing, frames->second);
                              for (Placement& placement : project.scene.placements)
                                  if (wasWhole && placement.sprite == id)
                                      placement.shown = firstShown(project[id]);
                          });
                      });
}

void connectSpriteCommands(Workspace& workspace, Actions& actions) {
    Document& document = workspace.document;
    const auto edit = [&](Act id, const QString& label, auto change) {
        actions.on(id, [&document, label, change] {
            document.edit(label, [&](Project& project) { change(project, document.selection()); });
        });
    };
    connectHistory(document, actions);
    edit(Act::GuessKey, Text::tr("Change transparent color"),
         [&workspace](Project& project, const Selection& selection) {
             ProjectSprite& sprite = project[selection.sprite];
             sprite.recipe.keys = recipeFor(sprite.source.image, workspace.insight.guess()).keys;
         });
    edit(Act::RemoveTouchUps, Text::tr("Remove touch-ups"),
         [](Project& project, const Selection& selection) {
             project[selection.sprite].recipe.touchUps = {};
         });
    edit(Act::RemoveSprite, Text::tr("Remove sprite"),
         [](Project& project, const Selection& selection) {
             removeSprite(project, selection.sprite);
         });
    edit(Act::RemoveFrames, Text::tr("Remove frames"),
         [](Project& project, const Selection& selection) {
             removeFrames(project, selection.sprite, selection.frames);
         });
    edit(Act::RemoveAnimation, Text::tr("Remove animation"),
         [](Project& project, const Selection& selection) {
             removeAnimation(project, selection.sprite, selection.animation);
         });
    actions.on(Act::RemoveFrames, [&document] { document.selectFrames({}); });
    actions.on(Act::FindGrid,
               [&document] { sliceCurrentSprite(document, {Slicing::Method::Auto}); });
    actions.on(Act::FindIslands,
               [&document] { sliceCurrentSprite(document, {Slicing::Method::Islands}); });
    actions.on(Act::AddAnimation, [&workspace] { addAnimation(workspace); });
    actions.on(Act::CopyResult, [&workspace] { copyResult(workspace); });

    keepUpToDate(document, actions, [&document, &actions] {
        const ProjectSprite* sprite = document.currentSprite();
        for (const Act id :
             {Act::TypeKey, Act::Relink, Act::RemoveSprite, Act::Pick, Act::Frames, Act::KeepRegion,
              Act::ClearRegion, Act::KeepBrush, Act::ClearBrush, Act::Pencil, Act::Fill})
            actions[id]->setEnabled(sprite != nullptr);
        for (const Act id :
             {Act::GuessKey, Act::FindGrid, Act::FindIslands, Act::CopyResult, Act::Place})
            actions[id]->setEnabled(sprite != nullptr && !sprite->source.image.isNull());
        actions[Act::RemoveTouchUps]->setEnabled(sprite != nullptr &&
                                                 !sprite->recipe.touchUps.isEmpty());
        actions[Act::RemoveFrames]->setEnabled(!document.selection().frames.isEmpty());
        actions[Act::AddAnimation]->setEnabled(sprite != nullptr && !sprite->frames.isEmpty());
        actions[Act::RemoveAnimation]->setEnabled(sprite != nullptr &&
                                                  !sprite->animations.isEmpty());
    });
}

} // namespace spritemask::ui
