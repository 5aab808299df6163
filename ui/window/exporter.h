#pragma once

#include <ui/document/workspace.h>
#include <ui/panels/export_listing.h>
#include <ui/widgets/actions.h>

namespace spritemask::ui {

/// Runs the export dialog and what it asks for, by the same plan as the command line.
class Exporter : public QObject {
public:
    Exporter(Workspace& workspace, Actions& actions, QWidget* window);

private:
    void askAndExport();
    /// Redoes all of the project's exports.
    void exportAgain();
    /// Asks before replacing any file that is not among `replaceable`. False if nothing was
    /// started.
    bool run(const ExportListing& listing, const QSet<QString>& replaceable);

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
    QSet<QString> m_written;
};

} // namespace spritemask::ui
