#pragma once

#include <spritemask/base/result.h>

#include <QFileInfo>

// Where the systems' files and folders differ.
namespace spritemask {

/// With the folders above it.
Result<> makeFolder(const QString& path);

struct FolderEntry {
    enum class Kind { File, Folder, Unknown };

    QFileInfo file;
    Kind kind = Kind::Unknown;
    /// Why it cannot be read; empty if it can.
    QString problem = {};
};

Result<QList<FolderEntry>> listFolder(const QString& path);

/// Whether a file at this path could also be reached by its name in capitals. It makes a temporary
/// file to find out, as that depends on the volume and not on the system.
bool foldsCase(const QString& path);

/// A file or folder name that Windows takes for what it says: "CON.png" is a device there, and a
/// closing dot or space is dropped. Other names come back as they are.
QString fitForWindows(QString name);

} // namespace spritemask
