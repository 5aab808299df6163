#include <spritemask/codec/decoders.h>

#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/limits.h>
#include <spritemask/codec/stored_rows.h>
#include <spritemask/image/pixels.h>

#include <spng.h>

namespace spritemask {
namespace {

void check(int status) {
    if (status == SPNG_IO_EOF)
        failCutOff();
    if (status != SPNG_OK && status != SPNG_EOI)
        failDamaged(spng_strerror(status));
}

QList<QRgb> paletteOf(spng_ctx* png) {
    spng_plte colors{};
    check(spng_get_plte(png, &colors));
    spng_trns alphas{};
    const bool hasAlphas = spng_get_trns(png, &alphas) == SPNG_OK;
    QList<QRgb> palette;
    for (quint32 i = 0; i < colors.n_entries; ++i) {
        const spng_plte_entry& color = colors.entries[i];
        palette << qRgba(color.red, color.green, color.blue,
                         hasAlphas && i < alphas.n_type3_entries ? alphas.type3_alpha[i] : 255);
    }
    return palette;
}

void readRows(spng_ctx* png, spng_format format, uchar* start, qsizetype stride,
              const spng_ihdr& header, const Progress& progress) {
    const int transparency = format == SPNG_FMT_RGBA8 ? SPNG_DECODE_TRNS : 0;
    check(spng_decode_image(png, nullptr, 0, format, SPNG_DECODE_PROGRESSIVE | transparency));
    for (int status = SPNG_OK; status != SPNG_EOI; check(status)) {
        spng_row_info row{};
        check(spng_get_row_info(png, &row));
        progress.report(row.row_num, header.height);
        status = spng_decode_row(png, start + row.row_num * stride, std::size_t(stride));
    }
}

/// spng checks the checksum of the last data chunk only if asked to read on, which a file that
/// lacks nothing but its end marker would not survive.
void checkLastChunk(spng_ctx* png) {
    if (const int status = spng_decode_chunks(png); status == SPNG_ECHUNK_CRC)
        check(status);
}

} // namespace

SourceImage decodePng(QByteArrayView file, const Progress& progress) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0),
                                                                      spng_ctx_free);
    spng_ctx* png = context.get();
    check(spng_set_png_buffer(png, file.data(), std::size_t(file.size())));
    constexpr std::size_t metadataLimit = 64 << 20;
    check(spng_set_chunk_limits(png, metadataLimit, metadataLimit));
    spng_ihdr header{};
    check(spng_get_ihdr(png, &header));
    const QSize size = checkedSize(header.width, header.height);
    constexpr int bestDeflateRatio = 1032;
    ByteReader(file).skip(areaOf(size) * header.bit_depth / 8 / bestDeflateRatio);

    if (header.color_type == SPNG_COLOR_TYPE_INDEXED) {
        const QList<QRgb> palette = paletteOf(png);
        StoredRows rows{{}, size, header.bit_depth};
        rows.stride = rows.rowBytes();
        // Zeroed, as the passes of an interlaced file are ORed in.
        QByteArray packed = header.interlace_method != 0
                                ? QByteArray(rows.stride * size.height(), '\0')
                                : newBytes(rows.stride * size.height());
        readRows(png, SPNG_FMT_PNG, writableBytes(packed), rows.stride, header, progress);
        checkLastChunk(png);
        rows.bytes = packed;
        return decodeIndexedRows(rows, palette, progress.silent());
    }

    QImage image = newImage(size, QImage::Format_RGBA8888);
    readRows(png, SPNG_FMT_RGBA8, image.bits(), image.bytesPerLine(), header, progress);
    checkLastChunk(png);
    image.convertTo(QImage::Format_ARGB32);
    return SourceImage::fromImage(image);
}

} // namespace spritemask
