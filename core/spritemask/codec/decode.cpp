#include <spritemask/codec/decode.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/decoders.h>
#include <spritemask/codec/files.h>

#include <QFileInfo>

#include <array>

namespace spritemask {
namespace {

struct ReadableFormat {
    const char* name;
    /// In lower case, with spaces between.
    const char* extensions;
    bool (*recognizes)(QByteArrayView file);
    SourceImage (*decode)(QByteArrayView file, const Progress& progress);
};

/// The first that recognizes a file reads it, so those without a signature come last.
constexpr auto formats = std::to_array<ReadableFormat>({
    {"BMP", "bmp rle", [](QByteArrayView file) { return file.startsWith("BM"); }, decodeBmp},
    {"APNG", "apng", looksLikeAnimatedPng, decodeAnimatedPng},
    {"PNG", "png", [](QByteArrayView file) { return file.startsWith(pngSignature); }, decodePng},
    {"GIF", "gif", [](QByteArrayView file) { return file.startsWith("GIF8"); }, decodeGif},
    {"JPEG", "jpg jpeg jpe jfif",
     [](QByteArrayView file) { return file.startsWith("\xff\xd8\xff"); }, decodeJpeg},
    {"WebP", "webp", looksLikeWebp, decodeWebp},
    {"TIFF", "tif tiff", looksLikeTiff, decodeTiff},
    {"DIB", "dib", looksLikeDib, decodeDib},
    {"ICO, CUR", "ico cur", looksLikeIcon, decodeIcon},
    {"PCX", "pcx", looksLikePcx, decodePcx},
    {"TGA", "tga", looksLikeTga, decodeTga},
});

SourceImage decodeByContent(QByteArrayView file, const Progress& progress) {
    if (file.isEmpty())
        fail(Text::tr("the file is empty"));
    for (const ReadableFormat& format : formats)
        if (format.recognizes(file))
            return format.decode(file, progress);
    QStringList names;
    for (const ReadableFormat& format : formats)
        names << format.name;
    const QString last = names.takeLast();
    refuse(Text::tr("this is not a %1 or %2 picture"), names.join(", "), last);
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
    QStringList extensions;
    for (const ReadableFormat& format : formats)
        extensions << QString(format.extensions).split(' ');
    return extensions;
}

} // namespace spritemask
