#pragma once

#include <ui/document/source_reloader.h>
#include <ui/window/exporter.h>
#include <ui/window/panes.h>
#include <ui/window/picture_files.h>
#include <ui/window/project_files.h>
#include <ui/window/source_commands.h>

#include <QMainWindow>
#include <QMimeData>
#include <QStackedWidget>

namespace spritemask::ui {

/// One editor window. It only puts the parts together.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// A further window, which deletes itself when it is closed.
    static MainWindow* openAnother();

    Workspace& workspace() { return m_workspace; }

    /// Pictures join the open project; a project file takes its place.
    void open(const QStringList& paths);
    void openSample() { m_projects.openSample(); }
    /// Offers the work that crashed editors left. Past the first, each gets a window of its own.
    /// Returns whether this window took one.
    bool offerRecovery();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeEditor();
    void showState();
    void take(const QMimeData* data);

    Workspace m_workspace;
    Actions m_actions;
    Panes m_panes{m_actions};
    SourceCommands m_sources{m_workspace, m_actions, this};
    SourceReloader m_reloader{m_workspace.document};
    ProjectFiles m_projects{m_workspace, m_actions, this};
    PictureFiles m_pictures{m_workspace, this};
    Exporter m_exporter{m_workspace, m_actions, this};
    QStackedWidget* m_pages;
    bool m_mayClose = false;
};

} // namespace spritemask::ui
