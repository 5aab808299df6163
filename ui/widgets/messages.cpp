#include <ui/widgets/messages.h>

#include <spritemask/base/text.h>

#include <QPushButton>

namespace spritemask::ui {
namespace {

void fill(QMessageBox& box, const QString& summary, const QStringList& details) {
    constexpr int shownLines = 8;
    box.setWindowTitle("SpriteMask");
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? summary
                                  : summary + "\n\n" + details.mid(0, shownLines).join('\n') +
                                        (details.size() > shownLines ? "\n…" : ""));
    if (details.size() > shownLines)
        box.setDetailedText(details.join('\n'));
}

} // namespace

QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QStringList& details,
                            const QList<Choice>& choices) {
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Question);
    fill(box, question, details);
    for (const Choice& choice : choices) {
        QPushButton* button = box.addButton(choice.text, choice.role);
        if (box.defaultButton() == nullptr)
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.buttonRole(box.clickedButton())
                                          : QMessageBox::RejectRole;
}

void showProblems(QWidget* parent, const QString& summary, const QStringList& details) {
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Warning);
    fill(box, summary, details);
    box.exec();
}

} // namespace spritemask::ui
