#include <spritemask/codec/decode.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/decoders.h>
#include <spritemask/codec/files.h>

#include <QFileInfo>

namespace spritemask {
namespace {

SourceImage decodeByContent(QByteArrayView file, const Progress& progress) {
    if (file.isEmpty())
        fail(Text::tr("the file is empty"));
    if (file.startsWith("BM"))
        return decodeBmp(file, progress);
    if (file.startsWith(pngSignature))
        return decodePng(file, progress);
    if (file.startsWith("\xff\xd8\xff"))
        return decodeJpeg(file, progress);
    if (file.startsWith("GIF8"))
        return decodeGif(file, progress);
    if (file.startsWith("RIFF") && file.size() >= 12 && file.sliced(8).startsWith("WEBP"))
        return decodeWebp(file, progress);
    if (file.startsWith("II*") || file.startsWith(QByteArrayView("MM\0*", 4)))
        return decodeTiff(file, progress);
    if (looksLikeIcon(file))
        return decodeIcon(file, progress);
    if (looksLikePcx(file))
        return decodePcx(file, progress);
    if (looksLikeTga(file))
        return decodeTga(file, progress);
    refuse(Text::tr("this is not a BMP, PNG, GIF, JPEG, TGA, PCX, WebP, TIFF, ICO or CUR picture"));
}

/// Lets a huge file be refused by its header, before it is read.
void refuseEarly(const QString& path) {
    constexpr qint64 hugeFile = 128 << 20;
    constexpr qint64 headBytes = 1 << 16;
    if (QFileInfo(path).size() < hugeFile)
        return;
    const auto head = decodeImage(*readFile(path, headBytes));
    if (!head && head.error().kind == Error::Kind::Refused)
        throw head.error().about(displayPath(path));
}

} // namespace

Result<SourceImage> decodeImage(QByteArrayView file, const Progress& progress) {
    return attempt([&] { return decodeByContent(file, progress); });
}

Result<SourceImage> loadImage(const QString& path, const Progress& progress) {
    return attempt([&] {
        refuseEarly(path);
        const QByteArray file = *readFile(path, {}, progress);
        return *attempt([&] { return decodeByContent(file, progress); }, displayPath(path));
    });
}

QStringList imageExtensions() {
    return {"bmp",  "dib", "rle", "png",  "gif", "jpg",  "jpeg", "jpe",
            "jfif", "tga", "pcx", "webp", "tif", "tiff", "ico",  "cur"};
}

} // namespace spritemask
