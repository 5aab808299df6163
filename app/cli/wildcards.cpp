#include "wildcards.h"

#include <QDir>
#include <QRegularExpression>

namespace spritemask::cli {
namespace {

QStringList matchesOf(const QString& pattern) {
    static const QRegularExpression wildcard("[*?]");
    if (QFileInfo::exists(pattern))
        return {pattern};
    const qsizetype first = pattern.indexOf(wildcard);
    if (first < 0)
        return {};
    const QString folder = pattern.first(pattern.lastIndexOf('/', first) + 1);
    const QString part = pattern.sliced(folder.size()).section('/', 0, 0);
    const QString rest = pattern.sliced(folder.size() + part.size());
    // Brackets are ordinary in names on Windows, and so is .BMP for .bmp.
    const QString filter = QString(part).replace('[', "[[]");
    QStringList matches;
    for (const QString& name :
         QDir(folder).entryList({filter}, QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name))
        matches << matchesOf(folder + name + rest);
    return matches;
}

} // namespace

QStringList withWildcardsExpanded(const QStringList& paths) {
    QStringList expanded;
    for (const QString& path : paths) {
        const QStringList matches = matchesOf(QDir::fromNativeSeparators(path));
        expanded << (matches.isEmpty() ? QStringList{path} : matches);
    }
    return expanded;
}

} // namespace spritemask::cli
