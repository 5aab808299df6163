#include <spritemask/project/source.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>
#include <spritemask/codec/join.h>
#include <spritemask/codec/mask_pair.h>

#include <QFileInfo>

namespace spritemask {
namespace {

SourceImage loadMasked(const SourceFiles& files, const QString& path, const Progress& progress) {
    using enum SourceFiles::MaskFrom;
    SourceImage picture = *loadImage(path, progress);
    if (files.maskFrom == Nowhere)
        return picture;
    const SourceImage mask =
        files.maskFrom == File ? *loadImage(files.maskPathOf(path), progress) : SourceImage();
    return *attempt(
        [&] {
            return files.maskFrom == File
                       ? withMask(picture, mask)
                       : withMaskInHalf(picture, files.maskFrom == RightHalf ? Qt::Horizontal
                                                                             : Qt::Vertical);
        },
        displayPath(path));
}

} // namespace

QString SourceFiles::maskPathOf(const QString& picture) const {
    return maskFrom == MaskFrom::File
               ? QString(maskPath).replace("{name}", QFileInfo(picture).completeBaseName())
               : QString();
}

QStringList SourceFiles::all() const {
    QStringList paths = pictures;
    for (qsizetype i = 0; i < pictures.size() && maskFrom == MaskFrom::File; ++i)
        paths << maskPathOf(pictures[i]);
    return paths;
}

std::size_t qHash(const SourceFiles& files, std::size_t seed) {
    return qHashMulti(seed, files.pictures, int(files.maskFrom), files.maskPath);
}

Result<Source> loadSource(const SourceFiles& files, const Progress& progress) {
    return attempt([&] {
        if (files.pictures.size() == 1)
            return Source{files, loadMasked(files, files.path(), progress)};
        QList<SourceImage> pictures(files.pictures.size());
        SourceImage* const first = pictures.data();
        parallelFor(
            int(pictures.size()),
            [&](int i) { first[i] = loadMasked(files, files.pictures[i], progress.silent()); },
            progress);
        return Source{files,
                      *attempt([&] { return joinPictures(pictures); }, displayPath(files.path()))};
    });
}

} // namespace spritemask
