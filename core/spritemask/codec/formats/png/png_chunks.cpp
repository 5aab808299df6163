#include <spritemask/codec/formats/png/png_chunks.h>

#include <spritemask/codec/byte_writer.h>

#include <libdeflate.h>

#include <bit>

namespace spritemask {
namespace {

quint32 checksumOf(QByteArrayView type, QByteArrayView data) {
    const quint32 ofType = libdeflate_crc32(0, type.data(), std::size_t(type.size()));
    // To libdeflate, a null pointer means "start over".
    return data.isEmpty() ? ofType
                          : libdeflate_crc32(ofType, data.data(), std::size_t(data.size()));
}

} // namespace

PngChunk PngChunk::read(ByteReader& reader) {
    const quint32 length = reader.u32();
    return {.type = reader.take(4), .data = reader.take(length), .checksum = reader.u32()};
}

QByteArrayView PngChunk::checkedData() const {
    if (checksum != checksumOf(type, data))
        failDamaged(Text::tr("a checksum is wrong"));
    return data;
}

void appendChunk(QByteArray& file, QByteArrayView type, QByteArrayView data) {
    file.append(bigEndian(quint32(data.size()))).append(type).append(data);
    file.append(bigEndian(checksumOf(type, data)));
}

QByteArray bigEndian(quint32 value) {
    QByteArray bytes;
    appendFields<quint32>(bytes, {std::byteswap(value)});
    return bytes;
}

} // namespace spritemask
