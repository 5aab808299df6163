#include <spritemask/codec/decoders.h>

#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/limits.h>
#include <spritemask/codec/orientation.h>
#include <spritemask/codec/stored_rows.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

constexpr int headerBytes = 18;
enum Kind : quint8 { Mapped = 1, TrueColor, Gray };
enum class AlphaUse { Straight, Premultiplied, Unused };

struct Header {
    explicit Header(ByteReader reader)
        : idBytes(reader.u8()), hasMap(reader.u8()), type(reader.u8()), mapStart(reader.u16()),
          mapEntries(reader.u16()), mapBits(reader.u8()), origin(reader.u32()), width(reader.u16()),
          height(reader.u16()), bits(reader.u8()), descriptor(reader.u8()) {}

    int kind() const { return type & ~8; }
    bool isPacked() const { return (type & 8) != 0; }
    int alphaDepth() const { return descriptor & 15; }
    bool isRightToLeft() const { return (descriptor & 0x10) != 0; }
    bool isBottomUp() const { return (descriptor & 0x20) == 0; }

    int idBytes, hasMap, type, mapStart, mapEntries, mapBits;
    quint32 origin;
    int width, height, bits, descriptor;
};

bool isColorDepth(int bits) {
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

/// TGA 2.0 says in its extension area what the alpha bits mean.
AlphaUse alphaUseOf(QByteArrayView file) {
    constexpr int footerBytes = 26;
    constexpr int alphaTypeOffset = 494;
    if (file.size() < footerBytes || !file.endsWith(QByteArrayView("TRUEVISION-XFILE.\0", 18)))
        return AlphaUse::Straight;
    const qint64 extension = ByteReader(file, file.size() - footerBytes).u32();
    if (extension == 0 || extension + alphaTypeOffset >= file.size())
        return AlphaUse::Straight;
    // Type 0, "no alpha", is also what writers leave in a blank extension area.
    const int type = ByteReader(file, extension + alphaTypeOffset).u8();
    return type == 4                ? AlphaUse::Premultiplied
           : type == 1 || type == 2 ? AlphaUse::Unused
                                    : AlphaUse::Straight;
}

BitFields fieldsOf(int bits, const Header& header, AlphaUse use) {
    const bool mayHaveAlpha = use != AlphaUse::Unused;
    if (header.kind() == Gray)
        return {0xff, 0xff, 0xff, bits == 16 && mayHaveAlpha ? 0xff00U : 0};
    if (bits <= 16)
        return BitFields::rgb555(bits == 16 && header.alphaDepth() > 0 && mayHaveAlpha ? 0x8000
                                                                                       : 0);
    return bits == 32 && mayHaveAlpha ? BitFields::bgra() : BitFields();
}

QList<QRgb> readPalette(ByteReader& reader, const Header& header, AlphaUse use) {
    const int entryBytes = divideUp(header.mapBits, 8);
    const QByteArrayView map = reader.take(header.hasMap != 0 ? header.mapEntries * entryBytes : 0);
    if (header.kind() != Mapped)
        return header.bits == 1 ? QList{black, white} : QList<QRgb>();
    const StoredRows row{map, {header.mapEntries, 1}, entryBytes * 8};
    const QImage colors =
        decodeTrueColorRows(row, fieldsOf(header.mapBits, header, use), {}).pixels;
    QList<QRgb> palette(header.mapStart, black);
    std::ranges::copy(Rows<const QRgb>(colors).span(0), std::back_inserter(palette));
    return palette.mid(0, 256);
}

/// Packets may run on from one row into the next.
QByteArray unpack(ByteReader reader, qint64 pixels, int pixelBytes, const Progress& progress) {
    constexpr int longestPacket = 128;
    ByteReader(reader).skip(pixels / longestPacket * (1 + pixelBytes));
    QByteArray plain = newBytes(pixels * pixelBytes);
    char* out = plain.data();
    for (qint64 left = pixels, packets = 0; left > 0; ++packets) {
        const int code = reader.u8();
        const qint64 count = std::min<qint64>(left, (code & 127) + 1);
        const bool isRun = code >= 128;
        const QByteArrayView data = reader.take(isRun ? pixelBytes : count * pixelBytes);
        for (qint64 i = 0; i < (isRun ? count : 1); ++i)
            out = std::ranges::copy(data, out).out;
        left -= count;
        if (packets % 4096 == 0)
            progress.report(pixels - left, pixels);
    }
    return plain;
}

} // namespace

bool looksLikeTga(QByteArrayView file) {
    if (file.size() < headerBytes)
        return false;
    const Header header{ByteReader(file)};
    if (header.hasMap > 1 || header.width == 0 || header.height == 0 || header.descriptor >= 0x40)
        return false;
    switch (header.kind()) {
    case Mapped:
        return header.hasMap == 1 && header.mapEntries > 0 && isColorDepth(header.mapBits) &&
               header.bits == 8;
    case TrueColor: return isColorDepth(header.bits);
    case Gray:
        return header.bits == 8 || header.bits == 16 || (header.bits == 1 && !header.isPacked());
    default: return false;
    }
}

SourceImage decodeTga(QByteArrayView file, const Progress& progress) {
    const Header header{ByteReader(file)};
    const QSize size = checkedSize(header.width, header.height);
    const AlphaUse use = alphaUseOf(file);
    ByteReader reader(file, headerBytes + header.idBytes);
    const QList<QRgb> palette = readPalette(reader, header, use);

    const int pixelBytes = divideUp(header.bits, 8);
    const QByteArray unpacked =
        header.isPacked() ? unpack(reader, areaOf(size), pixelBytes, progress) : QByteArray();
    StoredRows rows{header.isPacked() ? unpacked : reader.rest(), size,
                    header.bits == 1 ? 1 : pixelBytes * 8, 0, header.isBottomUp()};
    rows.stride = rows.rowBytes();
    SourceImage source =
        !palette.isEmpty()
            ? decodeIndexedRows(rows, palette, progress)
            : decodeTrueColorRows(rows, fieldsOf(header.bits, header, use), progress);
    if (use == AlphaUse::Premultiplied && source.indices.isNull()) {
        source.pixels.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
        source.pixels.convertTo(QImage::Format_ARGB32);
    }
    if (header.isRightToLeft())
        turn(source, QImageIOHandler::TransformationMirror);
    return source;
}

} // namespace spritemask
