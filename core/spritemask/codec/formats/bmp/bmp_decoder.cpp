#include <spritemask/codec/decoders.h>

#include <spritemask/base/parallel.h>
#include <spritemask/base/text.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/formats/bmp/bmp_header.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace spritemask {
namespace {

QList<QRgb> readPalette(ByteReader reader, const BmpHeader& header, qint64 pixelsStart) {
    if (header.bitsPerPixel > 8)
        return {};
    const qint64 room = (pixelsStart - reader.position()) / header.paletteEntryBytes;
    QList<QRgb> palette(std::min({header.paletteEntries, room, qint64(1) << header.bitsPerPixel}));
    expandBitFields(bytesOf(reader.take(palette.size() * header.paletteEntryBytes)),
                    header.paletteEntryBytes, {}, {palette.data(), std::size_t(palette.size())});
    return palette;
}

StoredRows paddedRows(QByteArrayView bytes, QSize size, int bitsPerPixel, bool isBottomUp) {
    return {bytes, size, bitsPerPixel, qsizetype(divideUp(size.width() * bitsPerPixel, 32)) * 4,
            isBottomUp};
}

/// GDI+ writes these: linear light in signed fixed point, 13 bits after the point.
SourceImage decode64Bits(const StoredRows& rows, const Progress& progress) {
    rows.requireWhole();
    static constexpr int one = 1 << 13;
    std::vector<uchar> srgb(one + 1);
    for (int i = 0; i <= one; ++i) {
        const double light = double(i) / one;
        srgb[i] = uchar(std::lround(
            255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055)));
    }
    QImage image = newImage(rows.size);
    const Rows<QRgb> out(image);
    parallelRows(
        rows.size,
        [&](int y) {
            const uchar* in = rows.row(y);
            for (QRgb& color : out.span(y)) {
                const auto at = [in](qsizetype i) {
                    return std::clamp<int>(qFromLittleEndian<qint16>(in + 2 * i), 0, one);
                };
                color = qRgba(srgb[at(2)], srgb[at(1)], srgb[at(0)], (at(3) * 255 + one / 2) / one);
                in += 8;
            }
        },
        progress);
    return SourceImage::fromImage(image);
}

SourceImage decodeRows(const StoredRows& rows, const BmpHeader& header, const QList<QRgb>& palette,
                       const Progress& progress) {
    if (header.coding == BmpCoding::Rle)
        return decodeBmpRle(rows, palette, progress);
    if (header.bitsPerPixel <= 8)
        return decodeIndexedRows(rows, palette, progress);
    if (header.bitsPerPixel == 64)
        return decode64Bits(rows, progress);
    return decodeTrueColorRows(rows, header.fields, progress);
}

qint64 paletteEnd(const ByteReader& reader, const BmpHeader& header) {
    return reader.position() + header.paletteEntries * header.paletteEntryBytes;
}

/// `reader` is at the palette. Only a file that states its length can be trusted to lack the
/// rows' padding, rather than be cut off.
SourceImage decodeBitmap(const ByteReader& reader, const BmpHeader& header, qint64 pixelsStart,
                         bool hasStatedLength, const Progress& progress) {
    const QSize size = checkedSize(header.width, std::abs(header.height));
    ByteReader pixels = reader;
    pixels.skip(pixelsStart - reader.position());
    const QByteArrayView data = pixels.rest();
    if (header.coding == BmpCoding::Embedded)
        return data.startsWith(pngSignature) ? decodePng(data, progress)
                                             : decodeJpeg(data, progress);

    StoredRows rows = paddedRows(data, size, header.bitsPerPixel, header.height > 0);
    if (hasStatedLength && data.size() == rows.rowBytes() * size.height())
        rows.stride = rows.rowBytes();
    return decodeRows(rows, header, readPalette(reader, header, pixelsStart), progress);
}

} // namespace

SourceImage decodeBmp(QByteArrayView file, const Progress& progress) {
    ByteReader reader(file, 2);
    const quint32 statedLength = reader.u32();
    reader.skip(4);
    qint64 pixelsStart = reader.u32();
    const BmpHeader header = readBmpHeader(reader);
    // Sloppy writers leave the offset at 0, or forget to count the palette.
    if (pixelsStart <
        reader.position() + (header.bitsPerPixel <= 8 && header.coding != BmpCoding::Embedded
                                 ? header.paletteEntryBytes
                                 : 0))
        pixelsStart = paletteEnd(reader, header);
    return decodeBitmap(reader, header, pixelsStart, statedLength == file.size(), progress);
}

bool looksLikeDib(QByteArrayView file) {
    constexpr std::array<quint32, 8> headerLengths{12, 16, 40, 52, 56, 64, 108, 124};
    constexpr int shortest = 16;
    if (file.size() < shortest)
        return false;
    ByteReader reader(file);
    const quint32 headerBytes = reader.u32();
    reader.skip(headerBytes == headerLengths.front() ? 4 : 8); // The width and height.
    const int planes = reader.u16();
    return std::ranges::contains(headerLengths, headerBytes) && planes == 1;
}

SourceImage decodeDib(QByteArrayView file, const Progress& progress) {
    ByteReader reader(file);
    const BmpHeader header = readBmpHeader(reader);
    // The Windows clipboard repeats the bit fields after a header that already holds them.
    QByteArray fields;
    appendFields<quint32>(fields, {header.fields.red, header.fields.green, header.fields.blue});
    if (header.bitsPerPixel >= 16 && reader.rest().startsWith(fields)) {
        const QSize size = checkedSize(header.width, std::abs(header.height));
        const qint64 pixelBytes =
            paddedRows({}, size, header.bitsPerPixel, true).stride * size.height();
        if (reader.remaining() >= fields.size() + pixelBytes)
            reader.skip(fields.size());
    }
    return decodeBitmap(reader, header, paletteEnd(reader, header), false, progress);
}

SourceImage decodeIconBitmap(QByteArrayView bitmap, const Progress& progress) {
    ByteReader reader(bitmap);
    const BmpHeader header = readBmpHeader(reader);
    if (header.coding != BmpCoding::Plain)
        failDamaged(Text::tr("an icon's bitmap is compressed"));
    const QSize size = checkedSize(header.width, header.height / 2);
    ByteReader data(bitmap, paletteEnd(reader, header));
    const StoredRows rows = paddedRows(data.rest(), size, header.bitsPerPixel, true);
    SourceImage source =
        decodeRows(rows, header, readPalette(reader, header, data.position()), progress);
    if (source.transparency != Transparency::None)
        return source;

    data.skip(rows.stride * size.height());
    if (header.bitsPerPixel == 32 && data.remaining() == 0)
        return source;
    const StoredRows andMask = paddedRows(data.rest(), size, 1, true);
    andMask.requireWhole();
    const Rows<QRgb> pixels(source.pixels);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            if ((andMask.row(y)[x / 8] & 0x80 >> x % 8) != 0)
                pixels[y][x] = withAlpha(pixels[y][x], 0);
    source.transparency = transparencyOf(source.pixels);
    return source;
}

} // namespace spritemask
