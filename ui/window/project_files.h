#pragma once

#include <ui/document/recovery.h>
#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>

#include <spritemask/codec/file_watcher.h>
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
    struct Read : LoadedProject {
        static Read from(const QString& path, const Progress& progress);

        QByteArray digest = {};
    };

    void load(const QString& file, const std::function<void(Read)>& use);
    void show(const Read& loaded, const QString& path, bool isUnsaved = false);
    void save(bool asksForName, const std::function<void()>& then = {});
    QString askForPath();
    void write(const QString& path, const std::function<void()>& then);
    /// Whether the project's file is no longer what was last read or written here.
    bool hasChangedOutside() const;
    void followOutsideChange();

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
    Recovery m_recovery;
    FileWatcher m_watcher;
    QByteArray m_knownDigest;
    bool m_isSaving = false;
};

} // namespace spritemask::ui
