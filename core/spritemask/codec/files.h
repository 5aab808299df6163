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

    FileContent(const QByteArray& bytes) : pourInto([bytes](const Sink& sink) { sink(bytes); }) {}
    explicit FileContent(std::function<void(const Sink&)> pour) : pourInto(std::move(pour)) {}

    std::function<void(const Sink&)> pourInto;
};

/// The one way that anything is written. It makes missing folders, and either the whole new file
/// is on disk afterwards or the earlier one is untouched.
Result<> writeFile(const QString& path, const FileContent& content);

/// Equal for two paths that lead to one file, existing or not: through "..", links to files or
/// folders, hard links, or a change of case where the system ignores it.
struct FileIdentity {
    explicit FileIdentity(const QString& path);
    auto operator<=>(const FileIdentity&) const = default;

    std::u16string key;
};

/// The error for a write to a source.
[[noreturn]] void refuseToOverwrite(const QString& source);

/// Absolute, with links followed as far as the path exists, and a link to a file not yet there too.
QString resolvedPath(const QString& path);

/// A path as the user's system spells it.
QString displayPath(const QString& path);

} // namespace spritemask
