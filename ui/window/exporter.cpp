#include <ui/window/exporter.h>

#include <ui/panels/export_dialog.h>
#include <ui/widgets/messages.h>
#include <ui/widgets/typing.h>

#include <spritemask/codec/files.h>
#include <spritemask/export/run.h>

#include <QFileInfo>

namespace spritemask::ui {

Exporter::Exporter(Workspace& workspace, Actions& actions, QWidget* window)
    : m_workspace(workspace), m_document(workspace.document), m_window(window) {
    actions.on(Act::Export, [this] { askAndExport(); });
    actions.on(Act::ExportAgain, [this] { exportAgain(); });
}

void Exporter::askAndExport() {
    finishTyping(m_window);
    m_document.cancelPreview();
    ExportDialog dialog(m_workspace, m_window);
    // Declining to replace files leads back to the dialog, with the choices as they were.
    while (dialog.exec() == QDialog::Accepted) {
        if (run(dialog.draft().alone(m_document.project()), {})) {
            m_document.edit(Text::tr("Change export settings"),
                            [&](Project& project) { dialog.draft().applyTo(project); });
            return;
        }
    }
}

void Exporter::exportAgain() {
    finishTyping(m_window);
    m_document.cancelPreview();
    if (jobsOf(m_document.project()).isEmpty())
        askAndExport();
    else
        run(m_document.project(), m_written);
}

bool Exporter::run(const Project& project, const QSet<QString>& replaceable) {
    const auto plan = planExport(project, m_document.path(), m_document.sprites());
    if (!plan) {
        showProblems(m_window, Text::tr("Nothing was exported."), {plan.error().message});
        return false;
    }
    QStringList existing;
    for (const QString& path : plan->paths())
        if (!replaceable.contains(path) && QFileInfo::exists(path))
            existing << displayPath(path);
    if (!existing.isEmpty() &&
        ask(m_window, Text::tr("Replace these files?"), existing,
            {{Text::tr("&Replace"), QMessageBox::AcceptRole},
             {Text::tr("Cancel"), QMessageBox::RejectRole}}) != QMessageBox::AcceptRole)
        return false;

    const auto write = [plan = *plan](const Progress& progress) {
        return *runExport(plan, progress);
    };
    m_document.jobs().startWriting(
        Text::tr("Exporting…"), write, [this](const Result<ExportReport>& report) {
            if (!report) {
                emit m_document.notice(
                    filled(Text::tr("The export was not finished: %1"), report.error().message));
                return;
            }
            for (const QString& path : report->written)
                m_written << path;
            if (!report->written.isEmpty())
                emit m_document.notice(
                    filled(Text::tr("Exported to %1. Files written: %2"),
                           displayPath(QFileInfo(report->written.first()).path()),
                           report->written.size()));
            if (!report->errors.isEmpty())
                showProblems(m_window, Text::tr("These could not be exported:"), report->errors);
        });
    return true;
}

} // namespace spritemask::ui
