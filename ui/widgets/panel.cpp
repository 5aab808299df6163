#include <ui/widgets/panel.h>

#include <QScopedValueRollback>

namespace spritemask::ui {

Panel::Panel(Workspace& workspace) : m_workspace(workspace), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(10, 10, 10, 10);
    m_column->setSpacing(7);
    for (const auto signal : {&Document::edited, &Document::selectionChanged})
        connect(&workspace.document, signal, this, &Panel::requestRefresh);
}

void Panel::requestRefresh() {
    if (!isVisible() || m_isRefreshing)
        return;
    const QScopedValueRollback guard(m_isRefreshing, true);
    refresh();
}

void Panel::showEvent(QShowEvent*) {
    requestRefresh();
}

} // namespace spritemask::ui
