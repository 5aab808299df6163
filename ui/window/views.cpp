#include <ui/window/views.h>

#include <ui/panels/sprites_panel.h>
#include <ui/panels/timeline_panel.h>
#include <ui/widgets/controls.h>

#include <spritemask/base/names.h>
#include <spritemask/base/text.h>

#include <QSettings>

namespace spritemask::ui {
namespace {

/// The share of the height that source and result, the scene, the contact sheet, the sheet and the
/// timeline each start with.
QList<int> sharesOf(Arrangement arrangement) {
    switch (arrangement) {
    case Arrangement::Color: return {2000, 0, 0, 0, 0};
    case Arrangement::Scene: return {740, 1260, 0, 0, 0};
    case Arrangement::Overview: return {600, 0, 1400, 0, 0};
    case Arrangement::Frames: break;
    }
    return {0, 0, 0, 1380, 620};
}

QString settingOf(Arrangement arrangement) {
    constexpr Names<Arrangement, 4> names{{"color", "frames", "scene", "overview"}};
    return "heights/" + names[arrangement];
}

} // namespace

Views::Views(Workspace& workspace, Actions& actions, Panes& panes)
    : QSplitter(Qt::Vertical), m_options(workspace.options), m_tools(workspace),
      m_source(new SourceView(workspace, m_tools, m_spriteCamera)),
      m_result(new ResultView(workspace, m_tools, m_spriteCamera)),
      m_sheet(new SheetView(workspace, m_tools, m_sheetCamera)),
      m_scene(new SceneView(workspace, m_sceneCamera)) {
    addPanes(workspace, actions, panes);
    setChildrenCollapsible(false);
    setHandleWidth(1);

    actions.limitTo(Act::Play, {m_source, m_result, m_sheet, m_scene});
    actions.limitTo(Act::Duplicate, {m_scene});
    m_scene->addActions({actions[Act::FlipHorizontal], actions[Act::FlipVertical]});
    for (const Act id : {Act::Raise, Act::Lower, Act::ToFront, Act::ToBack, Act::RemovePlacements})
        actions.limitTo(id, {m_scene});
    for (const Act id : {Act::AddAnimation, Act::AppendSteps, Act::MergeFrames, Act::SplitFrames})
        m_sheet->addAction(actions[id]);
    actions.limitTo(Act::RemoveFrames, {m_source, m_sheet});
    for (Canvas* canvas : {m_sheet, m_scene})
        canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const Act id : {Act::Place, Act::SelectNext})
        connect(actions[id], &QAction::triggered, m_scene, qOverload<>(&QWidget::setFocus));

    connect(&m_options, &Options::changed, this, [this] {
        if (m_arranged != m_options->arrangement)
            arrange();
    });
    connect(this, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(settingOf(m_options->arrangement), saveState()); });
    arrange();
}

// The canvases use the tools and cameras until they are gone.
Views::~Views() {
    while (count() > 0)
        delete widget(0);
}

void Views::addPanes(Workspace& workspace, Actions& actions, Panes& panes) {
    const auto tab = [&](Act id) { return actionButton(actions[id], Qt::ToolButtonTextOnly); };
    const auto title = [](const QString& text) { return label(text, LabelStyle::Heading); };
    auto* sprite = new QSplitter;
    sprite->setObjectName("spriteSplitter");
    sprite->setChildrenCollapsible(false);
    sprite->setHandleWidth(1);
    sprite->addWidget(panes.make(m_source, row({title(Text::tr("Source")), nullptr})));
    sprite->addWidget(
        panes.make(m_result, row({tab(Act::ShowMask), tab(Act::ShowBlacked), tab(Act::ShowCutOut),
                                  nullptr, panes.backdropButton()})));
    sprite->setSizes({1000, 1000});
    addWidget(sprite);
    addWidget(panes.make(
        m_scene, row({title(Text::tr("Scene")), nullptr, actionButton(actions[Act::StepBack]),
                      actionButton(actions[Act::Play]), actionButton(actions[Act::StepForward])})));
    addWidget(new SpritesPanel(workspace, actions, SpritesPanel::Form::ContactSheet));
    addWidget(
        panes.make(m_sheet, row({title(Text::tr("Sheet")), nullptr, panes.backdropButton()})));
    addWidget(new TimelinePanel(workspace, actions));
}

void Views::arrange() {
    const Arrangement arrangement = m_arranged.emplace(m_options->arrangement);
    const QList<int> shares = sharesOf(arrangement);
    for (int i = 0; i < count(); ++i)
        widget(i)->setVisible(shares[i] > 0);
    if (!restoreState(QSettings().value(settingOf(arrangement)).toByteArray()))
        setSizes(shares);
    setFocusProxy(arrangement == Arrangement::Frames ? m_sheet : m_source);
    if (isVisible())
        setFocus();
}

void Views::fitAll() {
    for (Canvas* canvas : {m_source, m_sheet, m_scene})
        canvas->fit();
}

} // namespace spritemask::ui
