#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/encode.h>
#include <spritemask/export/formats/displays/c_file.h>
#include <spritemask/image/pixels.h>

// C source for displays in RGB565.
namespace spritemask {
namespace {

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

QImage asShown(QImage image) {
    const Rows<QRgb> rows(image);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::transform(rows.span(y), rows[y], asShownIn565);
    return image;
}

} // namespace

QImage previewAdafruit(const CutOut& cutOut, const TargetOptions&) {
    return asShown(CutOut{cutOut.onColor(black), cutOut.mask()}.toImage());
}
QImage previewLvgl(const CutOut& cutOut, const TargetOptions&) {
    return asShown(cutOut.toImage());
}

Encoded encodeAdafruit(const EncodeRequest& request) {
    const Artwork& artwork = request.artwork();
    checkSides(artwork.cell.size(), "Adafruit GFX", std::numeric_limits<qint16>::max());
    QList<QByteArray> colors;
    QList<QByteArray> masks;
    for (qsizetype i = 0; i < artwork.frames.size(); ++i) {
        const CutOut frame = artwork.frameInCell(i);
        colors << planesOf(frame.onColor(black), false);
        masks << packRows(frame.mask(), BitOrder::HighestFirst);
    }
    CFile file(artwork.name, request.paths.first());
    file.begin("GFX",
               {filled("display.drawRGBBitmap(x, y, @_bitmap%1, @_mask%1, @_WIDTH, @_HEIGHT);",
                       QString(colors.size() > 1 ? "[frame]" : ""))},
               artwork.cell.size(), colors.size());
    file.addProgmem();
    file.add(
        "\n/* An Arduboy file of this sprite may have borrowed these names. */\n#undef @_bitmap\n#undef @_mask\n");
    file.addFrames({"@_bitmap", 2}, colors);
    file.addFrames({"@_mask"}, masks);
    return {{file.content()}};
}

Encoded encodeLvgl(const EncodeRequest& request) {
    const Artwork& artwork = request.artwork();
    // The stride, two bytes a pixel, must fit 16 bits.
    checkSides(artwork.cell.size(), "LVGL", std::numeric_limits<qint16>::max());
    const bool isSheet = artwork.frames.size() > 1;
    CFile file(artwork.name, request.paths.first());
    file.begin("LVGL",
               isSheet ? QStringList{"extern const lv_image_dsc_t* const @_images[];",
                                     "lv_image_set_src(lv_image_create(parent), @_images[frame]);"}
                       : QStringList{"LV_IMAGE_DECLARE(@_image);",
                                     "lv_image_set_src(lv_image_create(parent), &@_image);"},
               artwork.cell.size(), artwork.frames.size());
    file.add(lvglPreamble);
    QString addresses;
    for (qsizetype index = 0; index < artwork.frames.size(); ++index) {
        const QString name = isSheet ? filled("@_%1", index) : "@";
        const QImage image = artwork.frameInCell(index).toImage();
        file.add(filled("\nstatic const LV_ATTRIBUTE_MEM_ALIGN uint8_t %1_map[] = {\n", name));
        file.addValues(planesOf(image, true));
        file.add("};\n");
        file.define("const lv_image_dsc_t " + name + "_image");
        file.add(filled(R"(    .header = {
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
        addresses += "    &" + name + "_image,\n";
    }
    if (isSheet) {
        file.define("const lv_image_dsc_t* const @_images[]");
        file.add(addresses + "};\n");
    }
    return {{file.content()}};
}

} // namespace spritemask
