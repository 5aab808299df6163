#include <ui/window/commands.h>

#include <ui/document/frame_work.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/encode.h>
#include <spritemask/project/edits.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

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

void copyResult(Workspace& workspace) {
    const bool showsSheet = workspace.options->arrangement == Arrangement::Frames;
    const auto render = [kind = showsSheet ? ResultKind::CutOut : workspace.options->result,
                         frames = workspace.document.selection().frames](
                            const ProjectSprite& sprite, const SpriteCache& built,
                            const Progress&) {
        const FinishedSprite& finished = *built.finished(sprite.id);
        const CutOut cutOut =
            frames.isEmpty() ? finished.whole : finished.frames[frames.last()].art;
        return renderResult(cutOut, kind, cutOut.rect(), 1);
    };
    withCurrentBuilt(
        workspace.document, Text::tr("Copying…"), render,
        [&workspace](const Result<QImage>& image) { putOnClipboard(workspace.document, image); });
}

void guessKeys(Document& document) {
    QList<ProjectSprite> sprites;
    for (const SpriteId id : document.selection().sprites)
        if (const ProjectSprite* sprite = document.project().find(id);
            !sprite->source.image.isNull())
            sprites << *sprite;
    const auto guess = [sprites](const Progress& progress) {
        QHash<SpriteId, Recipe> recipes;
        for (const ProjectSprite& sprite : sprites) {
            progress.report(recipes.size(), sprites.size());
            recipes[sprite.id] = recipeFor(sprite.source.image, guessKey(sprite.source.image));
        }
        return recipes;
    };
    const auto apply = [&document](const Result<QHash<SpriteId, Recipe>>& recipes) {
        if (!recipes)
            return;
        document.edit(Text::tr("Change transparent color"), [&](Project& project) {
            for (ProjectSprite& sprite : project.sprites) {
                Recipe guessed = recipes->value(sprite.id, sprite.recipe);
                guessed.outsideOnly = sprite.recipe.outsideOnly;
                guessed.touchUps = sprite.recipe.touchUps;
                sprite.recipe = guessed;
            }
        });
    };
    document.jobs().start(Text::tr("Building the mask…"), guess, apply);
}

} // namespace

void keepUpToDate(Document& document, Actions& actions, const std::function<void()>& update) {
    for (const auto signal : {&Document::edited, &Document::selectionChanged})
        QObject::connect(&document, signal, &actions, update);
    update();
}

void putOnClipboard(Document& document, const Result<QImage>& image) {
    if (image) {
        auto data = std::make_unique<QMimeData>();
        data->setImageData(*image);
#ifdef Q_OS_WIN
        // Most programs take a bitmap on the clipboard as opaque, and look for alpha here.
        data->setData("application/x-qt-windows-mime;value=\"PNG\"", encodePng(*image));
#endif
        QGuiApplication::clipboard()->setMimeData(data.release());
    }
    emit document.notice(image ? Text::tr("Copied.") : image.error().message);
}

void connectSpriteCommands(Workspace& workspace, Actions& actions) {
    Document& document = workspace.document;
    connectHistory(document, actions);
    actions.on(Act::GuessKey, [&document] { guessKeys(document); });
    actions.on(Act::CopyResult, [&workspace] { copyResult(workspace); });
    actions.on(Act::RemoveTouchUps, [&document] {
        document.editSprite(Text::tr("Remove touch-ups"),
                            [](ProjectSprite& sprite) { sprite.recipe.touchUps = {}; });
    });
    actions.on(Act::RemoveSprite, [&document] {
        document.edit(Text::tr("Remove sprite"), [&](Project& project) {
            for (const SpriteId id : document.selection().sprites)
                removeSprite(project, id);
        });
    });

    keepUpToDate(document, actions, [&document, &actions] {
        const ProjectSprite* sprite = document.currentSprite();
        actions.enable({Act::TypeKey, Act::Relink, Act::RemoveSprite}, sprite != nullptr);
        actions.enable({Act::GuessKey, Act::CopyResult, Act::Place},
                       sprite != nullptr && !sprite->source.image.isNull());
        actions.enable({Act::RemoveTouchUps},
                       sprite != nullptr && !sprite->recipe.touchUps.isEmpty());
    });
}

} // namespace spritemask::ui
