#include <tests/support/tiff.h>

#include <tests/support/check.h>

#include <QFile>

#include <tiffio.h>

#include <vector>

namespace spritemask::test {
namespace {

using Colors = TiffLayout::Colors;
using Extra = TiffLayout::Extra;

std::vector<quint16> extraKinds(Extra extra) {
    switch (extra) {
    case Extra::Alpha: return {EXTRASAMPLE_UNASSALPHA};
    case Extra::Premultiplied: return {EXTRASAMPLE_ASSOCALPHA};
    case Extra::Unspecified: return {EXTRASAMPLE_UNSPECIFIED};
    case Extra::UnspecifiedThenAlpha: return {EXTRASAMPLE_UNSPECIFIED, EXTRASAMPLE_UNASSALPHA};
    default: return {};
    }
}

/// From 0 to 255.
QList<int> samplesOf(QRgb straight, const TiffLayout& layout) {
    const QRgb c = layout.extra == Extra::Premultiplied ? qPremultiply(straight) : straight;
    QList<int> samples{qRed(c), qGreen(c), qBlue(c)};
    if (layout.colors == Colors::Cmyk)
        samples = {255 - qRed(c), 255 - qGreen(c), 255 - qBlue(c), 0};
    else if (layout.colors != Colors::Rgb)
        samples = {layout.colors == Colors::InvertedGray ? 255 - qRed(c) : qRed(c)};
    if (layout.extra == Extra::UnspecifiedThenAlpha)
        samples << 0;
    if (layout.extra != Extra::None)
        samples << qAlpha(c);
    return samples;
}

QByteArray packed(const QList<int>& samples, const TiffLayout& layout) {
    QByteArray row;
    const auto append = [&](auto value) {
        row.append(reinterpret_cast<const char*>(&value), sizeof value);
    };
    qsizetype used = 0;
    for (const int sample : samples) {
        const quint64 value = (sample * ((quint64(1) << layout.bits) - 1) + 127) / 255;
        if (layout.isFloat) {
            append(float(sample) / 255);
        } else if (layout.bits == 32) {
            append(quint32(value));
        } else if (layout.bits == 16) {
            append(quint16(value));
        } else {
            for (int bit = layout.bits - 1; bit >= 0; --bit, ++used) {
                row.resize(used / 8 + 1, '\0');
                row.back() = char(row.back() | (value >> bit & 1) << (7 - used % 8));
            }
        }
    }
    return row;
}

QByteArray blockOf(const QImage& part, int plane, const TiffLayout& layout) {
    QByteArray block;
    for (int y = 0; y < part.height(); ++y) {
        QList<int> row;
        for (int x = 0; x < part.width(); ++x)
            row << samplesOf(part.pixel(x, y), layout).mid(plane, layout.isPlanar ? 1 : -1);
        block += packed(row, layout);
    }
    return block;
}

void describe(TIFF* tiff, QSize size, const TiffLayout& layout) {
    constexpr std::array photometrics{PHOTOMETRIC_MINISBLACK, PHOTOMETRIC_MINISWHITE,
                                      PHOTOMETRIC_PALETTE, PHOTOMETRIC_RGB, PHOTOMETRIC_SEPARATED};
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, size.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, size.height());
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, photometrics[int(layout.colors)]);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, layout.bits);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, int(samplesOf(0, layout).size()));
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                 layout.isFloat ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG,
                 layout.isPlanar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION,
                 layout.isCompressed ? COMPRESSION_LZW : COMPRESSION_NONE);
    if (const std::vector kinds = extraKinds(layout.extra); !kinds.empty())
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, int(kinds.size()), kinds.data());
    if (layout.colors == Colors::Palette) {
        std::vector<quint16> ramp(std::size_t(1) << layout.bits);
        for (std::size_t i = 0; i < ramp.size(); ++i)
            ramp[i] = quint16(i * 0xffff / (ramp.size() - 1));
        TIFFSetField(tiff, TIFFTAG_COLORMAP, ramp.data(), ramp.data(), ramp.data());
    }
}

} // namespace

QByteArray tiffOf(const QImage& image, const TiffLayout& layout) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("specimen.tif");
    const QByteArray mode =
        QByteArray(layout.isBigEndian ? "wb" : "wl") + (layout.isBigTiff ? "8" : "");
    TIFF* tiff = TIFFOpen(QFile::encodeName(path).constData(), mode.constData());
    describe(tiff, image.size(), layout);
    const QSize block = layout.isTiled ? QSize(16, 16) : QSize(image.width(), 5);
    if (layout.isTiled)
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.width());
    TIFFSetField(tiff, layout.isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.height());
    const auto write = layout.isTiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
    quint32 number = 0;
    for (int plane = 0; plane < (layout.isPlanar ? samplesOf(0, layout).size() : 1); ++plane) {
        for (int top = 0; top < image.height(); top += block.height()) {
            for (int left = 0; left < image.width(); left += block.width()) {
                const QRect area({left, top}, block);
                QByteArray bytes =
                    blockOf(image.copy(layout.isTiled ? area : area & image.rect()), plane, layout);
                write(tiff, number++, bytes.data(), bytes.size());
            }
        }
    }
    TIFFClose(tiff);
    return bytesOfFile(path);
}

} // namespace spritemask::test
