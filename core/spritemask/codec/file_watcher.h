#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

#include <functional>

namespace spritemask {

/// Reports files that have changed and then been left alone for a moment. It follows a file that
/// is replaced, deleted or not there yet, as paint programs save in all those ways, and it does so
/// through links. The one class in the core that needs an event loop; it is here because both
/// programs use it.
class FileWatcher {
public:
    FileWatcher();

    /// From now on, just these. Changes to those that were watched already are not forgotten.
    void watch(const QStringList& paths);

    std::function<void(const QStringList& changed)> onChange;

private:
    using Stamp = std::tuple<QString, qint64, QDateTime, QDateTime>;

    static Stamp stampOf(const QString& path);
    void arm();
    void check();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QHash<QString, Stamp> m_stamps;
};

} // namespace spritemask
