#include <ui/window/commands.h>

#include <ui/widgets/icons.h>

#include <numeric>
#include <spritemask/base/text.h>
#include <spritemask/project/edits.h>

#include <QAbstractItemView>
#include <QApplication>

namespace spritemask::ui {
namespace {

/// Of the list that has the focus, or else of what has the room.
void selectAll(Workspace& workspace) {
    Document& document = workspace.document;
    const Project& project = document.project();
    const Arrangement arrangement = workspace.options->arrangement;
    if (auto* list = qobject_cast<QAbstractItemView*>(QApplication::focusWidget())) {
        list->selectAll();
    } else if (arrangement == Arrangement::Scene) {
        PlacementIds all;
        for (const Placement& placement : project.scene.placements)
            all << placement.id;
        document.selectPlacements(all);
    } else if (arrangement == Arrangement::Frames && document.currentSprite() != nullptr) {
        QList<int> all(document.currentSprite()->frames.size());
        std::iota(all.begin(), all.end(), 0);
        document.selectFrames(all);
    } else {
        QList<SpriteId> all;
        for (const ProjectSprite& sprite : project.sprites)
            all << sprite.id;
        document.selectSprites(document.selection().sprite, all);
    }
}

void connectSelection(Workspace& workspace, Actions& actions) {
    Document& document = workspace.document;
    actions.on(Act::SelectAll, [&workspace] { selectAll(workspace); });
    actions.on(Act::SelectNext, [&document] {
        const QList<Placement>& stack = document.project().scene.placements;
        const auto current = std::ranges::find_if(stack, [&](const Placement& placement) {
            return document.selection().placements.contains(placement.id);
        });
        const Placement next =
            stack[current == stack.end() ? 0 : (current - stack.begin() + 1) % stack.size()];
        document.selectSprite(next.sprite);
        document.selectPlacements({next.id});
    });
}

void connectPlayback(Playback& playback, Actions& actions) {
    actions.on(Act::Play, [&playback] { playback.setPlaying(!playback.isPlaying()); });
    actions.on(Act::StepBack, [&playback] { playback.step(-1); });
    actions.on(Act::StepForward, [&playback] { playback.step(1); });
    QObject::connect(&playback, &Playback::stateChanged, &actions, [&playback, &actions] {
        actions[Act::Play]->setIcon(icon(playback.isPlaying() ? "pause" : "play"));
    });
}

void copyScene(Workspace& workspace) {
    const auto render = [project = workspace.document.project(),
                         built = workspace.document.sprites(),
                         time = workspace.playback.time()](const Progress& progress) {
        SpriteCache sprites = built;
        sprites.update(project, progress);
        return renderScene({project, sprites, time});
    };
    workspace.document.jobs().start(
        Text::tr("Copying…"), render,
        [&workspace](const Result<QImage>& image) { putOnClipboard(workspace.document, image); });
}

} // namespace

void connectSceneCommands(Workspace& workspace, Actions& actions) {
    Document& document = workspace.document;
    // Each change leaves in `ids` what is selected afterwards.
    const auto edit = [&](Act id, const QString& label, auto change) {
        actions.on(id, [&document, label, change] {
            PlacementIds ids = document.selection().placements;
            document.edit(label, [&](Project& project) { change(project, ids); });
            document.selectPlacements(ids);
        });
    };
    edit(Act::Place, Text::tr("Place sprite"), [&document](Project& project, PlacementIds& ids) {
        const Selection& selection = document.selection();
        std::optional<Shown> shown;
        if (!selection.frames.isEmpty())
            shown = {Shown::Kind::Frame, selection.frames.last()};
        else if (document.currentAnimation() != nullptr)
            shown = {Shown::Kind::Animation, selection.animation};
        ids.clear();
        for (const SpriteId id : selection.sprites)
            ids << placeInView(project, id, id == selection.sprite ? shown : std::nullopt);
    });
    edit(Act::Duplicate, Text::tr("Duplicate"), [](Project& project, PlacementIds& ids) {
        ids = duplicatePlacements(project.scene, ids);
    });
    edit(Act::RemovePlacements, Text::tr("Remove from scene"),
         [](Project& project, PlacementIds& ids) { removePlacements(project.scene, ids); });
    edit(Act::RemoveBackground, Text::tr("Change scene"),
         [](Project& project, PlacementIds&) { setBackground(project.scene, {}); });
    edit(Act::Snap, Text::tr("Change scene"),
         [](Project& project, PlacementIds&) { project.scene.snaps = !project.scene.snaps; });
    for (const auto& [id, side] : {std::pair(Act::FlipHorizontal, &Flip::horizontal),
                                   {Act::FlipVertical, &Flip::vertical}}) {
        edit(id, Text::tr("Flip"), [side = side](Project& project, PlacementIds& ids) {
            forPlacements(project.scene.placements, ids, [side](Placement& placement) {
                placement.flip.*side = !(placement.flip.*side);
            });
        });
    }
    for (const auto& [id, how] : {std::pair(Act::Raise, Restack::Raise),
                                  {Act::Lower, Restack::Lower},
                                  {Act::ToFront, Restack::ToFront},
                                  {Act::ToBack, Restack::ToBack}})
        edit(id, Text::tr("Reorder"), [how = how](Project& project, PlacementIds& ids) {
            restack(project.scene, ids, how);
        });
    actions.on(Act::CopyScene, [&workspace] { copyScene(workspace); });
    actions[Act::Snap]->setCheckable(true);
    connectSelection(workspace, actions);
    connectPlayback(workspace.playback, actions);

    keepUpToDate(document, actions, [&workspace, &document, &actions] {
        const Project& project = document.project();
        const bool isAnimated =
            std::ranges::any_of(project.sprites, [](const ProjectSprite& sprite) {
                return !sprite.animations.isEmpty();
            });
        actions.enable({Act::Duplicate, Act::RemovePlacements, Act::FlipHorizontal,
                        Act::FlipVertical, Act::Raise, Act::Lower, Act::ToFront, Act::ToBack},
                       !document.selection().placements.isEmpty());
        actions.enable({Act::SelectNext}, !project.scene.placements.isEmpty());
        actions.enable({Act::Play, Act::StepBack, Act::StepForward}, isAnimated);
        actions.enable({Act::RemoveBackground}, project.scene.background.has_value());
        actions.enable({Act::SelectAll, Act::CopyScene, Act::Snap, Act::Save, Act::SaveAs,
                        Act::Export, Act::ExportAgain, Act::ZoomIn, Act::ZoomOut, Act::Fit},
                       !document.isEmpty());
        actions[Act::Snap]->setChecked(project.scene.snaps);
        if (!isAnimated)
            workspace.playback.setPlaying(false);
    });
}

} // namespace spritemask::ui
