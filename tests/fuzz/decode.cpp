#include <spritemask/codec/decode.h>
#include <spritemask/codec/decoders.h>

#include <QtEndian>

#include <cstdlib>

using namespace spritemask;

namespace {

/// A few bytes of RLE may make a valid picture of millions of pixels, which is slow and shows
/// nothing new.
bool isLargeButAllowed(QByteArrayView file) {
    const QByteArrayView dib = file.startsWith("BM") && file.size() >= 14 ? file.sliced(14) : file;
    if (dib.size() < 12)
        return false;
    const qint64 area = std::abs(qint64(qFromLittleEndian<qint32>(dib.data() + 4)) *
                                 qFromLittleEndian<qint32>(dib.data() + 8));
    return area > 1 << 16 && area <= 1 << 24;
}

/// Keeps a run on the decoder named by FUZZ_SUBJECT.
bool isWanted(QByteArrayView file) {
    static const QByteArray format = qgetenv("FUZZ_SUBJECT");
    if (format == "bmp")
        return ((file.startsWith("BM") || looksLikeDib(file)) && !isLargeButAllowed(file) &&
                !file.contains("\xff\xd8") && !file.contains("PNG")) ||
               (looksLikeIcon(file) && !file.contains("PNG"));
    if (format == "apng")
        return looksLikeAnimatedPng(file);
    if (format == "tiff")
        return looksLikeTiff(file);
    return format == "tga" ? looksLikeTga(file) : looksLikePcx(file);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, std::size_t size) {
    const QByteArrayView file(data, qsizetype(size));
    if (!isWanted(file))
        return -1;
    const auto image = decodeImage(file);
    const bool isSound = image ? !image->isNull() && (image->indices.isNull() ||
                                                      image->indices.size() == image->size())
                               : !image.error().message.isEmpty();
    if (!isSound)
        std::abort();
    return 0;
}
