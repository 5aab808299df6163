#include <ui/widgets/typing.h>

#include <QKeyEvent>
#include <QLineEdit>

namespace spritemask::ui {
namespace {

class UndoFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* keys = static_cast<QKeyEvent*>(event);
        // A spin box has its field inside it.
        const auto* own = qobject_cast<QLineEdit*>(watched);
        const QLineEdit* field = own != nullptr ? own : watched->findChild<QLineEdit*>();
        return (keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo)) &&
               !field->isModified();
    }
};

} // namespace

void finishTyping(const QWidget* window) {
    if (QWidget* field = window->focusWidget();
        field != nullptr && field->testAttribute(Qt::WA_InputMethodEnabled))
        field->clearFocus();
}

void passUndoThroughIdleFields(QWidget* window) {
    auto* filter = new UndoFilter(window);
    for (QLineEdit* field : window->findChildren<QLineEdit*>())
        (field->focusProxy() != nullptr ? field->focusProxy() : field)->installEventFilter(filter);
}

} // namespace spritemask::ui
