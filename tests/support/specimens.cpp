#include <tests/support/specimens.h>

#include <tests/support/check.h>

#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/formats/png/png_chunks.h>
#include <spritemask/image/pixels.h>

namespace spritemask::test {
namespace {

int indexAt(int x, int y) {
    return (x / 3 + y + (x > 8 ? x * x : 0)) % 8;
}
QRgb colorOf(int index) {
    return qRgb((index & 4) != 0 ? 255 : 0, (index & 2) != 0 ? 255 : 0, (index & 1) != 0 ? 255 : 0);
}

QByteArray bytes(std::initializer_list<qint64> values) {
    QByteArray out;
    appendFields<quint8>(out, values);
    return out;
}

/// Blue first. At 16 bits it is 5-5-5, and up to 8 bits an index.
QByteArray pixel(int index, int bits) {
    const QRgb color = colorOf(index);
    const int packed = (qRed(color) >> 3) << 10 | (qGreen(color) >> 3) << 5 | qBlue(color) >> 3;
    return bits <= 8    ? bytes({index})
           : bits == 16 ? bytes({packed, packed >> 8})
                        : bytes({qBlue(color), qGreen(color), qRed(color), 0}).left(bits / 8);
}

QByteArray row(int y, int width, int bits) {
    QByteArray out;
    for (int x = 0; x < width; ++x) {
        if (bits == 4 && x % 2 == 1)
            out.back() = char(out.back() | indexAt(x, y));
        else
            out += pixel(indexAt(x, y) << (bits == 4 ? 4 : 0), bits);
    }
    return out;
}

QByteArray palette(int bits) {
    QByteArray out;
    for (int i = 0; i < 8; ++i)
        out += pixel(i, bits);
    return out;
}

QByteArray rleRow(int y, int width, int bits) {
    const int literal = width >= 5 ? 5 : 0;
    QByteArray out =
        literal > 0 ? bytes({0, literal}) + row(y, literal, bits) + bytes({0}) : QByteArray();
    for (int x = literal, count = 0; x < width; x += count) {
        for (count = 1; x + count < width && indexAt(x + count, y) == indexAt(x, y);)
            ++count;
        out += bytes({count, qint64(indexAt(x, y)) * (bits == 4 ? 0x11 : 1)});
    }
    return out + bytes({0, 0});
}

struct Bmp {
    int bits;
    int headerBytes = 40;
    bool isRle = false;
    bool isTopDown = false;
    bool isPadded = true;
    int gap = 0;
};

QByteArray bmp(QSize size, const Bmp& how) {
    QByteArray pixels;
    for (int i = 0; i < size.height(); ++i) {
        const int y = how.isTopDown ? i : size.height() - 1 - i;
        pixels += how.isRle ? rleRow(y, size.width(), how.bits) : row(y, size.width(), how.bits);
        pixels.append(how.isPadded && !how.isRle ? -pixels.size() & 3 : 0, '\0');
    }
    pixels += how.isRle ? bytes({0, 1}) : QByteArray();
    QByteArray info;
    appendFields<quint32>(info, {how.headerBytes});
    if (how.headerBytes == 12)
        appendFields<quint16>(info, {size.width(), size.height(), 1, how.bits});
    else
        appendFields<quint32>(info, {size.width(), how.isTopDown ? -size.height() : size.height(),
                                     1 | how.bits << 16, how.isRle ? 3 - how.bits / 4 : 0, 0, 0, 0,
                                     how.bits <= 8 ? 8 : 0});
    info = info.leftJustified(how.headerBytes, '\0') +
           (how.bits <= 8 ? palette(how.headerBytes == 12 ? 24 : 32) : QByteArray()) +
           QByteArray(how.gap, 'x');
    QByteArray file = "BM";
    appendFields<quint32>(file, {14 + info.size() + pixels.size(), 0, 14 + info.size()});
    return file + info + pixels;
}

QByteArray tga(QSize size, int bits, bool isRle, int descriptor) {
    const bool isMapped = bits == 8;
    QByteArray file = bytes({2, isMapped ? 1 : 0, (isMapped ? 1 : 2) + (isRle ? 8 : 0), 0, 0,
                             isMapped ? 8 : 0, 0, isMapped ? 24 : 0});
    appendFields<quint16>(file, {0, 0, size.width(), size.height()});
    file += bytes({bits, descriptor}) + "id" + (isMapped ? palette(24) : QByteArray());
    QList<int> indices;
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            indices << indexAt((descriptor & 0x10) != 0 ? size.width() - 1 - x : x,
                               (descriptor & 0x20) != 0 ? y : size.height() - 1 - y);
    for (int i = 0, count = 1; i < indices.size(); i += count) {
        for (count = 1; isRle && i + count < indices.size() && indices[i + count] == indices[i];)
            ++count;
        file +=
            (isRle ? bytes({count > 1 ? 127 + count : 0}) : QByteArray()) + pixel(indices[i], bits);
    }
    return file;
}

QByteArray pcx(QSize size, int bits, int planes) {
    const int planeBytes = divideUp(size.width() * bits, 16) * 2;
    QByteArray colors;
    for (int i = 0; i < 8; ++i)
        colors += bytes({qRed(colorOf(i)), qGreen(colorOf(i)), qBlue(colorOf(i))});
    QByteArray file = bytes({10, 5, 1, bits});
    appendFields<quint16>(file, {2, 3, size.width() + 1, size.height() + 2, 72, 72});
    file += colors.leftJustified(49, '\0') + bytes({planes});
    appendFields<quint16>(file, {planeBytes, 1});
    file = file.leftJustified(128, '\0');
    for (int line = 0; line < size.height() * planes; ++line) {
        const int plane = line % planes;
        QByteArray values = (planes == 1 ? row(line, size.width(), bits) : QByteArray())
                                .leftJustified(planeBytes, '\0');
        for (int x = 0; planes > 1 && x < size.width(); ++x) {
            if (bits == 8)
                values[x] = char(colorOf(indexAt(x, line / planes)) >> (16 - 8 * plane));
            else
                values[x / 8] =
                    char(values[x / 8] | (indexAt(x, line / planes) >> plane & 1) << (7 - x % 8));
        }
        for (const char value : std::as_const(values))
            file += uchar(value) >= 0xc0 ? bytes({0xc1, value}) : bytes({value});
    }
    return bits == 8 && planes == 1 ? file + bytes({12}) + colors.leftJustified(768, '\0') : file;
}

} // namespace

QImage specimenPicture(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, colorOf(indexAt(x, y)));
    return image;
}

QByteArray animatedPngOf(const QList<PngLayer>& layers, int plays) {
    QByteArray file = qtEncoded(layers.first().image, "png");
    file.truncate(file.indexOf("IDAT") - 4);
    const auto posters = std::ranges::count_if(layers, &PngLayer::isPoster);
    appendChunk(file, "acTL", bigEndian(quint32(layers.size() - posters)) + bigEndian(plays));
    quint32 sequence = 0;
    for (const PngLayer& layer : layers) {
        if (!layer.isPoster) {
            QByteArray control = bigEndian(sequence++);
            for (const int field : {layer.image.width(), layer.image.height(), layer.corner.x(),
                                    layer.corner.y(), layer.centiseconds << 16})
                control += bigEndian(field);
            appendChunk(file, "fcTL", control + bytes({layer.disposal, layer.blends ? 1 : 0}));
        }
        const QByteArray still = qtEncoded(layer.image, "png");
        for (auto reader = ByteReader::bigEndian(still, 8); reader.remaining() > 0;) {
            const PngChunk chunk = PngChunk::read(reader);
            if (chunk.type == "IDAT" && &layer == &layers.first())
                appendChunk(file, "IDAT", chunk.data);
            else if (chunk.type == "IDAT")
                appendChunk(file, "fdAT", bigEndian(sequence++).append(chunk.data));
        }
    }
    appendChunk(file, "IEND", {});
    return file;
}

QList<Specimen> ownFormatSpecimens(QSize size) {
    QList<Specimen> all;
    const auto add = [&](const QString& name, const QByteArray& file, bool hasPalette) {
        all << Specimen{name, file, specimenPicture(size), hasPalette};
    };
    for (const int bits : {4, 8, 16, 24, 32}) {
        const QString depth = QString::number(bits);
        for (const int header : {12, 40, 52, 56, 64, 108, 124})
            add(depth + "-header" + QString::number(header) + ".bmp", bmp(size, {bits, header}),
                bits <= 8);
        for (const int header : bits <= 8 ? QList{40, 124} : QList{12, 40, 124})
            add(depth + "-no-file-header" + QString::number(header) + ".bmp",
                bmp(size, {bits, header}).sliced(14), bits <= 8);
        add(depth + "-top-down.bmp", bmp(size, {.bits = bits, .isTopDown = true}), bits <= 8);
        add(depth + "-unpadded.bmp", bmp(size, {.bits = bits, .isPadded = false}), bits <= 8);
        add(depth + "-gap.bmp", bmp(size, {.bits = bits, .gap = 10}) + "trailing", bits <= 8);
        add(depth + "-no-offset.bmp", bmp(size, {bits}).replace(2, 12, QByteArray(12, '\0')),
            bits <= 8);
        if (bits <= 8)
            add(depth + "-rle.bmp", bmp(size, {.bits = bits, .isRle = true}), true);
        for (const int descriptor : bits >= 8 ? QList{0, 0x10, 0x20} : QList<int>()) {
            add(depth + '-' + QString::number(descriptor) + ".tga",
                tga(size, bits, false, descriptor), bits == 8);
            add(depth + '-' + QString::number(descriptor) + "-rle.tga",
                tga(size, bits, true, descriptor), bits == 8);
        }
    }
    for (const auto& [bits, planes] : {std::pair(1, 3), {1, 4}, {4, 1}, {8, 1}, {8, 3}})
        add(QString("%1x%2.pcx").arg(bits).arg(planes), pcx(size, bits, planes),
            bits * planes <= 8);
    return all;
}

} // namespace spritemask::test
