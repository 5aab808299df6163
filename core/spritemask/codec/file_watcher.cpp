#include <spritemask/codec/file_watcher.h>

#include <QFileInfo>
#include <QSet>

namespace spritemask {

FileWatcher::FileWatcher() {
    constexpr int quietMilliseconds = 250;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMilliseconds);
    m_quiet.callOnTimeout(&m_quiet, [this] { check(); });
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet,
                     [this] { m_quiet.start(); });
    // A busy folder must not put the check off for ever.
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, [this] {
        if (!m_quiet.isActive())
            m_quiet.start();
    });
}

FileWatcher::Stamp FileWatcher::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.size(), file.lastModified(), file.metadataChangeTime()};
}

void FileWatcher::watch(const QStringList& paths) {
    QHash<QString, Stamp> stamps;
    for (const QString& path : paths)
        stamps[path] = m_stamps.contains(path) ? m_stamps[path] : stampOf(path);
    m_stamps = stamps;
    arm();
}

void FileWatcher::arm() {
    QSet<QString> wanted;
    for (const QString& path : m_stamps.keys()) {
        if (QFileInfo::exists(path))
            wanted << path;
        QString folder = QFileInfo(path).absolutePath();
        while (!QFileInfo::exists(folder) && !QFileInfo(folder).isRoot())
            folder = QFileInfo(folder).absolutePath();
        wanted << folder;
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void FileWatcher::check() {
    arm();
    QStringList changed;
    for (auto file = m_stamps.begin(); file != m_stamps.end(); ++file)
        if (const Stamp now = stampOf(file.key()); std::exchange(*file, now) != now)
            changed << file.key();
    if (!changed.isEmpty() && onChange)
        onChange(changed);
}

} // namespace spritemask
