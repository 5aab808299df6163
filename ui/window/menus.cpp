#include <ui/window/menus.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/key/recipe.h>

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

} // namespace

void addMenus(QMainWindow& window, const Actions& actions, QMenu* recentFiles) {
    using enum Actions::Id;
    const auto menu = [&](const QString& title, Groups groups) {
        return fill(window.menuBar()->addMenu(title), actions, groups);
    };
    menu(Text::tr("&File"),
         {{New, Open, OpenSample}, {Save, SaveAs}, {Export, ExportAgain}, {Quit}})
        ->insertMenu(actions[OpenSample], recentFiles);
    menu(Text::tr("&Edit"), {{Undo, Redo}, {CopyResult, CopyScene, Paste}});
    menu(Text::tr("&Tools"), {{Pick, Frames},
                              {KeepRegion, ClearRegion, KeepBrush, ClearBrush},
                              {Pencil, Fill},
                              {LargerBrush, SmallerBrush}});
    menu(Text::tr("&Sprite"), {{TypeKey, GuessKey, RemoveTouchUps},
                               {FindGrid, FindIslands, RemoveFrames},
                               {AddAnimation, RemoveAnimation},
                               {Place, Relink, RemoveSprite}});
    menu(Text::tr("S&cene"), {{SetBackground, RemoveBackground, Snap},
                              {SelectAll, SelectNext},
                              {Duplicate, FlipHorizontal, FlipVertical, RemovePlacements},
                              {Raise, Lower, ToFront, ToBack},
                              {Play, StepBack, StepForward}});
    QMenu* view =
        menu(Text::tr("&View"),
             {{ShowMask, ShowBlacked, ShowCutOut}, {Leftovers, Grid}, {ZoomIn, ZoomOut, Fit}});
    fill(view->addMenu(Text::tr("&Zoom")), actions,
         {{Zoom100, Zoom200, Zoom400, Zoom800, Zoom1600, Zoom3200}});
    view->addSeparator();
    fill(view->addMenu(Text::tr("&Backdrop")), actions, {{OnCheckers, OnBlack, OnWhite, OnColor}});
    fill(view->addMenu(Text::tr("&Theme")), actions, {{SystemTheme, LightTheme, DarkTheme}});
    menu(Text::tr("&Help"), {{Keys, About}});
}

void addTools(QMainWindow& window, const Actions& actions, Options& options) {
    using enum Actions::Id;
    QToolBar* bar = named(window.addToolBar(Text::tr("Tools")), "toolBar", Text::tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    fill(bar, actions,
         {{Open, Save, Export},
          {Undo, Redo},
          {Pick, Frames},
          {KeepRegion, ClearRegion, KeepBrush, ClearBrush, Pencil, Fill}});
    for (const Act id : {Open, Export, Pick})
        qobject_cast<QToolButton*>(bar->widgetForAction(actions[id]))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    QSpinBox* size = spinBox("brushSize", Text::tr("Brush size"), 1, TouchUp::largestSize);
    size->setSuffix(" px");
    auto* color = new ColorButton("paintColor", Text::tr("Pencil and fill color"));
    bar->addWidget(size);
    bar->addWidget(color);
    fill(bar, actions, {{ZoomOut, ZoomIn, Fit}});

    QObject::connect(size, &QSpinBox::valueChanged, &options,
                     [&options](int value) { options.set(&Options::Values::brushSize, value); });
    QObject::connect(color, &ColorButton::chosen, &options,
                     [&options](QRgb value) { options.set(&Options::Values::paintColor, value); });
    const auto follow = [&options, size, color] {
        const ToolKind tool = options->tool;
        size->setValue(options->brushSize);
        size->setEnabled(tool == ToolKind::KeepBrush || tool == ToolKind::ClearBrush ||
                         tool == ToolKind::Pencil);
        color->setColor(options->paintColor);
        color->setEnabled(tool == ToolKind::Pencil || tool == ToolKind::Fill);
    };
    QObject::connect(&options, &Options::changed, bar, follow);
    follow();
}

} // namespace spritemask::ui
