#include <spritemask/codec/encode.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/channel_kernel.h>
#include <spritemask/codec/decoders.h>
#include <spritemask/codec/encodable.h>
#include <spritemask/codec/formats/png/deflate.h>
#include <spritemask/codec/formats/png/png_chunks.h>
#include <spritemask/codec/formats/png/png_filter_kernel.h>
#include <spritemask/codec/palette.h>
#include <spritemask/image/pixels.h>

#include <libdeflate.h>
#include <zlib.h>

#include <mutex>
#include <set>
#include <vector>

namespace spritemask {
namespace {

/// libdeflate's levels. A palette leaves a quarter of the bytes, and so time to search harder.
constexpr int quickLevel = 1;
constexpr int colorLevel = 5;
constexpr int paletteLevel = 8;
constexpr qsizetype stripBytes = 2 << 20;

enum class ColorType : quint8 { Gray = 0, Rgb = 2, Palette = 3, Rgba = 6 };

struct Picture {
    QSize size;
    ColorType type;
    int bitsPerPixel;
    /// Writes a row as the file holds it. `scratch` has room for the row in ARGB32.
    std::function<void(int y, uchar* out, std::span<QRgb> scratch)> row;
    QList<QRgb> palette = {};

    qsizetype rowBytes() const { return divideUp(size.width() * bitsPerPixel, 8); }
};

struct Strip {
    QByteArray data;
    quint32 adler = 0;
    qsizetype plainBytes = 0;
};

QByteArray filtered(const Picture& picture, int top, int bottom, PngFilter filter) {
    constexpr int lead = 4;
    const qsizetype rowBytes = picture.rowBytes();
    std::vector<uchar> above(lead + rowBytes + pngRowSlack);
    std::vector<uchar> row(above.size());
    std::vector<QRgb> scratch(picture.size.width());
    if (top > 0)
        picture.row(top - 1, above.data() + lead, scratch);
    QByteArray bytes((rowBytes + 1) * (bottom - top) + pngRowSlack, Qt::Uninitialized);
    uchar* out = writableBytes(bytes);
    for (int y = top; y < bottom; ++y, out += rowBytes + 1) {
        picture.row(y, row.data() + lead, scratch);
        filterRow(filter, std::span(row).subspan(lead, rowBytes), above.data() + lead,
                  divideUp(picture.bitsPerPixel, 8), out);
        row.swap(above);
    }
    bytes.chop(pngRowSlack);
    return bytes;
}

struct Packing {
    PngFilter filter = PngFilter::None;
    int level = colorLevel;
};

/// Flat art packs best unfiltered and shaded art as differences, so a few rows are tried each way.
/// In differences that stay large, as grain's do, a long search takes three times as long to save a
/// twentieth.
Packing bestPacking(const Picture& picture, int top, int bottom) {
    if (picture.bitsPerPixel <= 8)
        return {.level = picture.type == ColorType::Palette ? paletteLevel : colorLevel};
    const int rows = std::min(bottom - top, std::max(4, (bottom - top) / 64));
    const int first = (top + bottom - rows) / 2;
    std::pair best(std::numeric_limits<qsizetype>::max(), PngFilter::None);
    for (const PngFilter filter :
         {PngFilter::None, PngFilter::Sub, PngFilter::Up, PngFilter::Paeth})
        best = std::min(
            best,
            {deflated(filtered(picture, first, first + rows, filter), quickLevel).size(), filter});
    const auto [bytes, filter] = best;
    constexpr int goodRatio = 10;
    const bool isGrainy =
        filter != PngFilter::None && bytes * goodRatio > rows * picture.rowBytes();
    return {.filter = filter, .level = isGrainy ? quickLevel : colorLevel};
}

Strip compress(const Picture& picture, int top, int bottom) {
    const Packing packing = bestPacking(picture, top, bottom);
    const QByteArray plain = filtered(picture, top, bottom, packing.filter);
    Strip strip{deflated(plain, packing.level),
                libdeflate_adler32(1, plain.constData(), std::size_t(plain.size())), plain.size()};
    if (bottom < picture.size.height())
        leaveOpen(strip.data);
    strip.data.squeeze();
    return strip;
}

void appendPalette(QByteArray& file, const QList<QRgb>& palette) {
    QByteArray colors;
    QByteArray alphas;
    for (const QRgb color : palette) {
        appendFields<quint8>(colors, {qRed(color), qGreen(color), qBlue(color)});
        appendFields<quint8>(alphas, {qAlpha(color)});
    }
    appendChunk(file, "PLTE", colors);
    while (alphas.endsWith('\xff'))
        alphas.chop(1);
    if (!alphas.isEmpty())
        appendChunk(file, "tRNS", alphas);
}

QByteArray encode(const Picture& picture, const Progress& progress) {
    requireNotEmpty(picture.size.width(), picture.size.height());
    const int height = picture.size.height();
    const int stripRows = int(std::max<qsizetype>(1, stripBytes / picture.rowBytes()));
    std::vector<Strip> strips(divideUp(height, stripRows));
    parallelFor(
        int(strips.size()),
        [&](int i) {
            strips[i] = compress(picture, i * stripRows, std::min(height, (i + 1) * stripRows));
        },
        progress);

    uLong adler = 1;
    qsizetype fileBytes = 2048;
    for (const Strip& strip : strips) {
        adler = adler32_combine(adler, strip.adler, z_off_t(strip.plainBytes));
        fileBytes += strip.data.size() + 12;
    }
    constexpr QByteArrayView zlibHeader = "\x78\x9c";
    strips.front().data.prepend(zlibHeader);
    strips.back().data.append(bigEndian(quint32(adler)));

    QByteArray header = bigEndian(picture.size.width()) + bigEndian(height);
    appendFields<quint8>(header, {std::min(8, picture.bitsPerPixel), int(picture.type), 0, 0, 0});
    QByteArray file = pngSignature.toByteArray();
    file.reserve(fileBytes);
    appendChunk(file, "IHDR", header);
    if (picture.type == ColorType::Palette)
        appendPalette(file, picture.palette);
    for (Strip& strip : strips)
        appendChunk(file, "IDAT", std::exchange(strip.data, {}));
    appendChunk(file, "IEND", {});
    return file;
}

/// All the colors of the picture, if there are at most 256.
std::optional<PaletteBuilder> paletteOf(const CutOut& cutOut) {
    std::mutex mutex;
    std::set<QRgb> colors;
    std::atomic<bool> fits = true;
    parallelBands(cutOut.size(), [&](int top, int bottom) {
        PaletteBuilder own;
        std::vector<QRgb> row(cutOut.size().width());
        std::vector<uchar> indices(row.size());
        for (int y = top; y < bottom && fits; ++y) {
            cutOut.copyRow(y, row.data());
            if (!own.index(row, indices.data()))
                fits = false;
        }
        const std::scoped_lock lock(mutex);
        std::ranges::copy(own.colors(), std::inserter(colors, colors.end()));
    });
    // Sorted, the transparent entries come first and the order is the same on every run.
    PaletteBuilder palette;
    std::vector<uchar> indices(colors.size());
    return fits && palette.index(std::vector(colors.begin(), colors.end()), indices.data())
               ? std::optional(palette)
               : std::nullopt;
}

} // namespace

QByteArray encodePng(const QImage& image, const Progress& progress) {
    if (image.format() == QImage::Format_Indexed8 && image.colorCount() > 0) {
        const auto row = [&](int y, uchar* out, std::span<QRgb>) {
            std::copy_n(image.constScanLine(y), image.width(), out);
        };
        return encode({image.size(), ColorType::Palette, 8, row, fullPaletteOf(image)}, progress);
    }
    const bool hasAlpha = image.hasAlphaChannel();
    const QImage plain = encodable(image);
    const Rows<const QRgb> pixels(plain);
    const auto row = [&](int y, uchar* out, std::span<QRgb>) {
        packChannels(pixels.span(y), hasAlpha ? ByteOrder::Rgba : ByteOrder::Rgb, out);
    };
    return encode(
        {image.size(), hasAlpha ? ColorType::Rgba : ColorType::Rgb, hasAlpha ? 32 : 24, row},
        progress);
}

QByteArray encodePng(const CutOut& cutOut, const Progress& progress) {
    // Only for a sheet is the size of the file worth a less plain one.
    const bool isLarge = areaOf(cutOut.size()) > 1024 * 1024;
    if (auto palette = isLarge ? paletteOf(cutOut) : std::nullopt) {
        // It has every color already, so threads only read it.
        const auto indices = [&](int y, uchar* out, std::span<QRgb> scratch) {
            cutOut.copyRow(y, scratch.data());
            palette->index(scratch, out);
        };
        return encode({cutOut.size(), ColorType::Palette, 8, indices, palette->colors()}, progress);
    }
    const auto row = [&](int y, uchar* out, std::span<QRgb> scratch) {
        cutOut.copyRow(y, scratch.data(), isLarge ? CutOut::Hidden::Smeared : CutOut::Hidden::Zero);
        packChannels(scratch, ByteOrder::Rgba, out);
    };
    return encode({cutOut.size(), ColorType::Rgba, 32, row}, progress);
}

QByteArray encodePng(const Mask& mask, const Progress& progress) {
    const QByteArray packed = packRows(~mask, BitOrder::HighestFirst);
    const qsizetype rowBytes = divideUp(mask.width(), 8);
    const auto row = [&](int y, uchar* out, std::span<QRgb>) {
        std::copy_n(bytesOf(packed) + y * rowBytes, rowBytes, out);
    };
    return encode({mask.size(), ColorType::Gray, 1, row}, progress);
}

} // namespace spritemask
