#include <ui/window/menus.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/key/recipe.h>
#include <ui/tools/toolbox.h>

#include <QActionGroup>
#include <QMenuBar>
#include <QToolBar>

namespace spritemask::ui {
namespace {

using Groups = std::initializer_list<std::initializer_list<Act>>;

/// Adds the groups with separators between them, to a menu or a tool bar.
template <typename Bar>
Bar* fill(Bar* bar, const Actions& actions, Groups groups) {
    for (const auto& group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const Act id : group)
            bar->addAction(actions[id]);
    }
    return bar;
}

/// One for each row of the tool table, with a separator between its groups.
QList<QAction*> makeToolActions(Workspace& workspace, Actions& actions) {
    Options& options = workspace.options;
    auto* group = new QActionGroup(&actions);
    QList<QAction*> made;
    for (ToolRow::Group last = {}; const ToolRow& tool : toolTable()) {
        if (std::exchange(last, tool.group) != tool.group) {
            made << new QAction(&actions);
            made.last()->setSeparator(true);
        }
        QAction* action =
            group->addAction(actions.make({tool.text, tool.keys, tool.icon, tool.hint}));
        action->setCheckable(true);
        action->setChecked(options->tool == tool.kind);
        QObject::connect(action, &QAction::triggered, action, [&workspace, &options, tool] {
            options.set(&Options::Values::tool, tool.kind);
            // A touch-up is best seen on the cut-out.
            if (tool.group == ToolRow::Group::TouchUps)
                options.set(&Options::Values::result, ResultKind::CutOut);
            emit workspace.document.notice(tool.hint);
        });
        QObject::connect(&options, &Options::changed, action, [&options, action, kind = tool.kind] {
            if (options->tool == kind)
                action->setChecked(true);
        });
        made << action;
    }
    QObject::connect(&workspace.document, &Document::selectionChanged, group, [&workspace, group] {
        group->setEnabled(workspace.document.currentSprite() != nullptr);
    });
    group->setEnabled(false);
    return made;
}

void addBrushControls(QToolBar* bar, Options& options) {
    QSpinBox* size = spinBox("brushSize", Text::tr("Brush size"), 1, TouchUp::largestSize);
    size->setSuffix(" px");
    auto* color = new ColorButton("paintColor", Text::tr("Pencil and fill color"));
    bar->addWidget(size);
    bar->addWidget(color);
    QObject::connect(size, &QSpinBox::valueChanged, &options,
                     [&options](int value) { options.set(&Options::Values::brushSize, value); });
    QObject::connect(color, &ColorButton::chosen, &options,
                     [&options](QRgb value) { options.set(&Options::Values::paintColor, value); });
    const auto follow = [&options, size, color, tools = toolTable()] {
        const ToolRow& tool = *std::ranges::find(tools, options->tool, &ToolRow::kind);
        size->setValue(options->brushSize);
        size->setEnabled(tool.usesBrushSize);
        color->setColor(options->paintColor);
        color->setEnabled(tool.usesPaintColor);
    };
    QObject::connect(&options, &Options::changed, bar, follow);
    follow();
}

void addToolBar(QMainWindow& window, const Actions& actions, const QList<QAction*>& tools,
                Options& options) {
    using enum Actions::Id;
    QToolBar* bar = named(window.addToolBar(Text::tr("Tools")), "toolBar", Text::tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    fill(bar, actions,
         {{Open, Save, Export}, {ColorView, FramesView, SceneView, Overview}, {Undo, Redo}});
    bar->addSeparator();
    bar->addActions(tools);
    addBrushControls(bar, options);
    fill(bar, actions, {{ZoomOut, ZoomIn, Fit}});
    const auto buttonOf = [bar](QAction* action) {
        return qobject_cast<QToolButton*>(bar->widgetForAction(action));
    };
    for (const Act id : {Open, Export})
        buttonOf(actions[id])->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const Act id : {ColorView, FramesView, SceneView, Overview})
        buttonOf(actions[id])->setToolButtonStyle(Qt::ToolButtonTextOnly);
    for (const Act id : {Export, ColorView, FramesView, SceneView, Overview})
        buttonOf(actions[id])->setObjectName(actions[id]->objectName() + "Button");
}

} // namespace

void addMenus(QMainWindow& window, Actions& actions, Workspace& workspace, QMenu* recentFiles) {
    using enum Actions::Id;
    const auto menu = [&](const QString& title, Groups groups) {
        return fill(window.menuBar()->addMenu(title), actions, groups);
    };
    const QList<QAction*> tools = makeToolActions(workspace, actions);
    menu(Text::tr("&File"), {{New, Open, OpenFolder, OpenSample, OpenSampleSheet},
                             {Save, SaveAs},
                             {Export, ExportAgain},
                             {Quit}})
        ->insertMenu(actions[OpenSample], recentFiles);
    menu(Text::tr("&Edit"), {{Undo, Redo}, {CopyResult, CopyScene, Paste}, {SelectAll}});
    QMenu* toolMenu = menu(Text::tr("&Tools"), {});
    toolMenu->addActions(tools);
    fill(toolMenu, actions, {{LargerBrush, SmallerBrush}});
    QMenu* sprite = menu(Text::tr("&Sprite"), {{TypeKey, GuessKey, RemoveTouchUps}});
    fill(sprite->addMenu(Text::tr("Take Transparency from a Mask")), actions,
         {{MaskBeside, MaskFromFile, MaskOnRight, MaskBelow}, {NoMask}});
    fill(sprite, actions, {{Place, JoinSprites, Relink, RemoveSprite}});
    menu(Text::tr("F&rames"), {{FindFrames, FindIslands},
                               {MergeFrames, SplitFrames, RemoveFrames},
                               {AnimateRows, AddAnimation, MirrorAnimation, RemoveAnimation},
                               {AppendSteps, DuplicateSteps, RemoveSteps},
                               {Play, StepBack, StepForward}});
    menu(Text::tr("S&cene"), {{SetBackground, RemoveBackground, Snap},
                              {SelectNext},
                              {Duplicate, FlipHorizontal, FlipVertical, RemovePlacements},
                              {Raise, Lower, ToFront, ToBack}});
    QMenu* view = menu(Text::tr("&View"), {{ColorView, FramesView, SceneView, Overview},
                                           {ShowMask, ShowBlacked, ShowCutOut},
                                           {Leftovers, Grid, OnionSkin},
                                           {ZoomIn, ZoomOut, Fit}});
    fill(view->addMenu(Text::tr("&Zoom")), actions,
         {{Zoom100, Zoom200, Zoom400, Zoom800, Zoom1600, Zoom3200}});
    view->addSeparator();
    fill(view->addMenu(Text::tr("&Backdrop")), actions, {{OnCheckers, OnBlack, OnWhite, OnColor}});
    fill(view->addMenu(Text::tr("&Theme")), actions, {{SystemTheme, LightTheme, DarkTheme}});
    menu(Text::tr("&Help"), {{Keys, About}});
    addToolBar(window, actions, tools, workspace.options);
}

} // namespace spritemask::ui
