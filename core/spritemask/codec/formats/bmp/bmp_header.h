#pragma once

#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/stored_rows.h>

// Private to the BMP decoder.
namespace spritemask {

enum class BmpCoding { Plain, Rle, Embedded };

/// What every BMP header, from OS/2's to V5, comes down to.
struct BmpHeader {
    qint64 width = 0;
    /// Negative for top-down rows.
    qint64 height = 0;
    int bitsPerPixel = 0;
    BmpCoding coding = BmpCoding::Plain;
    BitFields fields;
    qint64 paletteEntries = 0;
    int paletteEntryBytes = 4;
};

/// Leaves the reader at the palette.
BmpHeader readBmpHeader(ByteReader& reader);

/// RLE4, RLE8 and OS/2's RLE24. Pixels that the data skips are transparent.
SourceImage decodeBmpRle(const StoredRows& packed, const QList<QRgb>& palette,
                         const Progress& progress);

} // namespace spritemask
