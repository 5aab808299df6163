#pragma once

#include <ui/document/recovery.h>
#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>

#include <spritemask/project/project_file.h>

namespace spritemask::ui {

/// Starts, opens, saves and recovers whole projects, and sees that no unsaved work is dropped.
class ProjectFiles : public QObject {
    Q_OBJECT
public:
    ProjectFiles(Workspace& workspace, Actions& actions, QWidget* window);

    void open(const QString& path, const std::function<void()>& then);
    void openSample();
    void restore(const std::shared_ptr<Snapshot>& snapshot);

    /// Calls `proceed` once any unsaved work has been saved or given up.
    void whenSafeToDrop(const std::function<void()>& proceed);

signals:
    void replaced();

private:
    void load(const QString& file, const std::function<void(LoadedProject)>& use);
    void show(const LoadedProject& loaded, const QString& path, bool isUnsaved = false);
    void save(bool asksForName, const std::function<void()>& then = {});
    QString askForPath();

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
    Recovery m_recovery;
    bool m_isSaving = false;
};

} // namespace spritemask::ui
