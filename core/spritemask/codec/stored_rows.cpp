#include <spritemask/codec/stored_rows.h>

#include <spritemask/base/parallel.h>
#include <spritemask/base/text.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/channel_kernel.h>
#include <spritemask/image/pixels.h>

#include <array>
#include <bit>
#include <vector>

namespace spritemask {
namespace {

/// Scales one field to 8 bits, through a table when that is small.
class Channel {
public:
    Channel(quint32 field, uchar ifAbsent)
        : m_shift(field == 0 ? 0 : std::countr_zero(field)), m_max(field >> m_shift) {
        m_table[0] = ifAbsent;
        if (m_max != 0 && m_max < m_table.size())
            for (quint32 value = 0; value <= m_max; ++value)
                m_table[value] = scaled(value);
    }

    int operator()(quint32 pixel) const {
        const quint32 value = pixel >> m_shift & m_max;
        return m_max < m_table.size() ? m_table[value] : scaled(value);
    }

private:
    uchar scaled(quint64 value) const { return uchar((value * 255 + m_max / 2) / m_max); }

    int m_shift;
    quint32 m_max;
    std::array<uchar, 256> m_table{};
};

class Expander {
public:
    Expander(int bytesPerPixel, const BitFields& fields)
        : m_bytes(bytesPerPixel), m_fields(fields), m_red(fields.red, 0), m_green(fields.green, 0),
          m_blue(fields.blue, 0), m_alpha(fields.alpha, 255) {}

    void operator()(const uchar* in, std::span<QRgb> out) const {
        if (m_bytes == 3 && m_fields == BitFields())
            return expandBgr(in, out);
        if (m_bytes == 4 && (m_fields == BitFields() || m_fields == BitFields::bgra())) {
            const QRgb missing = ~m_fields.alpha & alphaBits;
            for (std::size_t x = 0; x < out.size(); ++x)
                out[x] = qFromLittleEndian<quint32>(in + 4 * x) | missing;
            return;
        }
        for (QRgb& color : out) {
            quint32 pixel = 0;
            for (int i = 0; i < m_bytes; ++i)
                pixel |= quint32(*in++) << 8 * i;
            color = qRgba(m_red(pixel), m_green(pixel), m_blue(pixel), m_alpha(pixel));
        }
    }

private:
    int m_bytes;
    BitFields m_fields;
    Channel m_red, m_green, m_blue, m_alpha;
};

} // namespace

const uchar* StoredRows::row(int y) const {
    return bytesOf(bytes) + stride * (isBottomUp ? size.height() - 1 - y : y);
}

void StoredRows::requireWhole() const {
    ByteReader(bytes).skip(stride * (size.height() - 1) + rowBytes());
}

void unpackIndices(const uchar* in, int bits, std::span<uchar> out) {
    if (bits == 8) {
        std::copy_n(in, out.size(), out.begin());
        return;
    }
    for (std::size_t x = 0, bit = 0; x < out.size(); ++x, bit += bits)
        out[x] = uchar(in[bit / 8] >> (8 - bits - bit % 8) & ((1 << bits) - 1));
}

void expandBitFields(const uchar* in, int bytesPerPixel, const BitFields& fields,
                     std::span<QRgb> out) {
    Expander(bytesPerPixel, fields)(in, out);
}

SourceImage decodeIndexedRows(const StoredRows& rows, const QList<QRgb>& palette,
                              const Progress& progress) {
    rows.requireWhole();
    if (palette.isEmpty())
        failDamaged(Text::tr("it has no palette"));
    QImage indices = newImage(rows.size, QImage::Format_Indexed8);
    indices.setColorTable(palette);
    const Rows<uchar> out(indices);
    parallelRows(
        rows.size, [&](int y) { unpackIndices(rows.row(y), rows.bitsPerPixel, out.span(y)); },
        progress);
    return SourceImage::fromImage(indices);
}

SourceImage decodeTrueColorRows(const StoredRows& rows, const BitFields& fields,
                                const Progress& progress) {
    rows.requireWhole();
    SourceImage source{newImage(rows.size)};
    const Rows<QRgb> out(source.pixels);
    const Expander expand((rows.bitsPerPixel + 7) / 8, fields);
    std::atomic<bool> anyAlpha = fields.alpha == 0;
    parallelRows(
        rows.size,
        [&](int y) {
            expand(rows.row(y), out.span(y));
            if (!anyAlpha && !std::ranges::all_of(out.span(y), isClear))
                anyAlpha = true;
        },
        progress);

    if (!anyAlpha)
        parallelRows(rows.size,
                     [&](int y) { std::ranges::transform(out.span(y), out[y], opaque); });
    else if (fields.alpha != 0)
        source.transparency = transparencyOf(source.pixels);
    return source;
}

} // namespace spritemask
