#include <spritemask/codec/decoders.h>

#include <spritemask/codec/byte_reader.h>

namespace spritemask {
namespace {

constexpr int directoryBytes = 6;
constexpr int entryBytes = 16;

} // namespace

bool looksLikeIcon(QByteArrayView file) {
    if (file.size() < directoryBytes + entryBytes)
        return false;
    ByteReader reader(file);
    const int reserved = reader.u16();
    const int type = reader.u16();
    const int count = reader.u16();
    reader.skip(8);
    const quint32 bytes = reader.u32();
    const quint32 offset = reader.u32();
    // A true-color TGA starts with the same four bytes as a cursor.
    return reserved == 0 && (type == 1 || type == 2) && count > 0 && bytes >= 40 &&
           offset >= quint32(directoryBytes + count * entryBytes) && offset < 1 << 24 &&
           (type == 1 || !looksLikeTga(file));
}

// Of the sizes in the file, the largest and then the deepest is taken.
SourceImage decodeIcon(QByteArrayView file, const Progress& progress) {
    ByteReader reader(file, 4);
    QByteArrayView best;
    std::pair<int, qsizetype> bestRank;
    for (int count = reader.u16(); count > 0; --count) {
        const auto side = [&] { return (reader.u8() + 255) % 256 + 1; };
        const int width = side();
        const int height = side();
        reader.skip(6);
        const quint32 bytes = reader.u32();
        const QByteArrayView data = ByteReader(file, reader.u32()).take(bytes);
        const std::pair rank(width * height,
                             data.startsWith(pngSignature) ? file.size() : data.size());
        if (rank > bestRank) {
            bestRank = rank;
            best = data;
        }
    }
    return best.startsWith(pngSignature) ? decodePng(best, progress)
                                         : decodeIconBitmap(best, progress);
}

} // namespace spritemask
