#include <spritemask/codec/decoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/limits.h>
#include <spritemask/codec/stored_rows.h>
#include <spritemask/image/pixels.h>

#include <bit>

namespace spritemask {
namespace {

constexpr int headerBytes = 128;
constexpr BitFields rgbOrder{0xff, 0xff00, 0xff0000};

struct Header {
    explicit Header(ByteReader reader) {
        reader.skip(1);
        version = reader.u8();
        isPacked = reader.u8() != 0;
        bits = reader.u8();
        const int left = reader.u16();
        const int top = reader.u16();
        const int right = reader.u16();
        size = checkedSize(right - left + 1, reader.u16() - top + 1);
        reader.skip(4);
        palette = reader.take(48);
        reader.skip(1);
        planes = reader.u8();
        planeBytes = reader.u16();
    }

    int version, bits, planes, planeBytes;
    bool isPacked;
    QSize size;
    QByteArrayView palette;
};

/// Runs may cross from one plane or row into the next.
QByteArray unpack(ByteReader& reader, qint64 bytes, const Progress& progress) {
    constexpr int longestRun = 63;
    ByteReader(reader).skip(bytes / longestRun * 2);
    QByteArray plain = newBytes(bytes);
    char* const out = plain.data();
    for (qint64 done = 0, codes = 0; done < bytes; ++codes) {
        if (const int code = reader.u8(); code < 0xc0) {
            out[done++] = char(code);
        } else {
            const qint64 count = std::min<qint64>(code & longestRun, bytes - done);
            std::fill_n(out + done, count, char(reader.u8()));
            done += count;
        }
        if (codes % 65536 == 0)
            progress.report(done, bytes);
    }
    return plain;
}

QList<QRgb> paletteFrom(QByteArrayView bytes, int entries) {
    QList<QRgb> palette(entries);
    expandBitFields(bytesOf(bytes), 3, rgbOrder, {palette.data(), std::size_t(entries)});
    return palette;
}

QList<QRgb> trailingPalette(ByteReader reader) {
    constexpr int marker = 12;
    constexpr int paletteBytes = 768;
    // It follows the pixels, or else ends the file.
    if (reader.u8() != marker) {
        reader.skip(reader.remaining() - paletteBytes - 1);
        if (reader.u8() != marker)
            failDamaged(Text::tr("it has no palette"));
    }
    return paletteFrom(reader.take(paletteBytes), 256);
}

QList<QRgb> headerPalette(const Header& header) {
    const int entries = 1 << header.bits * header.planes;
    QList<QRgb> palette = paletteFrom(header.palette, entries);
    if (header.version != 3 && palette.count(palette[0]) != entries)
        return palette;
    // The file has no colors of its own, and means the display's.
    if (entries == 2)
        return {black, white};
    for (int i = 0; i < entries; ++i) {
        const auto level = [i](int bit) { return (i >> bit & 1) * 0xaa + (i >> 3) * 0x55; };
        palette[i] = qRgb(level(2), i == 6 ? 0x55 : level(1), level(0));
    }
    return palette;
}

/// Joins the planes of each row into whole pixels of one or more bytes.
QByteArray interleave(const StoredRows& stored, const Header& header, int pixelBytes) {
    const qsizetype width = header.size.width();
    QByteArray joined(areaOf(header.size) * pixelBytes, '\0');
    auto* const start = reinterpret_cast<uchar*>(joined.data());
    parallelRows(header.size, [&](int y) {
        uchar* out = start + y * width * pixelBytes;
        for (int plane = 0; plane < header.planes; ++plane) {
            const uchar* in = stored.row(y) + qsizetype(plane) * header.planeBytes;
            for (qsizetype x = 0; x < width; ++x) {
                if (header.bits == 8)
                    out[x * pixelBytes + plane] = in[x];
                else
                    out[x] |= uchar((in[x / 8] >> (7 - x % 8) & 1) << plane);
            }
        }
    });
    return joined;
}

} // namespace

bool looksLikePcx(QByteArrayView file) {
    const uchar* head = bytesOf(file);
    return file.size() >= 4 && head[0] == 10 && head[1] <= 5 && head[2] <= 1 && head[3] <= 8 &&
           std::has_single_bit(head[3]);
}

SourceImage decodePcx(QByteArrayView file, const Progress& progress) {
    const Header header{ByteReader(file)};
    const bool isTrueColor = header.bits == 8 && (header.planes == 3 || header.planes == 4);
    if (!isTrueColor && header.planes != 1 &&
        (header.bits != 1 || header.planes < 1 || header.planes > 4))
        refuse(Text::tr("a PCX with %1 planes of %2 bits is not supported"), header.planes,
               header.bits);
    StoredRows rows{{}, header.size, header.bits, qsizetype(header.planes) * header.planeBytes};
    if (header.planeBytes < rows.rowBytes())
        failDamaged(Text::tr("its rows are shorter than its width"));

    ByteReader reader(file, headerBytes);
    const qint64 bytes = rows.stride * header.size.height();
    QByteArray plain =
        header.isPacked ? unpack(reader, bytes, progress) : reader.take(bytes).toByteArray();
    rows.bytes = plain;
    if (header.planes > 1) {
        const int pixelBytes = isTrueColor ? header.planes : 1;
        plain = interleave(rows, header, pixelBytes);
        rows = {plain, header.size, pixelBytes * 8, qsizetype(header.size.width()) * pixelBytes};
    }
    if (!isTrueColor)
        return decodeIndexedRows(
            rows, header.bits == 8 ? trailingPalette(reader) : headerPalette(header), progress);
    BitFields fields = rgbOrder;
    fields.alpha = header.planes == 4 ? alphaBits : 0;
    return decodeTrueColorRows(rows, fields, progress);
}

} // namespace spritemask
