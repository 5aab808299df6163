#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/source_image.h>

#include <QByteArrayView>

#include <span>

// The palette and bit-field expansion that the decoders share.
namespace spritemask {

/// Which bits of a little-endian pixel hold each channel.
struct BitFields {
    quint32 red = 0xff0000;
    quint32 green = 0xff00;
    quint32 blue = 0xff;
    quint32 alpha = 0;

    static constexpr BitFields bgra() { return {.alpha = 0xff000000}; }
    static constexpr BitFields rgb555(quint32 alpha = 0) { return {0x7c00, 0x3e0, 0x1f, alpha}; }
    bool operator==(const BitFields&) const = default;
};

/// Uncompressed rows, as a file holds them.
struct StoredRows {
    QByteArrayView bytes;
    QSize size;
    int bitsPerPixel = 0;
    qsizetype stride = 0;
    bool isBottomUp = false;

    qsizetype rowBytes() const { return (qsizetype(size.width()) * bitsPerPixel + 7) / 8; }
    const uchar* row(int y) const;
    /// Throws unless every pixel is there. The last row may lack its padding.
    void requireWhole() const;
};

/// Splits bytes into indices of 1, 2, 4 or 8 bits, leftmost pixel highest.
void unpackIndices(const uchar* in, int bits, std::span<uchar> out);
/// Turns pixels of 1 to 4 bytes into ARGB32. A full-scale channel becomes exactly 255.
void expandBitFields(const uchar* in, int bytesPerPixel, const BitFields& fields,
                     std::span<QRgb> out);

SourceImage decodeIndexedRows(const StoredRows& rows, const QList<QRgb>& palette,
                              const Progress& progress);
/// Alpha that is zero throughout is taken as unused.
SourceImage decodeTrueColorRows(const StoredRows& rows, const BitFields& fields,
                                const Progress& progress);

} // namespace spritemask
