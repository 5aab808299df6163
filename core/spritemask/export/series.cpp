#include <spritemask/export/series.h>

#include <spritemask/export/formats.h>
#include <spritemask/project/spellings.h>

#include <QDir>
#include <QFileInfo>

#include <map>
#include <set>

namespace spritemask {
namespace {

/// The folder that holds a whole series, and what tells it from any other there.
struct Home {
    QString folder;
    /// How many folders lie between that and the files.
    qsizetype depth;
    quint32 id;
};

Home homeOf(const ExportStep& step, const QString& pattern) {
    const qsizetype below = pattern.lastIndexOf('/', pattern.indexOf(anyPart)) + 1;
    const QString tail = pattern.sliced(below);
    return {QDir::cleanPath(pattern.first(below) + '.'), tail.count('/'),
            checksumOf(
                (QStringList{outputNames[step.kind], step.subject, tail} + step.options.animations)
                    .join('\n'))};
}

Home pageHomeOf(const ExportStep& step) {
    return homeOf({.kind = step.kind}, pagePath(step.paths.first(), QString(anyPart)));
}

Mark::Series placeIn(const Home& home, const QString& path) {
    return {home.id, checksumOf(QFileInfo(path).fileName())};
}

void listFiles(const QDir& folder, qsizetype depth, QStringList& paths) {
    for (const QString& name : folder.entryList(depth > 0 ? QDir::Dirs | QDir::NoDotAndDotDot
                                                          : QDir::Files | QDir::NoSymLinks,
                                                QDir::Unsorted)) {
        if (depth > 0)
            listFiles(folder.filePath(name), depth - 1, paths);
        else
            paths << QDir::cleanPath(folder.filePath(name));
    }
}

} // namespace

Mark markFor(const ExportStep& step, const QString& path) {
    if (!step.series.contains(anyPart))
        return {step.kind};
    return {step.kind, placeIn(homeOf(step, step.series), path)};
}

Mark pageMarkFor(const ExportStep& step, const QString& path) {
    return {step.kind, placeIn(pageHomeOf(step), path)};
}

QStringList removeLeftovers(const QList<const ExportStep*>& steps, const QStringList& kept) {
    std::map<std::pair<QString, qsizetype>, QSet<quint32>> idsByFolder;
    for (const ExportStep* step : steps) {
        const auto add = [&](const Home& home) {
            idsByFolder[{home.folder, home.depth}] << home.id;
        };
        if (step->series.contains(anyPart))
            add(homeOf(*step, step->series));
        if (formatOf(step->kind).hasPages)
            add(pageHomeOf(*step));
    }
    QSet<QString> keptPaths;
    for (qsizetype i = 0; i < kept.size() && !idsByFolder.empty(); ++i)
        keptPaths << QDir::cleanPath(kept[i]);

    QStringList leftovers;
    for (const auto& [place, ids] : idsByFolder) {
        QStringList paths;
        listFiles(place.first, place.second, paths);
        for (const QString& path : std::as_const(paths)) {
            const auto mark = keptPaths.contains(path) ? std::nullopt : claimedMarkOf(path);
            if (mark && mark->series && ids.contains(mark->series->id) &&
                mark->series->fileName == checksumOf(QFileInfo(path).fileName()) && markOf(path))
                leftovers << path;
        }
    }
    if (leftovers.isEmpty())
        return {};
    // A file that is kept may have been named in another way.
    const std::set<FileIdentity> keptFiles(kept.begin(), kept.end());
    leftovers.removeIf([&](const QString& path) {
        return keptFiles.contains(FileIdentity(path)) || !QFile::remove(path);
    });
    leftovers.sort();
    return leftovers;
}

} // namespace spritemask
