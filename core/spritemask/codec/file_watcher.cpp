#include <spritemask/codec/file_watcher.h>

#include <QFileInfo>
#include <QSet>

namespace spritemask {
namespace {

/// The path itself and each folder above it, the innermost first.
QStringList pathsUpFrom(const QString& path) {
    QStringList paths{path};
    for (QString above = QFileInfo(path).path(); above != paths.last();
         above = QFileInfo(above).path())
        paths << above;
    return paths;
}

/// Where a change can alter what a path leads to: the folder of each link on the way, the file at
/// the end, and the nearest folder above that which exists. None of them is named through a link.
QSet<QString> placesOf(const QString& start) {
    constexpr int mostLinks = 40;
    const auto isLink = [](const QString& path) { return QFileInfo(path).isSymLink(); };
    QSet<QString> places;
    QString path = QFileInfo(start).absoluteFilePath();
    QStringList paths = pathsUpFrom(path);
    for (int links = 0; links < mostLinks; ++links) {
        const auto outermost = std::find_if(paths.crbegin(), paths.crend(), isLink);
        if (outermost == paths.crend())
            break;
        const QFileInfo link(*outermost);
        places << link.path();
        path = link.symLinkTarget() + path.sliced(outermost->size());
        paths = pathsUpFrom(path);
    }
    paths.removeIf([](const QString& each) { return !QFileInfo::exists(each); });
    for (const QString& each : paths.mid(0, QFileInfo::exists(path) ? 2 : 1))
        places << each;
    return places;
}

} // namespace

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
    return {file.canonicalFilePath(), file.size(), file.lastModified(), file.metadataChangeTime()};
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
    for (const QString& path : m_stamps.keys())
        wanted += placesOf(path);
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
