#include <ui/window/views.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>

#include <QMenu>

namespace spritemask::ui {
namespace {

QToolButton* backdropButton(const Actions& actions) {
    auto* button = named(new QToolButton, "backdrop", Text::tr("Backdrop"));
    auto* menu = new QMenu(button);
    menu->addActions({actions[Act::OnCheckers], actions[Act::OnBlack], actions[Act::OnWhite],
                      actions[Act::OnColor]});
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIcon(actions[Act::OnCheckers]->icon());
    button->setIconSize({18, 18});
    button->setToolTip(Text::tr("Backdrop"));
    return button;
}

} // namespace

Views::Views(Workspace& workspace, Actions& actions)
    : QSplitter(Qt::Vertical), m_tools(workspace),
      m_source(new SourceView(workspace, m_tools, m_spriteCamera)),
      m_result(new ResultView(workspace, m_tools, m_spriteCamera)),
      m_scene(new SceneView(workspace, m_sceneCamera)), m_active(m_source) {
    const auto tab = [&](Act id) { return actionButton(actions[id], Qt::ToolButtonTextOnly); };
    auto* sprite = new QSplitter;
    sprite->setObjectName("spriteSplitter");
    sprite->addWidget(makePane(m_source, row({label(Text::tr("Source"), LabelStyle::Heading),
                                              nullptr, zoomLabel(m_source)})));
    sprite->addWidget(
        makePane(m_result, row({tab(Act::ShowMask), tab(Act::ShowBlacked), tab(Act::ShowCutOut),
                                nullptr, backdropButton(actions)})));
    addWidget(sprite);
    addWidget(makePane(m_scene,
                       row({label(Text::tr("Scene"), LabelStyle::Heading), nullptr,
                            actionButton(actions[Act::StepBack]), actionButton(actions[Act::Play]),
                            actionButton(actions[Act::StepForward]), zoomLabel(m_scene)})));
    setObjectName("sceneSplitter");
    for (QSplitter* splitter : {sprite, static_cast<QSplitter*>(this)}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(1);
    }
    sprite->setSizes({1000, 1000});
    setSizes({740, 1260});

    actions.limitTo(Act::Play, {m_source, m_result, m_scene});
    for (const Act id : {Act::Duplicate, Act::FlipHorizontal, Act::FlipVertical})
        m_scene->addAction(actions[id]);
    for (const Act id : {Act::Raise, Act::Lower, Act::ToFront, Act::ToBack, Act::RemovePlacements})
        actions.limitTo(id, {m_scene});
    m_scene->setContextMenuPolicy(Qt::ActionsContextMenu);
    connectZoom(actions);
}

// The canvases use the tools and cameras until they are gone.
Views::~Views() {
    while (count() > 0)
        delete widget(0);
}

QWidget* Views::makePane(Canvas* canvas, QLayout* header) {
    auto* bar = new QWidget;
    header->setContentsMargins(8, 2, 8, 2);
    bar->setLayout(header);
    bar->setFixedHeight(std::max(32, fontMetrics().height() + 14));
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(canvas, 1);
    connect(canvas, &Canvas::focused, this, [this, canvas] { m_active = canvas; });
    connect(canvas, &Canvas::pointed, this, [this, canvas](std::optional<QPoint> pixel) {
        if (!pixel)
            return;
        m_active = canvas;
        // Space and Alt should work on the view under the pointer, but typing must not be cut
        // short.
        const QWidget* typing = window()->focusWidget();
        if (typing == nullptr || !typing->testAttribute(Qt::WA_InputMethodEnabled))
            canvas->setFocus();
    });
    return pane;
}

QWidget* Views::zoomLabel(Canvas* canvas) {
    QLabel* percent = label("100%");
    percent->setForegroundRole(QPalette::PlaceholderText);
    percent->setContentsMargins(8, 0, 0, 0);
    connect(&canvas->camera(), &Camera::moved, percent, [percent, canvas] {
        percent->setText(toText(canvas->camera().zoom().percent(canvas->devicePixelRatioF())) +
                         '%');
    });
    return percent;
}

void Views::connectZoom(Actions& actions) {
    actions.on(Act::ZoomIn, [this] { m_active->zoomTo(m_active->camera().zoom().next(1)); });
    actions.on(Act::ZoomOut, [this] { m_active->zoomTo(m_active->camera().zoom().next(-1)); });
    actions.on(Act::Fit, [this] { m_active->fit(); });
    for (int level = 0; level <= int(Act::Zoom3200) - int(Act::Zoom100); ++level)
        actions.on(Act(int(Act::Zoom100) + level), [this, level] {
            m_active->zoomTo(Zoom::fromPercent(100 << level, devicePixelRatioF()));
        });
}

void Views::fitAll() {
    m_source->fit();
    m_scene->fit();
}

} // namespace spritemask::ui
