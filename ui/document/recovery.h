#pragma once

#include <ui/document/document.h>

#include <QLockFile>
#include <QTimer>

namespace spritemask::ui {

/// A copy of unsaved work on disk. It is locked by the editor that keeps it, so a copy whose lock
/// can be taken was left by a crash.
class Snapshot {
public:
    /// A new one; nothing is written yet.
    Snapshot();
    /// Those that crashed editors left, locked now so that no other editor offers them too.
    static std::vector<std::shared_ptr<Snapshot>> abandoned();

    QString projectFile() const { return m_base + ".spritemask"; }
    /// Where the work was last saved; empty if nowhere.
    QString originalPath() const;
    Result<> write(const Project& project, const QString& originalPath);
    void discard() const;

    explicit Snapshot(const QString& base);

private:
    QString m_base;
    QLockFile m_lock;
};

/// Keeps a snapshot while the document has unsaved work, and removes it on an orderly exit.
class Recovery : public QObject {
public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// Carries on with a snapshot that the document was restored from.
    void adopt(const std::shared_ptr<Snapshot>& snapshot);

private:
    void schedule();
    void sync();

    Document& m_document;
    std::shared_ptr<Snapshot> m_snapshot = std::make_shared<Snapshot>();
    QTimer m_delay;
    bool m_isWriting = false;
};

} // namespace spritemask::ui
