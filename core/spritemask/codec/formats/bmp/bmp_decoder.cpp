#include <spritemask/codec/decoders.h>

#include <spritemask/base/parallel.h>
#include <spritemask/base/text.h>
#include <spritemask/codec/formats/bmp/bmp_header.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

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

} // namespace

SourceImage decodeBmp(QByteArrayView file, const Progress& progress) {
    ByteReader reader(file, 2);
    const quint32 declaredBytes = reader.u32();
    reader.skip(4);
    qint64 pixelsStart = reader.u32();
    const BmpHeader header = readBmpHeader(reader);
    // Sloppy writers leave the offset at 0, or forget to count the palette.
    if (pixelsStart <
        reader.position() + (header.bitsPerPixel <= 8 && header.coding != BmpCoding::Embedded
                                 ? header.paletteEntryBytes
                                 : 0))
        pixelsStart = paletteEnd(reader, header);

    const QSize size = checkedSize(header.width, std::abs(header.height));
    const QByteArrayView data = ByteReader(file, pixelsStart).rest();
    if (header.coding == BmpCoding::Embedded)
        return data.startsWith(pngSignature) ? decodePng(data, progress)
                                             : decodeJpeg(data, progress);

    StoredRows rows = paddedRows(data, size, header.bitsPerPixel, header.height > 0);
    // Only the declared length tells rows without padding from a file that was cut off.
    if (declaredBytes == file.size() && data.size() == rows.rowBytes() * size.height())
        rows.stride = rows.rowBytes();
    return decodeRows(rows, header, readPalette(reader, header, pixelsStart), progress);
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
