#pragma once

#include <spritemask/export/formats.h>
#include <spritemask/key/build.h>

namespace spritemask::test {

inline Subject subjectOf(const QImage& keyed, const Recipe& recipe = {},
                         const QString& name = "car") {
    const SourceImage source = SourceImage::fromImage(keyed);
    return {name, source, buildCutOut(source, recipe), recipe.keys};
}

/// The files that a format makes, without writing them.
inline Result<QList<QByteArray>> encoded(OutputKind kind, const QString& path,
                                         const QList<Subject>& subjects,
                                         const TargetOptions& options = {}) {
    const Format& format = formatOf(kind);
    return attempt([&] {
        const QList<Artwork> artworks = chosenOf(
            artworksOf({subjects.constData(), std::size_t(subjects.size())}, format.numbered()),
            options);
        QList<QByteArray> files;
        for (const FileContent& content :
             format.encode({artworks, options, format.pathsFor(path, options)}).files)
            content.pourInto(
                [&bytes = files.emplaceBack()](QByteArrayView piece) { bytes += piece; });
        return files;
    });
}

/// Widths that end inside a byte, a word and a padded row.
inline QList<QSize> awkwardSizes() {
    return {{1, 1}, {1, 9}, {10, 2}, {27, 13}, {64, 8}, {100, 17}};
}

} // namespace spritemask::test
