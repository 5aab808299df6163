#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/source_image.h>

#include <QByteArrayView>

// One function per format, private to the codecs. Each throws an Error rather than return less
// than the whole picture.
namespace spritemask {

SourceImage decodeBmp(QByteArrayView file, const Progress& progress);
/// A BMP without its file header, as the clipboard and resource files hold it.
SourceImage decodeDib(QByteArrayView file, const Progress& progress);
SourceImage decodeTga(QByteArrayView file, const Progress& progress);
SourceImage decodePcx(QByteArrayView file, const Progress& progress);
SourceImage decodePng(QByteArrayView file, const Progress& progress);
SourceImage decodeAnimatedPng(QByteArrayView file, const Progress& progress);
SourceImage decodeJpeg(QByteArrayView file, const Progress& progress);
SourceImage decodeGif(QByteArrayView file, const Progress& progress);
SourceImage decodeWebp(QByteArrayView file, const Progress& progress);
SourceImage decodeTiff(QByteArrayView file, const Progress& progress);
SourceImage decodeIcon(QByteArrayView file, const Progress& progress);

/// The bitmap inside an icon: a BMP without its file header, followed by an AND mask.
SourceImage decodeIconBitmap(QByteArrayView bitmap, const Progress& progress);

bool looksLikeAnimatedPng(QByteArrayView file);
bool looksLikeWebp(QByteArrayView file);
bool looksLikeTiff(QByteArrayView file);
// These formats have no signature, so their headers must make sense instead.
bool looksLikeDib(QByteArrayView file);
bool looksLikeTga(QByteArrayView file);
bool looksLikePcx(QByteArrayView file);
bool looksLikeIcon(QByteArrayView file);

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";

} // namespace spritemask
