#include <spritemask/codec/encode.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/channel_kernel.h>
#include <spritemask/codec/encodable.h>
#include <spritemask/image/pixels.h>

// BMP, and the icons and cursors that are made of it.
namespace spritemask {
namespace {

constexpr int infoHeaderBytes = 40;
constexpr int v5HeaderBytes = 124;

qsizetype strideOf(int width, int bits) {
    return qsizetype(divideUp(width * bits, 32)) * 4;
}

QByteArray infoHeader(QSize size, int bits, qint64 pixelBytes, int headerBytes = infoHeaderBytes) {
    constexpr int bitFields = 3;
    const int colors = bits == 1 ? 2 : 0;
    QByteArray header;
    appendFields<quint32>(header, {headerBytes, size.width(), size.height()});
    appendFields<quint16>(header, {1, bits});
    appendFields<quint32>(
        header, {headerBytes == v5HeaderBytes ? bitFields : 0, pixelBytes, 0, 0, colors, colors});
    return header;
}

/// Appends rows bottom-up, each written by fill(y, out) and padded with zeros.
template <typename Fill>
void appendRows(QByteArray& bytes, QSize size, int bits, const Fill& fill) {
    const qsizetype stride = strideOf(size.width(), bits);
    QByteArray whole = newBytes(bytes.size() + stride * size.height());
    std::ranges::copy(bytes, whole.begin());
    uchar* const start = writableBytes(whole) + bytes.size();
    parallelRows(size, [&](int y) {
        uchar* out = start + stride * (size.height() - 1 - y);
        std::fill_n(out + stride - 4, 4, 0);
        fill(y, out);
    });
    bytes = std::move(whole);
}

/// Win32's masks have 1 where the picture is transparent.
void appendAndMask(QByteArray& bytes, const Mask& mask) {
    const QByteArray packed = packRows(~mask, BitOrder::HighestFirst);
    const qsizetype rowBytes = divideUp(mask.width(), 8);
    appendRows(bytes, mask.size(), 1, [&](int y, uchar* out) {
        std::memcpy(out, packed.constData() + y * rowBytes, rowBytes);
    });
}

void appendBgra(QByteArray& bytes, const QImage& image) {
    const Rows<const QRgb> in(image);
    appendRows(bytes, image.size(), 32,
               [&](int y, uchar* out) { std::memcpy(out, in[y], in.span(y).size_bytes()); });
}

/// The file header, the info header and whatever follows that before the pixels.
QByteArray headers(QSize size, int bits, int headerBytes, const QByteArray& afterInfo) {
    requireNotEmpty(size.width(), size.height());
    constexpr int fileHeaderBytes = 14;
    const qint64 pixelBytes = strideOf(size.width(), bits) * size.height();
    const QByteArray info = infoHeader(size, bits, pixelBytes, headerBytes) + afterInfo;
    QByteArray file = "BM";
    appendFields<quint32>(
        file, {fileHeaderBytes + info.size() + pixelBytes, 0, fileHeaderBytes + info.size()});
    return file + info;
}

QByteArray headersWithAlpha(QSize size) {
    constexpr qint64 srgb = 0x73524742;
    constexpr int pictureIntent = 4;
    QByteArray v5;
    appendFields<quint32>(v5, {0xff0000, 0xff00, 0xff, 0xff000000, srgb});
    v5.append(48, '\0');
    appendFields<quint32>(v5, {pictureIntent, 0, 0, 0});
    return headers(size, 32, v5HeaderBytes, v5);
}

constexpr int largestIcon = 256;

QByteArray iconBitmap(const CutOut& cutOut) {
    const QSize size = cutOut.size();
    requireNotEmpty(size.width(), size.height());
    if (size.width() > largestIcon || size.height() > largestIcon)
        fail(Text::tr("an icon holds at most %1 pixels, and this is %2"),
             QSize(largestIcon, largestIcon), size);

    // Without alpha, Windows XORs the colors in after the AND, so hidden pixels must be black.
    QImage colors = cutOut.toImage();
    const Rows<QRgb> rows(colors);
    for (int y = 0; y < size.height(); ++y)
        std::ranges::replace_if(rows.span(y), isClear, 0);

    const qint64 pixelBytes =
        (strideOf(size.width(), 32) + strideOf(size.width(), 1)) * size.height();
    QByteArray bitmap = infoHeader({size.width(), 2 * size.height()}, 32, pixelBytes);
    appendBgra(bitmap, colors);
    appendAndMask(bitmap, cutOut.mask());
    return bitmap;
}

} // namespace

QByteArray encodeBmp(const Mask& mask) {
    QByteArray palette;
    appendFields<quint32>(palette, {0x000000, 0xffffff});
    QByteArray file = headers(mask.size(), 1, infoHeaderBytes, palette);
    appendAndMask(file, mask);
    return file;
}

QByteArray encodeBmp(const QImage& image) {
    const QImage pixels = encodable(image);
    if (!pixels.hasAlphaChannel()) {
        QByteArray file = headers(image.size(), 24, infoHeaderBytes, {});
        const Rows<const QRgb> in(pixels);
        appendRows(file, image.size(), 24,
                   [&](int y, uchar* out) { packChannels(in.span(y), ByteOrder::Bgr, out); });
        return file;
    }
    QByteArray file = headersWithAlpha(image.size());
    appendBgra(file, pixels);
    return file;
}

QByteArray encodeBmp(const CutOut& cutOut) {
    QByteArray file = headersWithAlpha(cutOut.size());
    appendRows(file, cutOut.size(), 32, [&](int y, uchar* out) {
        // The file's rows are not aligned for whole pixels.
        std::vector<QRgb> row(cutOut.size().width());
        cutOut.copyRow(y, row.data());
        std::memcpy(out, row.data(), std::span(row).size_bytes());
    });
    return file;
}

QByteArray encodeIcon(const QList<CutOut>& sizes, std::optional<QPoint> hotspot) {
    const QSize first = sizes.value(0).size();
    requireNotEmpty(first.width(), first.height());
    if (hotspot && !QRect({}, first).contains(*hotspot))
        fail(Text::tr("the hotspot %1,%2 is outside the %3 picture"), hotspot->x(), hotspot->y(),
             first);

    constexpr int headerBytes = 6;
    constexpr int entryBytes = 16;
    QByteArray directory;
    QByteArray bitmaps;
    appendFields<quint16>(directory, {0, hotspot ? 2 : 1, sizes.size()});
    for (const CutOut& cutOut : sizes) {
        const QByteArray bitmap = iconBitmap(cutOut);
        const QSize size = cutOut.size();
        appendFields<quint8>(directory,
                             {size.width() % largestIcon, size.height() % largestIcon, 0, 0});
        if (hotspot)
            appendFields<quint16>(directory, {hotspot->x() * size.width() / first.width(),
                                              hotspot->y() * size.height() / first.height()});
        else
            appendFields<quint16>(directory, {1, 32});
        appendFields<quint32>(
            directory, {bitmap.size(), headerBytes + entryBytes * sizes.size() + bitmaps.size()});
        bitmaps += bitmap;
    }
    return directory + bitmaps;
}

QByteArray encodeIcon(const CutOut& cutOut, std::optional<QPoint> hotspot) {
    return encodeIcon(QList{cutOut}, hotspot);
}

} // namespace spritemask
