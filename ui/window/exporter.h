#pragma once

#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>

#include <spritemask/export/plan.h>

namespace spritemask::ui {

/// Runs the export dialog and what it asks for, by the same plan as the command line.
class Exporter : public QObject {
public:
    Exporter(Workspace& workspace, Actions& actions, QWidget* window);

private:
    void askAndExport();
    /// Redoes all of the project's exports.
    void exportAgain();
    /// Asks before replacing files that are not ours. False if nothing was started.
    bool run(ExportPlan plan);

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
};

} // namespace spritemask::ui
