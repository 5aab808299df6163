#include <spritemask/codec/decoders.h>

#include <spritemask/codec/byte_reader.h>

#include <array>

namespace spritemask {
namespace {

constexpr int directoryBytes = 6;
constexpr int entryBytes = 16;

/// The directory cannot state a size above 256, and often misstates the depth, so it only breaks
/// ties between what the pictures say of themselves.
struct Rank {
    quint64 area = 0;
    int depth = 0;
    int statedDepth = 0;

    auto operator<=>(const Rank&) const = default;
};

Rank rankOf(QByteArrayView picture, int statedDepth) {
    const bool isPng = picture.startsWith(pngSignature);
    constexpr int pngSizeAt = 16;
    constexpr int bitmapSizeAt = 4;
    ByteReader header =
        isPng ? ByteReader::bigEndian(picture, pngSizeAt) : ByteReader(picture, bitmapSizeAt);
    const quint64 width = header.u32();
    const quint64 height = header.u32();
    if (!isPng) {
        header.skip(2);
        // A bitmap's height counts its mask too.
        return {.area = width * height / 2, .depth = header.u16(), .statedDepth = statedDepth};
    }
    constexpr std::array channelsOfColorType{1, 0, 3, 1, 2, 0, 4, 0};
    const int bits = header.u8();
    const int channels = channelsOfColorType[header.u8() % channelsOfColorType.size()];
    return {.area = width * height, .depth = bits * channels, .statedDepth = statedDepth};
}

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
    ByteReader reader(file, 2);
    const bool isCursor = reader.u16() == 2;
    QByteArrayView best;
    Rank bestRank;
    for (int count = reader.u16(); count > 0; --count) {
        reader.skip(6);
        const int depthOrHotspot = reader.u16();
        const quint32 bytes = reader.u32();
        const QByteArrayView data = ByteReader(file, reader.u32()).take(bytes);
        if (const Rank rank = rankOf(data, isCursor ? 0 : depthOrHotspot); rank > bestRank) {
            bestRank = rank;
            best = data;
        }
    }
    return best.startsWith(pngSignature) ? decodePng(best, progress)
                                         : decodeIconBitmap(best, progress);
}

} // namespace spritemask
