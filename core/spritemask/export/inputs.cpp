#include <spritemask/export/inputs.h>

#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>
#include <spritemask/codec/signature.h>
#include <spritemask/export/plan.h>

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

namespace spritemask {
namespace {

/// Where an output's files go within an input folder, as patterns for their paths below it.
QList<QRegularExpression> outputPatterns(const QDir& folder, const QList<Output>& outputs) {
    const QString anything(QChar::ObjectReplacementCharacter);
    QList<QRegularExpression> patterns;
    for (const Output& output : outputs) {
        const auto paths = attempt([&] {
            return formatOf(output.kind)
                .pathsFor(expandPath(output.path, {anything, anything, anything}));
        });
        for (const QString& path : paths ? *paths : QStringList()) {
            const QString fixed = QFileInfo(path.section(anything, 0, 0) + 'x').path();
            const QString home = QFileInfo(fixed).canonicalFilePath();
            if (home.isEmpty())
                continue;
            const QString below = QDir(folder.canonicalPath()).relativeFilePath(home);
            if (below == ".")
                patterns << QRegularExpression(QRegularExpression::anchoredPattern(
                    QRegularExpression::escape(
                        QDir(fixed).relativeFilePath(QFileInfo(path).absoluteFilePath()))
                        .replace('\\' + anything, ".+")));
            else if (!below.startsWith(".."))
                patterns << QRegularExpression('^' + QRegularExpression::escape(below + '/'));
        }
    }
    return patterns;
}

bool wasWrittenHere(const QString& path) {
    const auto file = readFile(path);
    return file && hasSignature(*file);
}

QList<Input> picturesIn(const QDir& folder, const QList<Output>& outputs) {
    const QList<QRegularExpression> patterns = outputPatterns(folder, outputs);
    const QStringList extensions = imageExtensions();
    QList<Input> inputs;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (!extensions.contains(file.suffix(), Qt::CaseInsensitive))
            continue;
        const QString below = folder.relativeFilePath(file.absoluteFilePath());
        const bool isWhereOutputsGo = std::ranges::any_of(
            patterns, [&](const auto& pattern) { return pattern.match(below).hasMatch(); });
        if (!isWhereOutputsGo || !wasWrittenHere(file.filePath()))
            inputs << Input{file.filePath(), below.chopped(file.suffix().size() + 1)};
    }
    std::ranges::sort(inputs, {}, &Input::path);
    return inputs;
}

} // namespace

QList<Input> collectInputs(const QStringList& paths, const QList<Output>& outputs) {
    QList<Input> inputs;
    std::set<std::pair<FileIdentity, QString>> seen;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        for (const Input& input : info.isDir() ? picturesIn(QDir(path), outputs)
                                               : QList{Input{path, info.completeBaseName()}})
            if (paths.size() == 1 || seen.emplace(input.path, input.name).second)
                inputs << input;
    }
    return inputs;
}

} // namespace spritemask
