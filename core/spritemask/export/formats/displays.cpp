#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/limits.h>
#include <spritemask/export/formats/c_source.h>
#include <spritemask/image/pixels.h>

// C source for small displays.
namespace spritemask {
namespace {

constexpr const char* progmemPreamble = R"(#include <stdint.h>
#if defined(__AVR__)
#include <avr/pgmspace.h>
#elif defined(ESP8266) || defined(ESP32)
#include <pgmspace.h>
#endif
#ifndef PROGMEM
#define PROGMEM
#endif
)";

constexpr const char* lvglPreamble =
    R"(#if defined(LV_LVGL_H_INCLUDE_SIMPLE) || !defined(__has_include)
#include "lvgl.h"
#elif __has_include("lvgl.h")
#include "lvgl.h"
#else
#include "lvgl/lvgl.h"
#endif
#ifndef LV_ATTRIBUTE_MEM_ALIGN
#define LV_ATTRIBUTE_MEM_ALIGN
#endif
)";

int narrowed(int channel, int max) {
    return (channel * max + 127) / 255;
}

quint16 toRgb565(QRgb color) {
    return quint16(narrowed(qRed(color), 31) << 11 | narrowed(qGreen(color), 63) << 5 |
                   narrowed(qBlue(color), 31));
}

QRgb asShownIn565(QRgb color) {
    const auto shown = [](int channel, int max) {
        return (narrowed(channel, max) * 255 + max / 2) / max;
    };
    return qRgba(shown(qRed(color), 31), shown(qGreen(color), 63), shown(qBlue(color), 31),
                 qAlpha(color));
}

bool isLit(QRgb color) {
    return 299 * qRed(color) + 587 * qGreen(color) + 114 * qBlue(color) >= 128'000;
}

/// The RGB565 of each pixel, little-endian, and after them each pixel's alpha if asked for.
QByteArray planesOf(const QImage& image, bool withAlphas) {
    const qint64 area = areaOf(image.size());
    QByteArray planes = newBytes(area * (withAlphas ? 3 : 2));
    uchar* colors = writableBytes(planes);
    uchar* alphas = colors + 2 * area;
    const Rows<const QRgb> rows(image);
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb color : rows.span(y)) {
            qToLittleEndian(toRgb565(color), std::exchange(colors, colors + 2));
            if (withAlphas)
                *alphas++ = uchar(qAlpha(color));
        }
    }
    return planes;
}

template <typename Convert>
QImage recolored(QImage image, const Convert& convert) {
    const Rows<QRgb> rows(image);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::transform(rows.span(y), rows[y], convert);
    return image;
}

QImage hardEdged(const CutOut& cutOut) {
    return CutOut{cutOut.onColor(black), cutOut.mask()}.toImage();
}

/// One file: a comment with the draw call, the size as macros, and the arrays.
class CFile {
public:
    CFile(const Artwork& artwork, const char* library, int longestSide)
        : m_artwork(artwork), m_name(cIdentifier(artwork.name)), m_size(artwork.cell.size()) {
        if (m_size.width() > longestSide || m_size.height() > longestSide)
            fail(Text::tr("%1 takes at most %2 pixels on a side, and this is %3"), QString(library),
                 longestSide, m_size);
    }

    QSize size() const { return m_size; }
    int frameCount() const { return int(m_artwork.frames.size()); }
    CutOut frame(int index) const { return m_artwork.frameInCell(index); }

    /// Each "@" becomes the sprite's identifier.
    void add(QString text) { m_parts.append({text.replace('@', m_name).toLatin1(), 0}); }
    void addValues(const QByteArray& bytes, int valueBytes = 1) {
        m_parts.append({bytes, valueBytes});
    }

    void begin(const QString& drawCall, const char* preamble) {
        add("/* Written by SpriteMask. To draw it:\n *   " + drawCall + "\n */\n" + preamble);
        add(filled("\n#define @_WIDTH %1\n#define @_HEIGHT %2\n#define @_FRAMES %3\n",
                   m_size.width(), m_size.height(), frameCount()));
    }
    FileContent content() const {
        return FileContent([parts = m_parts](const FileContent::Sink& sink) {
            for (const Part& part : parts) {
                if (part.valueBytes == 0)
                    sink(part.bytes);
                else
                    pourCValues(part.bytes, part.valueBytes, sink);
            }
        });
    }

private:
    /// Text, or the values of an array, which are spelled out only as they are written.
    struct Part {
        QByteArray bytes;
        int valueBytes;
    };

    Artwork m_artwork;
    QString m_name;
    QSize m_size;
    QList<Part> m_parts;
};

/// Arduboy2's bytes are columns of 8 pixels, lowest bit on top, in pages of 8 rows.
struct Pages {
    QByteArray image;
    QByteArray mask;
};

Pages pagesOf(const CFile& file) {
    const int width = file.size().width();
    const qsizetype frameBytes = qsizetype(divideUp(file.size().height(), 8)) * width;
    Pages pages{QByteArray(frameBytes * file.frameCount(), '\0'),
                QByteArray(frameBytes * file.frameCount(), '\0')};
    for (int index = 0; index < file.frameCount(); ++index) {
        const CutOut frame = file.frame(index);
        const Mask mask = frame.mask();
        for (int y = 0; y < mask.height(); ++y) {
            mask.forEachPixel(y, [&](int x) {
                const qsizetype at = index * frameBytes + qsizetype(y / 8) * width + x;
                writableBytes(pages.mask)[at] |= uchar(1 << y % 8);
                writableBytes(pages.image)[at] |=
                    uchar(isLit(frame.pixels.pixel(x, y)) ? 1 << y % 8 : 0);
            });
        }
    }
    return pages;
}

void addSizedArray(CFile& file, const QString& name, const QByteArray& bytes) {
    file.add(filled("\nconst uint8_t %1[] PROGMEM = {\n    %2, %3,\n", name, file.size().width(),
                    file.size().height()));
    file.addValues(bytes);
    file.add("};\n");
}

} // namespace

QImage previewAdafruit(const CutOut& cutOut, const TargetOptions&) {
    return recolored(hardEdged(cutOut), asShownIn565);
}
QImage previewLvgl(const CutOut& cutOut, const TargetOptions&) {
    return recolored(cutOut.toImage(), asShownIn565);
}
QImage previewArduboy(const CutOut& cutOut, const TargetOptions&) {
    return recolored(hardEdged(cutOut), [](QRgb color) {
        return withAlpha(isLit(color) ? white : black, qAlpha(color));
    });
}

Encoded encodeAdafruit(const EncodeRequest& request) {
    CFile file(request.artwork(), "Adafruit GFX", std::numeric_limits<qint16>::max());
    const bool isSheet = file.frameCount() > 1;
    file.begin(filled("display.drawRGBBitmap(x, y, @_bitmap%1, @_mask%1, @_WIDTH, @_HEIGHT);",
                      QString(isSheet ? "[frame]" : "")),
               progmemPreamble);
    const auto addArray = [&](const QString& declaration, int valueBytes,
                              const auto& bytesOfFrame) {
        for (int index = 0; index < file.frameCount(); ++index) {
            const QByteArray bytes = bytesOfFrame(file.frame(index));
            if (index > 0)
                file.add("}, {\n");
            else if (isSheet)
                file.add(filled("\nconst %1[][%2] PROGMEM = {{\n", declaration,
                                bytes.size() / valueBytes));
            else
                file.add(filled("\nconst %1[] PROGMEM = {\n", declaration));
            file.addValues(bytes, valueBytes);
        }
        file.add(isSheet ? "}};\n" : "};\n");
    };
    addArray("uint16_t @_bitmap", 2,
             [](const CutOut& frame) { return planesOf(frame.onColor(black), false); });
    addArray("uint8_t @_mask", 1,
             [](const CutOut& frame) { return packRows(frame.mask(), BitOrder::HighestFirst); });
    return {{file.content()}};
}

Encoded encodeArduboy(const EncodeRequest& request) {
    CFile file(request.artwork(), "Arduboy2", std::numeric_limits<quint8>::max());
    file.begin("Sprites::drawExternalMask(x, y, @_bitmap, @_mask, frame, frame);", progmemPreamble);
    const Pages pages = pagesOf(file);
    addSizedArray(file, "@_bitmap", pages.image);
    file.add("\nconst uint8_t @_mask[] PROGMEM = {\n");
    file.addValues(pages.mask);
    file.add("};\n");
    return {{file.content()}};
}

Encoded encodeArduboyPlus(const EncodeRequest& request) {
    CFile file(request.artwork(), "Arduboy2", std::numeric_limits<quint8>::max());
    file.begin("Sprites::drawPlusMask(x, y, @_plus_mask, frame);", progmemPreamble);
    const Pages pages = pagesOf(file);
    QByteArray inTurn;
    for (qsizetype i = 0; i < pages.image.size(); ++i)
        inTurn.append(pages.image[i]).append(pages.mask[i]);
    addSizedArray(file, "@_plus_mask", inTurn);
    return {{file.content()}};
}

Encoded encodeLvgl(const EncodeRequest& request) {
    // The stride, two bytes a pixel, must fit 16 bits.
    CFile file(request.artwork(), "LVGL", std::numeric_limits<qint16>::max());
    const bool isSheet = file.frameCount() > 1;
    file.begin(
        isSheet
            ? "extern const lv_image_dsc_t* const @_images[];\n *   lv_image_set_src(lv_image_create(parent), @_images[frame]);"
            : "LV_IMAGE_DECLARE(@_image);\n *   lv_image_set_src(lv_image_create(parent), &@_image);",
        lvglPreamble);
    QStringList addresses;
    for (int index = 0; index < file.frameCount(); ++index) {
        const QString name = isSheet ? filled("@_%1", index) : "@";
        const QImage image = file.frame(index).toImage();
        file.add(filled("\nstatic const LV_ATTRIBUTE_MEM_ALIGN uint8_t %1_map[] = {\n", name));
        file.addValues(planesOf(image, true));
        file.add(filled(R"(};

const lv_image_dsc_t %1_image = {
    .header = {
        .magic = LV_IMAGE_HEADER_MAGIC,
        .cf = LV_COLOR_FORMAT_RGB565A8,
        .flags = 0,
        .w = %2,
        .h = %3,
        .stride = %4,
    },
    .data_size = sizeof(%1_map),
    .data = %1_map,
};
)",
                        name, image.width(), image.height(), 2 * image.width()));
        addresses << "    &" + name + "_image,\n";
    }
    if (isSheet)
        file.add("\nconst lv_image_dsc_t* const @_images[] = {\n" + addresses.join(QString()) +
                 "};\n");
    return {{file.content()}};
}

// No comment comes first, as some readers know the format by its first word.
FileContent encodeXbm(const Mask& mask, const QString& name) {
    CFile file({.name = name, .cell = mask.rect()}, "XBM", maxSide);
    file.add(filled("#define @_width %1\n#define @_height %2\nstatic unsigned char @_bits[] = {\n",
                    mask.width(), mask.height()));
    file.addValues(packRows(mask, BitOrder::LowestFirst));
    file.add(
        "};\n/* XCreateBitmapFromData(display, window, (char*)@_bits, @_width, @_height); */\n");
    return file.content();
}

} // namespace spritemask
