#include <spritemask/codec/formats/bmp/bmp_header.h>

#include <spritemask/base/fail.h>

#include <algorithm>
#include <bit>

namespace spritemask {
namespace {

enum Compression : quint8 { Rgb, Rle8, Rle4, Fields, Jpeg, Png, AlphaFields };

bool isContiguous(quint32 field) {
    return field == 0 ||
           std::popcount(field) == int(std::bit_width(field)) - std::countr_zero(field);
}

BitFields readFields(ByteReader& reader, bool hasAlpha, int bitsPerPixel) {
    BitFields fields{reader.u32(), reader.u32(), reader.u32()};
    if (hasAlpha)
        fields.alpha = reader.u32();
    else if (bitsPerPixel == 32 && fields == BitFields())
        fields = BitFields::bgra(); // The header had no place to declare it.
    if ((fields.red | fields.green | fields.blue) == 0 ||
        !std::ranges::all_of(std::array{fields.red, fields.green, fields.blue, fields.alpha},
                             isContiguous))
        failDamaged(Text::tr("its color bit fields are invalid"));
    return fields;
}

BmpCoding codingOf(quint32 compression, int bits) {
    // OS/2 gave two of Windows' numbers other meanings, which the depth tells apart.
    if (compression == Fields && bits == 1)
        refuse(Text::tr("OS/2 Huffman compression is not supported; save it as a plain BMP"));
    if ((compression == Rle8 && bits == 8) || (compression == Rle4 && bits == 4) ||
        (compression == Jpeg && bits == 24))
        return BmpCoding::Rle;
    if (compression == Jpeg || compression == Png)
        return BmpCoding::Embedded;
    const bool hasFields = compression == Fields || compression == AlphaFields;
    const bool fitsFields = bits == 16 || bits == 24 || bits == 32;
    const bool isPlainDepth = bits == 24 || (bits <= 64 && std::has_single_bit(unsigned(bits)));
    if (hasFields ? fitsFields : compression == Rgb && isPlainDepth)
        return BmpCoding::Plain;
    refuse(Text::tr("BMP compression %1 at %2 bits per pixel is not supported"), compression, bits);
}

} // namespace

BmpHeader readBmpHeader(ByteReader& reader) {
    const quint32 headerBytes = reader.u32();
    const bool isOs2Version1 = headerBytes == 12;
    if (!isOs2Version1 && (headerBytes < 16 || headerBytes > 1024))
        refuse(Text::tr("a BMP header of %1 bytes is not supported"), headerBytes);
    // OS/2 may leave out any of the later fields, which then count as zero.
    const QByteArray padded = reader.take(headerBytes - 4).toByteArray().leftJustified(52, '\0');
    ByteReader fields(padded);

    BmpHeader header;
    header.width = isOs2Version1 ? fields.u16() : fields.i32();
    header.height = isOs2Version1 ? fields.u16() : fields.i32();
    header.paletteEntryBytes = isOs2Version1 ? 3 : 4;
    fields.skip(2);
    const int bits = header.bitsPerPixel = fields.u16();
    const quint32 compression = fields.u32();
    fields.skip(12);
    const quint32 colorsUsed = fields.u32();
    fields.skip(4);

    header.coding = codingOf(compression, bits);
    header.paletteEntries = colorsUsed == 0 && bits > 0 && bits <= 8 ? 1 << bits : colorsUsed;
    header.fields = bits == 16 ? BitFields::rgb555() : bits == 32 ? BitFields::bgra() : BitFields();
    if (compression == Fields || compression == AlphaFields)
        header.fields = headerBytes >= 52 ? readFields(fields, headerBytes >= 56, bits)
                                          : readFields(reader, compression == AlphaFields, bits);
    return header;
}

} // namespace spritemask
