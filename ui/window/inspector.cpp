#include <ui/window/inspector.h>

#include <ui/panels/animation_panel.h>
#include <ui/panels/frames_panel.h>
#include <ui/panels/key_panel.h>
#include <ui/panels/scene_panel.h>
#include <ui/window/commands.h>

#include <spritemask/base/text.h>

#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace spritemask::ui {

QWidget* makeInspector(Workspace& workspace, Actions& actions, const Views& views) {
    auto* tabs = named(new QTabWidget, "inspector", Text::tr("Properties"));
    tabs->tabBar()->setAccessibleName(Text::tr("Properties"));
    tabs->setUsesScrollButtons(false);
    tabs->setMinimumWidth(270);
    // Returns a function that brings the panel to the front.
    const auto addTab = [tabs](QWidget* panel, const QString& title) {
        auto* scroller = new QScrollArea;
        scroller->setWidget(panel);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        return [tabs, index = tabs->addTab(scroller, title)] { tabs->setCurrentIndex(index); };
    };
    auto* keys = new KeyPanel(workspace, actions);
    auto* frames = new FramesPanel(workspace, actions);
    const auto showKeys = addTab(keys, Text::tr("Color"));
    const auto showFrames = addTab(frames, Text::tr("Frames"));
    const auto showAnimation =
        addTab(new AnimationPanel(workspace, actions), Text::tr("Animation"));
    const auto showScene = addTab(new ScenePanel(workspace, actions), Text::tr("Scene"));

    Document& document = workspace.document;
    actions.limitTo(Act::RemoveFrames, {views.source(), frames->list()});
    QObject::connect(frames, &FramesPanel::gridRequested, tabs,
                     [&document](const Slicing& grid) { sliceCurrentSprite(document, grid); });
    actions.on(Act::TypeKey, [=] {
        showKeys();
        keys->focusKeys();
    });
    for (const Act id : {Act::Pick, Act::GuessKey, Act::Leftovers, Act::Open, Act::Paste})
        actions.on(id, showKeys);
    for (const Act id : {Act::Frames, Act::FindGrid, Act::FindIslands})
        actions.on(id, showFrames);
    actions.on(Act::AddAnimation, showAnimation);
    for (const Act id : {Act::Place, Act::SelectAll, Act::SelectNext}) {
        actions.on(id, [=, scene = views.scene()] {
            showScene();
            scene->setFocus();
        });
    }
    QObject::connect(views.scene(), &Canvas::pressed, tabs, showScene);
    for (Canvas* canvas : {views.source(), views.result()}) {
        QObject::connect(canvas, &Canvas::pressed, tabs, [=, &workspace] {
            if (workspace.options->tool == ToolKind::Frames)
                showFrames();
            else
                showKeys();
        });
    }
    return tabs;
}

} // namespace spritemask::ui
