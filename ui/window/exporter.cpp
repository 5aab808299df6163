#include <ui/window/exporter.h>

#include <ui/panels/export_dialog.h>
#include <ui/widgets/messages.h>
#include <ui/widgets/typing.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/export/run.h>

#include <QFileInfo>

#include <algorithm>

namespace spritemask::ui {
namespace {

bool isExported(const Project& project, SpriteId id) {
    return std::ranges::any_of(project.targets, [&](const Target& target) {
        return isOfScene(target.kind)
                   ? std::ranges::contains(project.scene.placements, id, &Placement::sprite)
                   : target.sprites.contains(id);
    });
}

} // namespace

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
        if (run(dialog.listing().plan)) {
            m_document.edit(Text::tr("Change export settings"),
                            [&](Project& project) { project.targets = dialog.draft().targets(); });
            dialog.draft().remember();
            return;
        }
    }
}

void Exporter::exportAgain() {
    finishTyping(m_window);
    m_document.cancelPreview();
    const auto isLeftOut = [this](SpriteId id) { return !isExported(m_document.project(), id); };
    if (m_document.project().targets.isEmpty() ||
        std::ranges::any_of(m_document.selection().sprites, isLeftOut))
        return askAndExport();
    const auto list = [project = m_document.project(), path = m_document.path(),
                       built = m_document.sprites()](const Progress& progress) {
        return ExportListing::of(project, path, built, progress);
    };
    m_document.jobs().startWriting(Text::tr("Listing the files…"), list,
                                   [this](const Result<ExportListing>& listing) {
                                       if (listing)
                                           run(listing->plan);
                                       else if (listing.error().kind != Error::Kind::Canceled)
                                           showProblems(m_window, Text::tr("Nothing was exported."),
                                                        {listing.error().message});
                                   });
}

bool Exporter::run(ExportPlan plan) {
    QStringList foreign;
    for (const QString& path : std::as_const(plan.foreignFiles))
        foreign << displayPath(path);
    plan.isForced = !foreign.isEmpty();
    if (plan.isForced) {
        const QString question = Text::tr(
            "SpriteMask did not write these files, or they were edited since. Replace them?");
        if (ask(m_window, question, foreign,
                {{Text::tr("&Replace"), QMessageBox::AcceptRole},
                 {Text::tr("Cancel"), QMessageBox::RejectRole}}) != QMessageBox::AcceptRole)
            return false;
    }

    const auto write = [plan](const Progress& progress) { return *runExport(plan, progress); };
    m_document.jobs().startWriting(
        Text::tr("Exporting…"), write, [this](const Result<ExportReport>& report) {
            if (!report) {
                emit m_document.notice(
                    filled(Text::tr("The export was not finished: %1"), report.error().message));
                return;
            }
            if (!report->written.isEmpty())
                emit m_document.notice(
                    filled(Text::tr("Exported to %1. Files written: %2"),
                           displayPath(QFileInfo(report->written.first()).path()),
                           report->written.size()) +
                    ". " + sentencesOf(report->notes.mid(0, 1)));
            if (!report->errors.isEmpty())
                showProblems(m_window, Text::tr("These could not be exported:"), report->errors);
        });
    return true;
}

} // namespace spritemask::ui
