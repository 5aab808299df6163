#include <ui/window/panes.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>

#include <QMenu>

namespace spritemask::ui {
namespace {

QWidget* zoomLabel(Canvas* canvas) {
    QLabel* percent = label("100%");
    percent->setForegroundRole(QPalette::PlaceholderText);
    percent->setContentsMargins(8, 0, 0, 0);
    QObject::connect(&canvas->camera(), &Camera::moved, percent, [percent, canvas] {
        percent->setText(toText(canvas->camera().zoom().percent(canvas->devicePixelRatioF())) +
                         '%');
    });
    return percent;
}

} // namespace

Panes::Panes(Actions& actions) : m_actions(actions) {
    actions.on(Act::ZoomIn, [this] { active()->zoomTo(active()->camera().zoom().next(1)); });
    actions.on(Act::ZoomOut, [this] { active()->zoomTo(active()->camera().zoom().next(-1)); });
    actions.on(Act::Fit, [this] { active()->fit(); });
    for (int percent = 100; const Act id : {Act::Zoom100, Act::Zoom200, Act::Zoom400, Act::Zoom800,
                                            Act::Zoom1600, Act::Zoom3200}) {
        actions.on(id, [this, percent] {
            active()->zoomTo(Zoom::fromPercent(percent, active()->devicePixelRatioF()));
        });
        percent *= 2;
    }
}

Canvas* Panes::active() const {
    const auto shown = std::ranges::find_if(m_lastUsedFirst, &QWidget::isVisible);
    return shown != m_lastUsedFirst.end() ? *shown : m_lastUsedFirst.first();
}

QWidget* Panes::make(Canvas* canvas, QBoxLayout* header) {
    auto* bar = new QWidget;
    header->setContentsMargins(8, 2, 8, 2);
    header->addWidget(zoomLabel(canvas));
    bar->setLayout(header);
    bar->setFixedHeight(std::max(32, bar->fontMetrics().height() + 14));
    bar->setMinimumWidth(1);
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(canvas, 1);

    m_lastUsedFirst << canvas;
    const auto use = [this, canvas] { m_lastUsedFirst.move(m_lastUsedFirst.indexOf(canvas), 0); };
    connect(canvas, &Canvas::focused, this, use);
    connect(canvas, &Canvas::pointed, this, [use, canvas](std::optional<QPoint> pixel) {
        if (!pixel)
            return;
        use();
        // Space and Alt should work on the view under the pointer, but typing must not be cut
        // short.
        const QWidget* typing = canvas->window()->focusWidget();
        if (typing == nullptr ||
            (!typing->inherits("QLineEdit") && !typing->inherits("QAbstractSpinBox")))
            canvas->setFocus();
    });
    return pane;
}

QWidget* Panes::backdropButton() const {
    auto* button = named(new QToolButton, "backdrop", Text::tr("Backdrop"));
    auto* menu = new QMenu(button);
    for (const Act id : {Act::OnCheckers, Act::OnBlack, Act::OnWhite, Act::OnColor})
        menu->addAction(m_actions[id]);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIcon(m_actions[Act::OnCheckers]->icon());
    button->setIconSize({18, 18});
    button->setToolTip(Text::tr("Backdrop"));
    return button;
}

} // namespace spritemask::ui
