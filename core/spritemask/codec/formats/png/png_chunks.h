#pragma once

#include <spritemask/codec/byte_reader.h>

// What the PNG decoders and the encoder share.
namespace spritemask {

struct PngChunk {
    QByteArrayView type;
    QByteArrayView data;
    quint32 checksum = 0;

    static PngChunk read(ByteReader& reader);
    /// Throws unless the checksum is right.
    QByteArrayView checkedData() const;
};

void appendChunk(QByteArray& file, QByteArrayView type, QByteArrayView data);
QByteArray bigEndian(quint32 value);

} // namespace spritemask
