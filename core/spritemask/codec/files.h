#pragma once

#include <spritemask/image/progress.h>

#include <QByteArray>

#include <optional>

namespace spritemask {

/// A file's bytes, or just its first ones.
Result<QByteArray> readFile(const QString& path, std::optional<qint64> atMost = {},
                            const Progress& progress = {});

/// The one way that anything is written. It makes missing folders, and either the whole new file
/// is on disk afterwards or the earlier one is untouched.
Result<> writeFile(const QString& path, QByteArrayView bytes);

/// Equal for two paths that lead to one file, existing or not: through "..", links to files or
/// folders, hard links, or a change of case where the system ignores it.
struct FileIdentity {
    explicit FileIdentity(const QString& path);
    auto operator<=>(const FileIdentity&) const = default;

    std::u16string key;
};

/// A path as the user's system spells it.
QString displayPath(const QString& path);

} // namespace spritemask
