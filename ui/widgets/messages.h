#pragma once

#include <QMessageBox>

// Message boxes that show file names as plain text.
namespace spritemask::ui {

struct Choice {
    QString text;
    QMessageBox::ButtonRole role;
};

/// Returns the role of the button chosen. The first is the default; Escape gives RejectRole.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& question, const QStringList& details,
                            const QList<Choice>& choices);

void showProblems(QWidget* parent, const QString& summary, const QStringList& details);

} // namespace spritemask::ui
