// libtiff's own conversion to RGBA loses or invents alpha in most layouts. So it only unpacks the
// strips or tiles here. Their samples are scaled to 8 bits, into one plane for each channel, and
// the planes are then mixed. Only the color spaces that need real arithmetic are left to libtiff.
#include <spritemask/codec/decoders.h>

#include <spritemask/base/parallel.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/formats/tiff/tiff_file.h>
#include <spritemask/codec/limits.h>
#include <spritemask/codec/orientation.h>
#include <spritemask/image/pixels.h>

#include <QFloat16>

#include <array>
#include <cmath>
#include <vector>

namespace spritemask {
namespace {

struct Alpha {
    /// Which of a pixel's samples it is.
    int sample = 0;
    bool isPremultiplied = false;
};

struct Layout {
    explicit Layout(const TiffFile& tiff)
        : photometric(tiff.field<quint16>(TIFFTAG_PHOTOMETRIC)),
          format(tiff.field<quint16>(TIFFTAG_SAMPLEFORMAT)),
          bits(tiff.field<quint16>(TIFFTAG_BITSPERSAMPLE)),
          samples(tiff.field<quint16>(TIFFTAG_SAMPLESPERPIXEL)),
          isPlanar(tiff.field<quint16>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE) {}

    /// 0 for a color space that is left to libtiff.
    int colorSamples() const {
        switch (photometric) {
        case PHOTOMETRIC_MINISWHITE:
        case PHOTOMETRIC_MINISBLACK: return 1;
        case PHOTOMETRIC_PALETTE: return bits <= 8 ? 1 : 0;
        case PHOTOMETRIC_RGB: return 3;
        case PHOTOMETRIC_SEPARATED: return 4;
        default: return 0;
        }
    }
    bool isPlain() const {
        const bool isWhole = format == SAMPLEFORMAT_UINT && bits > 0 && (bits <= 16 || bits == 32);
        const bool isReal =
            format == SAMPLEFORMAT_IEEEFP && (bits == 16 || bits == 32 || bits == 64);
        return (isWhole || isReal) && colorSamples() > 0 && samples >= colorSamples();
    }

    int photometric, format, bits, samples;
    bool isPlanar;
};

/// The first extra sample that is said to be alpha. Old writers say nothing, and mean alpha.
std::optional<Alpha> alphaOf(const TiffFile& tiff, const Layout& layout) {
    quint16 count = 0;
    const quint16* kinds = nullptr;
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    for (int i = 0; i < count; ++i)
        if (kinds[i] != EXTRASAMPLE_UNSPECIFIED || (count == 1 && !tiff.describesExtraSamples()))
            return Alpha{.sample = layout.samples - count + i,
                         .isPremultiplied = kinds[i] == EXTRASAMPLE_ASSOCALPHA};
    return {};
}

/// One channel's samples in a row of a strip or tile.
struct StoredSamples {
    const uchar* row;
    qsizetype first;
    qsizetype step;

    template <typename T>
    T at(qsizetype x) const {
        return qFromUnaligned<T>(row + (first + x * step) * qsizetype(sizeof(T)));
    }
    quint32 packedAt(qsizetype x, int bits) const {
        const qsizetype begin = (first + x * step) * bits;
        const qsizetype end = begin + bits;
        quint32 window = 0;
        for (qsizetype byte = begin / 8; byte * 8 < end; ++byte)
            window = window << 8 | row[byte];
        return window >> (-end & 7) & ((1U << bits) - 1);
    }
};

void scaleSamples(const StoredSamples& in, const Layout& layout, bool areIndices,
                  std::span<uchar> out) {
    const auto fill = [&](const auto& levelAt) {
        for (qsizetype x = 0; x < std::ssize(out); ++x)
            out[x] = uchar(levelAt(x));
    };
    const auto scaled = [](quint64 value, quint64 most) { return (value * 255 + most / 2) / most; };
    const auto scaledReal = [](double value) {
        return value > 0 ? std::lround(std::min(value, 1.0) * 255) : 0;
    };
    const int bits = layout.bits;
    if (layout.format == SAMPLEFORMAT_IEEEFP)
        fill([&](qsizetype x) {
            return scaledReal(bits == 16   ? float(std::bit_cast<qfloat16>(in.at<quint16>(x)))
                              : bits == 32 ? in.at<float>(x)
                                           : in.at<double>(x));
        });
    else if (bits == 8)
        fill([&](qsizetype x) { return in.at<quint8>(x); });
    else if (bits == 16)
        fill([&](qsizetype x) { return scaled(in.at<quint16>(x), 0xffff); });
    else if (bits == 32)
        fill([&](qsizetype x) { return scaled(in.at<quint32>(x), 0xffff'ffff); });
    else if (areIndices)
        fill([&](qsizetype x) { return in.packedAt(x, bits); });
    else
        fill([&](qsizetype x) { return scaled(in.packedAt(x, bits), (1U << bits) - 1); });
}

/// The picture's strips or tiles, one in memory at a time.
class Blocks {
public:
    Blocks(const TiffFile& tiff, QSize picture)
        : m_tiff(tiff), m_isTiled(TIFFIsTiled(tiff.get()) != 0),
          m_size(m_isTiled
                     ? checkedSize(tiff.field<quint32>(TIFFTAG_TILEWIDTH),
                                   tiff.field<quint32>(TIFFTAG_TILELENGTH))
                     : checkedSize(picture.width(),
                                   std::min<qint64>(picture.height(),
                                                    tiff.field<quint32>(TIFFTAG_ROWSPERSTRIP)))),
          m_stride(m_isTiled ? TIFFTileRowSize(tiff.get()) : TIFFScanlineSize(tiff.get())) {
        requirePlausible(m_size, tiff.bytes());
        tiff.require(m_stride > 0);
        m_bytes = newBytes(m_stride * m_size.height());
    }

    QSize size() const { return m_size; }
    const uchar* row(int y) { return writableBytes(m_bytes) + y * m_stride; }

    void read(const QRect& area, int plane) {
        TIFF* tiff = m_tiff.get();
        const tmsize_t count =
            m_isTiled
                ? TIFFReadEncodedTile(
                      tiff, TIFFComputeTile(tiff, area.left(), area.top(), 0, quint16(plane)),
                      m_bytes.data(), m_bytes.size())
                : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, area.top(), quint16(plane)),
                                       m_bytes.data(), m_bytes.size());
        m_tiff.require(count >= m_stride * area.height());
    }

private:
    const TiffFile& m_tiff;
    bool m_isTiled;
    QSize m_size;
    qsizetype m_stride;
    QByteArray m_bytes;
};

/// One 8-bit picture for each of the wanted samples.
std::vector<QImage> readPlanes(const TiffFile& tiff, const Layout& layout, QSize size,
                               const QList<int>& wanted) {
    std::vector<QImage> planes(wanted.size());
    std::ranges::generate(planes, [&] { return newImage(size, QImage::Format_Indexed8); });
    Blocks blocks(tiff, size);
    const auto readBlock = [&](const QRect& area) {
        for (int i = 0; i < wanted.size(); ++i) {
            if (layout.isPlanar || i == 0)
                blocks.read(area, layout.isPlanar ? wanted[i] : 0);
            const Rows<uchar> out(planes[i]);
            for (int y = 0; y < area.height(); ++y)
                scaleSamples({.row = blocks.row(y),
                              .first = layout.isPlanar ? 0 : wanted[i],
                              .step = layout.isPlanar ? 1 : layout.samples},
                             layout, layout.photometric == PHOTOMETRIC_PALETTE && i == 0,
                             out.span(area.top() + y).subspan(area.left(), area.width()));
        }
    };
    for (int top = 0; top < size.height(); top += blocks.size().height())
        for (int left = 0; left < size.width(); left += blocks.size().width())
            readBlock(QRect({left, top}, blocks.size()) & QRect({}, size));
    return planes;
}

QList<QRgb> paletteOf(const TiffFile& tiff, int bits) {
    std::array<quint16*, 3> map{};
    tiff.require(TIFFGetField(tiff.get(), TIFFTAG_COLORMAP, map.data(), &map[1], &map[2]) != 0);
    const int entries = 1 << bits;
    // Some old writers store 8-bit values in the 16-bit map.
    const auto isBytes = [=](const quint16* channel) {
        return *std::max_element(channel, channel + entries) < 256;
    };
    const int shift = std::ranges::all_of(map, isBytes) ? 0 : 8;
    QList<QRgb> palette;
    for (int i = 0; i < entries; ++i)
        palette << qRgb(map[0][i] >> shift, map[1][i] >> shift, map[2][i] >> shift);
    return palette;
}

/// The picture without its alpha.
SourceImage mixColors(const TiffFile& tiff, const Layout& layout, std::vector<QImage>& planes) {
    if (layout.photometric == PHOTOMETRIC_PALETTE) {
        planes[0].setColorTable(paletteOf(tiff, layout.bits));
        return SourceImage::fromImage(planes[0]);
    }
    SourceImage source{newImage(planes[0].size())};
    const Rows<QRgb> out(source.pixels);
    const bool isInk = layout.photometric == PHOTOMETRIC_SEPARATED;
    const QRgb inversion = isInk || layout.photometric == PHOTOMETRIC_MINISWHITE ? ~alphaBits : 0;
    parallelRows(source.size(), [&](int y) {
        const auto rowOf = [&](int channel) {
            return planes[std::min(channel, layout.colorSamples() - 1)].constScanLine(y);
        };
        const std::array in{rowOf(0), rowOf(1), rowOf(2), rowOf(3)};
        const std::span row = out.span(y);
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = qRgb(in[0][x], in[1][x], in[2][x]) ^ inversion;
        for (std::size_t x = 0; isInk && x < row.size(); ++x) {
            const int paper = 255 - in[3][x];
            row[x] = qRgb(qRed(row[x]) * paper / 255, qGreen(row[x]) * paper / 255,
                          qBlue(row[x]) * paper / 255);
        }
    });
    return source;
}

void addAlpha(SourceImage& source, const QImage& plane, bool isPremultiplied) {
    const Rows<const uchar> in(plane);
    const Rows<QRgb> out(source.pixels);
    const auto straight = [](QRgb color, int alpha) {
        const auto level = [=](int value) {
            return alpha == 0 ? 0 : std::min(255, (value * 255 + alpha / 2) / alpha);
        };
        return qRgba(level(qRed(color)), level(qGreen(color)), level(qBlue(color)), alpha);
    };
    parallelRows(source.size(), [&](int y) {
        if (isPremultiplied)
            std::ranges::transform(out.span(y), in.span(y), out[y], straight);
        else
            std::ranges::transform(out.span(y), in.span(y), out[y], withAlpha);
    });
    source.transparency = transparencyOf(source.pixels);
}

SourceImage readPlain(const TiffFile& tiff, const Layout& layout, QSize size) {
    const std::optional<Alpha> alpha = alphaOf(tiff, layout);
    QList<int> wanted = QList{0, 1, 2, 3}.first(layout.colorSamples());
    if (alpha)
        wanted << alpha->sample;
    std::vector<QImage> planes = readPlanes(tiff, layout, size, wanted);
    SourceImage source = mixColors(tiff, layout, planes);
    if (alpha)
        addAlpha(source, planes.back(), alpha->isPremultiplied && source.indices.isNull());
    return source;
}

SourceImage readThroughLibtiff(const TiffFile& tiff, const Layout& layout, QSize size) {
    tiff.require(!alphaOf(tiff, layout)); // It would be dropped.
    QImage image = newImage(size, QImage::Format_RGBX8888);
    // Asking for the file's own orientation leaves the rows as they are stored.
    tiff.require(TIFFReadRGBAImageOriented(tiff.get(), size.width(), size.height(),
                                           Rows<quint32>(image)[0],
                                           tiff.field<quint16>(TIFFTAG_ORIENTATION), 1) != 0);
    image.convertTo(QImage::Format_RGB32);
    return SourceImage::fromImage(image);
}

} // namespace

bool looksLikeTiff(QByteArrayView file) {
    // Either byte order, then 42 for TIFF or 43 for BigTIFF.
    constexpr std::array<QByteArrayView, 4> signatures{
        {{"II*\0", 4}, {"II+\0", 4}, {"MM\0*", 4}, {"MM\0+", 4}}};
    return std::ranges::any_of(
        signatures, [&](QByteArrayView signature) { return file.startsWith(signature); });
}

SourceImage decodeTiff(QByteArrayView file, const Progress& progress) {
    const TiffFile tiff(file, progress);
    const QSize size = checkedSize(tiff.field<quint32>(TIFFTAG_IMAGEWIDTH),
                                   tiff.field<quint32>(TIFFTAG_IMAGELENGTH));
    requirePlausible(size, file.size());
    const Layout layout(tiff);
    SourceImage source =
        layout.isPlain() ? readPlain(tiff, layout, size) : readThroughLibtiff(tiff, layout, size);
    turn(source, turnOfOrientation(tiff.field<quint16>(TIFFTAG_ORIENTATION)));
    if (tiff.field<quint16>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG)
        source.lossy.emplace();
    return source;
}

} // namespace spritemask
