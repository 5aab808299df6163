#include <spritemask/export/inputs.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/file_system.h>
#include <spritemask/export/formats.h>
#include <spritemask/export/mark.h>
#include <spritemask/export/plan.h>
#include <spritemask/project/numbered.h>

#include <QDir>
#include <QRegularExpression>

#include <map>
#include <set>

namespace spritemask {
namespace {

/// Where a target's files go within an input folder.
struct OutputPlace {
    OutputKind kind;
    /// For their paths below that folder.
    QRegularExpression files;
    /// Their own folder, with its slash; empty if it is the input folder.
    QString folder;
};

QList<OutputPlace> outputPlaces(const QDir& folder, const QList<Target>& targets) {
    QList<OutputPlace> places;
    for (const Target& target : targets) {
        const Format& format = formatOf(target.kind);
        const auto paths = attempt([&] {
            return format.pathsFor(expandPath(target.path, {anyPart, anyPart, anyPart, anyPart}),
                                   target.options);
        });
        QStringList patterns = paths ? *paths : QStringList();
        if (target.kind == OutputKind::Godot && paths)
            patterns << pathBesideSource(paths->last());
        for (const QString& path : format.hasPages ? patterns : QStringList())
            patterns << pagePath(path, anyPart);
        for (const QString& path : std::as_const(patterns)) {
            const QString fixed = QFileInfo(path.section(anyPart, 0, 0) + 'x').path();
            const QString home = QFileInfo(fixed).canonicalFilePath();
            const QString below = QDir(folder.canonicalPath()).relativeFilePath(home) + '/';
            if (home.isEmpty() || below.startsWith("../"))
                continue;
            const QString own = below == "./" ? QString() : below;
            const QString pattern =
                QRegularExpression::escape(
                    own + QDir(fixed).relativeFilePath(QFileInfo(path).absoluteFilePath()))
                    .replace(QRegularExpression::escape(QString(anyPart)), ".+");
            places << OutputPlace{
                target.kind, QRegularExpression(QRegularExpression::anchoredPattern(pattern)), own};
        }
    }
    return places;
}

class FolderScan {
public:
    FolderScan(const QString& folder, const QList<Target>& targets)
        : m_root(folder), m_places(outputPlaces(m_root, targets)) {
        walk({});
        passOverProducts();
    }

    void addTo(Inputs& inputs) const {
        for (const auto& [key, input] : m_pictures)
            inputs.pictures << input;
        inputs.problems << m_problems;
        if (!m_passedOver.isEmpty())
            inputs.notes << filled(Text::tr("%1: earlier outputs left out: %2, such as %3"),
                                   displayPath(m_root.path()), m_passedOver.size(),
                                   displayPath(std::ranges::min(m_passedOver)));
    }

private:
    void walk(const QString& below) {
        // A link to a folder above would never end.
        const FileIdentity identity(m_root.filePath(below));
        if (!m_above.insert(identity).second)
            return;
        if (const auto entries = listFolder(m_root.filePath(below)))
            for (const FolderEntry& entry : *entries)
                visit(entry, below);
        else
            complain(below, entries.error().message);
        m_above.erase(identity);
    }

    void visit(const FolderEntry& entry, const QString& folder) {
        const QFileInfo& file = entry.file;
        const QString below = folder + file.fileName();
        const bool isFolder = entry.kind == FolderEntry::Kind::Folder;
        // A link that leads nowhere may have been one to a folder.
        const bool isLost = entry.kind == FolderEntry::Kind::Unknown && file.suffix().isEmpty();
        if (file.isHidden() ||
            !(isFolder || isLost || m_extensions.contains(file.suffix(), Qt::CaseInsensitive)))
            return;
        if (!entry.problem.isEmpty())
            complain(below, entry.problem);
        else if (isFolder)
            walk(below + '/');
        else if (!isEarlierOutput(below))
            m_pictures[naturalSortKey(below)] =
                Input{m_root.filePath(below), below.chopped(file.suffix().size() + 1)};
    }

    /// Keyed pictures are made to be read again, so only their own target leaves them out.
    bool isEarlierOutput(const QString& below) {
        const auto isAt = [&](const OutputPlace& place) {
            return place.files.match(below).hasMatch();
        };
        const auto isBeside = [&](const OutputPlace& place) {
            return !place.folder.isEmpty() && below.startsWith(place.folder);
        };
        const bool liesAmongOutputs =
            std::ranges::any_of(m_places, isBeside) || std::ranges::any_of(m_places, isAt);
        const auto mark = liesAmongOutputs ? markOf(m_root.filePath(below)) : std::nullopt;
        if (!mark)
            return false;
        if (std::ranges::any_of(m_places, [&](const OutputPlace& place) {
                return place.kind == mark->kind && isAt(place);
            }))
            return true;
        if (mark->kind != OutputKind::Keyed)
            m_passedOver << below;
        return mark->kind != OutputKind::Keyed;
    }

    /// Nobody means to key a mask or pack an atlas again, unless the folder has nothing else.
    void passOverProducts() {
        using enum OutputKind;
        const QList products{Mask, Blacked, Composite, Atlas, Godot};
        auto art = m_pictures;
        QStringList passed;
        std::erase_if(art, [&](const auto& entry) {
            const QString& path = entry.second.path;
            const auto claim = claimedMarkOf(path);
            const bool isProduct = claim && products.contains(claim->kind) && markOf(path);
            if (isProduct)
                passed << m_root.relativeFilePath(path);
            return isProduct;
        });
        if (art.empty())
            return;
        m_pictures = std::move(art);
        m_passedOver << passed;
    }

    void complain(const QString& below, const QString& problem) {
        m_problems << displayPath(m_root.filePath(below)) + ": " + problem;
    }

    QDir m_root;
    QList<OutputPlace> m_places;
    QStringList m_extensions = imageExtensions();
    std::map<QString, Input> m_pictures;
    QStringList m_problems;
    std::set<FileIdentity> m_above;
    QStringList m_passedOver;
};

/// A shell lists 1, 10, 2. Paths that differ only in their numbers are put right among themselves,
/// and all others stay as they were given.
QStringList withNumbersInOrder(QStringList paths) {
    static const QRegularExpression number("[0-9]+");
    QHash<QString, QList<qsizetype>> placesOfShape;
    for (qsizetype i = 0; i < paths.size(); ++i)
        placesOfShape[QString(paths[i]).replace(number, "0")] << i;
    for (const QList<qsizetype>& places : std::as_const(placesOfShape)) {
        std::multimap<QString, QString> sorted;
        for (const qsizetype place : places)
            sorted.emplace(naturalSortKey(paths[place]), paths[place]);
        for (auto place = places.begin(); const auto& [key, path] : sorted)
            paths[*place++] = path;
    }
    return paths;
}

} // namespace

Inputs collectInputs(const QStringList& paths, const QList<Target>& targets) {
    Inputs inputs;
    for (const QString& path : withNumbersInOrder(paths)) {
        if (const QFileInfo info(path); info.isDir())
            FolderScan(path, targets).addTo(inputs);
        else
            inputs.pictures << Input{path, info.completeBaseName()};
    }
    std::set<std::pair<FileIdentity, QString>> seen;
    if (paths.size() > 1)
        inputs.pictures.removeIf(
            [&](const Input& input) { return !seen.emplace(input.path, input.name).second; });
    inputs.problems.sort();
    return inputs;
}

} // namespace spritemask
