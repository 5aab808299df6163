#include <spritemask/codec/formats/png/deflate.h>

#include <spritemask/codec/byte_writer.h>

#include <QScopeGuard>

#include <libdeflate.h>
#include <zlib.h>

#include <vector>

namespace spritemask {

QByteArray deflated(QByteArrayView plain, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const auto size = std::size_t(plain.size());
    QByteArray stream(qsizetype(libdeflate_deflate_compress_bound(compressor.get(), size)),
                      Qt::Uninitialized);
    stream.truncate(qsizetype(libdeflate_deflate_compress(
        compressor.get(), plain.data(), size, stream.data(), std::size_t(stream.size()))));
    return stream;
}

// libdeflate does not say where its last block starts or ends, so zlib walks the blocks.
void leaveOpen(QByteArray& stream) {
    z_stream walker{};
    if (inflateInit2(&walker, -MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&walker); });
    walker.next_in = writableBytes(stream);
    walker.avail_in = uInt(stream.size());

    constexpr int unusedBits = 63;
    constexpr int inLastBlock = 64;
    constexpr int atBoundary = 128;
    std::vector<uchar> discarded(1 << 18);
    qsizetype blockStart = 0;
    qsizetype end = 0;
    while (end == 0) {
        walker.next_out = discarded.data();
        walker.avail_out = uInt(discarded.size());
        if (inflate(&walker, Z_BLOCK) != Z_OK)
            throw std::bad_alloc();
        if ((walker.data_type & atBoundary) != 0)
            ((walker.data_type & inLastBlock) != 0 ? end : blockStart) =
                qsizetype(walker.total_in) * 8 - (walker.data_type & unusedBits);
    }

    // Clear the "final" bit, then reach a byte boundary with an empty stored block.
    constexpr int blockHeaderBits = 3;
    writableBytes(stream)[blockStart / 8] &= uchar(~(1 << blockStart % 8));
    stream.resize((end + blockHeaderBits + 7) / 8, '\0');
    appendFields<quint16>(stream, {0, 0xffff});
}

} // namespace spritemask
