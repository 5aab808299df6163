#pragma once

#include <ui/canvas/canvas.h>
#include <ui/widgets/actions.h>

#include <QLayout>

namespace spritemask::ui {

/// Puts canvases under their headers, and lets the zoom commands work on the one that was used
/// last.
class Panes : public QObject {
public:
    explicit Panes(Actions& actions);

    /// The header ends with the canvas's zoom.
    QWidget* make(Canvas* canvas, QBoxLayout* header);
    QWidget* backdropButton() const;

private:
    Canvas* active() const;

    const Actions& m_actions;
    QList<Canvas*> m_lastUsedFirst;
};

} // namespace spritemask::ui
