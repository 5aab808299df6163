#include <ui/window/inspector.h>

#include <ui/panels/frames_panel.h>
#include <ui/panels/key_panel.h>
#include <ui/panels/preview_view.h>
#include <ui/panels/scene_panel.h>
#include <ui/panels/size_panel.h>
#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>

#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace spritemask::ui {
namespace {

Canvas* makePreview(Workspace& workspace, const Actions& actions, const char* objectName) {
    auto* camera = new Camera;
    auto* preview = new PreviewView(workspace, *camera);
    camera->setParent(preview);
    preview->setObjectName(objectName);
    preview->addAction(actions[Act::Play]);
    return preview;
}

QWidget* makeTabs(Workspace& workspace, Actions& actions, QWidget* sizePreview) {
    auto* tabs = named(new QTabWidget, "inspector", Text::tr("Properties"));
    tabs->tabBar()->setAccessibleName(Text::tr("Properties"));
    tabs->setUsesScrollButtons(false);
    tabs->setMinimumSize(270, 60);
    // Returns a function that brings the panel to the front.
    const auto addTab = [tabs](QWidget* panel, const QString& title) {
        return
            [tabs, index = tabs->addTab(scrolling(panel), title)] { tabs->setCurrentIndex(index); };
    };
    auto* keys = new KeyPanel(workspace, actions);
    const auto showKeys = addTab(keys, Text::tr("Color"));
    actions.on(Act::FramesView, addTab(new FramesPanel(workspace, actions), Text::tr("Frames")));
    addTab(new SizePanel(workspace, sizePreview), Text::tr("Size"));
    actions.on(Act::SceneView, addTab(new ScenePanel(workspace, actions), Text::tr("Scene")));
    for (const Act id : {Act::ColorView, Act::Overview})
        actions.on(id, showKeys);
    actions.on(Act::TypeKey, [=] {
        showKeys();
        keys->focusKeys();
    });
    // A sprite opens beside the scene, but its color comes first.
    QObject::connect(&workspace.document, &Document::opened, tabs, [showKeys, &workspace] {
        if (workspace.options->arrangement != Arrangement::Frames)
            showKeys();
    });
    return tabs;
}

} // namespace

QWidget* makeInspector(Workspace& workspace, Actions& actions, Panes& panes) {
    QWidget* preview =
        panes.make(makePreview(workspace, actions, "preview"),
                   row({actionButton(actions[Act::StepBack]), actionButton(actions[Act::Play]),
                        actionButton(actions[Act::StepForward]), nullptr,
                        actionButton(actions[Act::OnionSkin])}));
    QWidget* sizePreview = makePreview(workspace, actions, "sizePreview");
    auto* column = new QSplitter(Qt::Vertical);
    column->setObjectName("inspectorSplitter");
    column->setChildrenCollapsible(false);
    column->setHandleWidth(1);
    column->addWidget(preview);
    column->addWidget(makeTabs(workspace, actions, sizePreview));
    column->setSizes({900, 1100});
    const auto follow = [&workspace, preview, sizePreview] {
        const bool isForFrames = workspace.options->arrangement == Arrangement::Frames;
        preview->setVisible(isForFrames);
        sizePreview->setVisible(!isForFrames);
    };
    QObject::connect(&workspace.options, &Options::changed, column, follow);
    follow();
    return column;
}

} // namespace spritemask::ui
