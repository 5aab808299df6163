#include <spritemask/codec/formats/bmp/bmp_header.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/mask.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

enum Escape : quint8 { EndOfLine, EndOfBitmap, Jump };

/// Calls put(x, row, count, data, isRepeated) for each run, cut to the picture's width.
template <typename Put>
void walk(const StoredRows& packed, const Progress& progress, const Put& put) {
    ByteReader reader(packed.bytes);
    const int width = packed.size.width();
    const int height = packed.size.height();
    int x = 0;
    int row = 0;
    const auto run = [&](int count, qint64 bytes, bool isRepeated) {
        const uchar* data = bytesOf(reader.take(bytes));
        count = std::min(count, width - x);
        put(x, packed.isBottomUp ? height - 1 - row : row, count, data, isRepeated);
        x += count;
    };
    // Some writers leave out the end marker after the last pixel.
    while (row < height && (row < height - 1 || x < width)) {
        if (const int count = reader.u8(); count > 0) {
            run(count, divideUp(packed.bitsPerPixel, 8), true);
            continue;
        }
        switch (const int code = reader.u8()) {
        case EndOfLine:
            x = 0;
            progress.report(++row, height);
            break;
        case EndOfBitmap: return;
        case Jump:
            x = std::min(width, x + reader.u8());
            row += reader.u8();
            break;
        default: run(code, qint64(divideUp(code * packed.bitsPerPixel, 16)) * 2, false);
        }
    }
}

void putIndices(const uchar* data, int bits, bool isRepeated, std::span<uchar> out) {
    if (!isRepeated)
        return unpackIndices(data, bits, out);
    const std::array pair = bits == 8 ? std::array{data[0], data[0]}
                                      : std::array{uchar(data[0] >> 4), uchar(data[0] & 15)};
    for (std::size_t i = 0; i < out.size(); ++i)
        out[i] = pair[i & 1];
}

} // namespace

SourceImage decodeBmpRle(const StoredRows& packed, const QList<QRgb>& palette,
                         const Progress& progress) {
    // A dry run first, so that a cut-off file allocates nothing.
    walk(packed, progress.silent(), [](int, int, int, const uchar*, bool) {});
    requirePlausible(packed.size, packed.bytes.size());

    const int bits = packed.bitsPerPixel;
    const int pixelBytes = divideUp(bits, 8);
    const qsizetype stride = qsizetype(packed.size.width()) * pixelBytes;
    QByteArray plain(stride * packed.size.height(), '\0');
    auto* const start = reinterpret_cast<uchar*>(plain.data());
    Mask skipped(packed.size, true);
    walk(packed, progress, [&](int x, int y, int count, const uchar* data, bool isRepeated) {
        uchar* out = start + y * stride + qsizetype(x) * pixelBytes;
        if (bits <= 8)
            putIndices(data, bits, isRepeated, {out, std::size_t(count)});
        else
            for (int i = 0; i < count * 3; ++i)
                out[i] = data[isRepeated ? i % 3 : i];
        skipped.setRun(y, x, x + count, false);
    });

    const StoredRows rows{plain, packed.size, pixelBytes * 8, stride};
    SourceImage source = bits <= 8 ? decodeIndexedRows(rows, palette, progress)
                                   : decodeTrueColorRows(rows, {}, progress);
    const Rows<QRgb> pixels(source.pixels);
    for (int y = 0; y < skipped.height(); ++y) {
        skipped.forEachRun(y, [&](int begin, int end) {
            std::fill(pixels[y] + begin, pixels[y] + end, 0);
            source.transparency = Transparency::Hard;
        });
    }
    return source;
}

} // namespace spritemask
