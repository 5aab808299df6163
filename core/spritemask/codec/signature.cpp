#include <spritemask/codec/signature.h>

#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/decoders.h>

#include <libdeflate.h>

namespace spritemask {
namespace {

struct Mark {
    qsizetype position = 0;
    QByteArray bytes;
};

quint32 checksumOf(QByteArrayView bytes) {
    return libdeflate_crc32(0, bytes.data(), std::size_t(bytes.size()));
}

/// What a signed file of this content has, and where. Empty if it has no place for it.
Mark markFor(QByteArrayView file) {
    constexpr qsizetype markBytes = 8;
    if (file.startsWith("BM") || looksLikeIcon(file)) {
        constexpr int dotsPerMeter = 3780;
        constexpr int leeway = 18;
        Mark mark{(file.startsWith("BM") ? 14 : 22) + 24, {}};
        if (file.size() < mark.position + markBytes)
            return {};
        const quint32 checksum = checksumOf(file.sliced(mark.position + markBytes));
        appendFields<quint32>(mark.bytes, {dotsPerMeter + 1 + checksum % leeway,
                                           dotsPerMeter - 2 - checksum / leeway % leeway});
        return mark;
    }
    const QByteArrayView words = signatureText.chopped(markBytes);
    const qsizetype start =
        file.indexOf(words, std::max<qsizetype>(0, file.size() - 2 * signatureText.size()));
    if (start < 0)
        return {};
    return {start + words.size(),
            QByteArray::number(checksumOf(file.first(start)), 16).rightJustified(markBytes, '0')};
}

} // namespace

void sign(QByteArray& file) {
    const Mark mark = markFor(file);
    std::ranges::copy(mark.bytes, file.begin() + mark.position);
}

bool hasSignature(QByteArrayView file) {
    const Mark mark = markFor(file);
    return !mark.bytes.isEmpty() && file.sliced(mark.position).startsWith(mark.bytes);
}

} // namespace spritemask
