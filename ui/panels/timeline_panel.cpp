#include <ui/panels/timeline_panel.h>

#include <spritemask/project/options.h>
#include <ui/panels/timeline_table.h>

#include <QToolBar>

namespace spritemask::ui {

TimelinePanel::TimelinePanel(Workspace& workspace, Actions& actions)
    : Panel(workspace), m_table(new TimelineTable(workspace)),
      m_options(only(animationOptions(), {"fps", "loop"})) {
    // A tool bar, as that folds away what a narrow window has no room for.
    auto* bar = named(new QToolBar, "timelineBar", Text::tr("Timeline"));
    bar->setIconSize({18, 18});
    for (const Act id : {Act::AnimateRows, Act::AddAnimation}) {
        bar->addAction(actions[id]);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(actions[id]));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setObjectName(actions[id]->objectName() + "Button");
    }
    bar->addActions(
        {actions[Act::AppendSteps], actions[Act::MirrorAnimation], actions[Act::RemoveAnimation]});
    bar->addSeparator();
    for (const Option<Animation>& option : std::as_const(m_options)) {
        const auto chosen = [this, option](const QString& text) {
            bool isValid = true;
            document().editCurrentSprite(Text::tr("Change animation"), [&](ProjectSprite& sprite) {
                if (!sprite.animations.isEmpty())
                    isValid = option.set(sprite.animations[document().selection().animation], text);
            });
            return isValid;
        };
        const OptionControl& control =
            m_controls.emplace_back(option.name, option.form, option.label, option.help, chosen);
        QLabel* title = label(control.label);
        title->setContentsMargins(6, 0, 4, 0);
        control.widget->setFixedWidth(fontMetrics().averageCharWidth() * 15);
        bar->addWidget(title);
        bar->addWidget(control.widget);
    }
    column()->setContentsMargins({});
    column()->setSpacing(0);
    column()->addWidget(bar);
    column()->addWidget(m_table, 1);

    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const Act id : {Act::Play, Act::DuplicateSteps, Act::RemoveSteps})
        actions.limitTo(id, {m_table});
    m_table->addActions(
        {actions[Act::AppendSteps], actions[Act::MirrorAnimation], actions[Act::RemoveAnimation]});
    const auto whenTriggered = [&](Act id, auto handler) {
        connect(actions[id], &QAction::triggered, m_table, handler);
    };
    whenTriggered(Act::DuplicateSteps, &TimelineTable::duplicateSelected);
    whenTriggered(Act::RemoveSteps, &TimelineTable::removeSelected);
    // What is typed next is the name, and must not reach the shortcuts.
    for (const Act id : {Act::AnimateRows, Act::AddAnimation, Act::MirrorAnimation})
        whenTriggered(id, [this] {
            if (isVisible() && document().currentAnimation() != nullptr)
                m_table->startRenaming();
        });
}

void TimelinePanel::refresh() {
    m_table->refresh();
    const Animation* animation = document().currentAnimation();
    for (qsizetype i = 0; i < m_options.size(); ++i) {
        m_controls[i].widget->setEnabled(animation != nullptr);
        m_controls[i].show(m_options.at(i).get(
            animation != nullptr ? *animation : Animation{{}, {}, Animation::defaultFps}));
    }
}

} // namespace spritemask::ui
