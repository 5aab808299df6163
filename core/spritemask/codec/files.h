#pragma once

#include <spritemask/base/progress.h>

#include <QByteArray>

#include <functional>
#include <optional>

namespace spritemask {

/// A file's bytes, or just its first ones.
Result<QByteArray> readFile(const QString& path, std::optional<qint64> atMost = {},
                            const Progress& progress = {});

/// What goes into a file: bytes, or a function that hands them over piece by piece, for text that
/// is many times the size of its picture.
struct FileContent {
    using Sink = std::function<void(QByteArrayView)>;

    FileContent(QByteArray bytes) : bytes(std::move(bytes)) {}
    explicit FileContent(std::function<void(const Sink&)> pour) : pour(std::move(pour)) {}

    void pourInto(const Sink& sink) const { pour ? pour(sink) : sink(bytes); }

    QByteArray bytes;
    /// Null if `bytes` is all.
    std::function<void(const Sink&)> pour;
};

/// The one way that anything is written. It makes missing folders, and either the whole new file
/// is on disk afterwards or the earlier one is untouched.
Result<> writeFile(const QString& path, const FileContent& content);

struct OutputFile {
    QString path;
    FileContent content;
};

/// As writeFile, for files that belong together: all are replaced, or none.
Result<> writeFiles(const QList<OutputFile>& files);

/// Equal for two paths that lead to one file, existing or not: through "..", links to files or
/// folders, hard links, or a change of case where the system ignores it.
struct FileIdentity {
    explicit FileIdentity(const QString& path);
    auto operator<=>(const FileIdentity&) const = default;

    std::u16string key;
};

/// The error for a write to a source.
Error sourceInTheWay(const QString& source);

/// Absolute, with links followed as far as the path exists, and a link to a file not yet there too.
QString resolvedPath(const QString& path);

/// With a leading "~/" as the home folder, which a shell does not do for a path in quotes.
QString withHomeExpanded(const QString& path);
/// True for a Windows drive or share on a system that has none.
bool isOfAnotherSystem(const QString& path);
/// Fails for such a path, rather than take "C:" for a folder's name.
Result<> checkUsablePath(const QString& path);

/// A path as the user's system spells it.
QString displayPath(const QString& path);

} // namespace spritemask
