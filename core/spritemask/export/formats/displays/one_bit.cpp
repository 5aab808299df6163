#include <spritemask/export/formats/encoders.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/encode.h>
#include <spritemask/export/formats/displays/c_file.h>
#include <spritemask/export/formats/displays/lighting.h>
#include <spritemask/image/pixels.h>

#include <ranges>

// C source for displays of one bit.
namespace spritemask {
namespace {

struct OneBitFrames {
    explicit OneBitFrames(const EncodeRequest& request) {
        QList<CutOut> frames;
        for (qsizetype i = 0; i < request.artwork().frames.size(); ++i) {
            frames << request.artwork().frameInCell(i);
            masks << frames.last().mask();
        }
        lit = litPixels(frames, request.options);
    }

    QList<Mask> lit;
    QList<Mask> masks;
};

/// Arduboy2's bytes are columns of 8 pixels, lowest bit on top, in pages of 8 rows. Those of
/// several planes take turns.
QByteArray pagesOf(const QList<Mask>& planes) {
    const QSize size = planes.first().size();
    QByteArray bytes(planes.size() * divideUp(size.height(), 8) * size.width(), '\0');
    uchar* const out = writableBytes(bytes);
    for (qsizetype plane = 0; plane < planes.size(); ++plane)
        for (int y = 0; y < size.height(); ++y)
            planes[plane].forEachPixel(y, [&](int x) {
                out[(y / 8 * size.width() + x) * planes.size() + plane] |= uchar(1 << y % 8);
            });
    return bytes;
}

/// Sprites draws a frame of one long array. Where AVR takes none that long, each frame is a sprite.
class ArduboyFile : public CFile {
public:
    ArduboyFile(const EncodeRequest& request, int planes)
        : CFile(request.artwork().name, request.paths.first()),
          m_size(request.artwork().cell.size()), m_count(request.artwork().frames.size()),
          m_isApart(2 + m_count * planes * divideUp(m_size.height(), 8) * m_size.width() >
                    longestArray) {
        constexpr int mostFrames = 256;
        checkSides(m_size, "Arduboy2", std::numeric_limits<quint8>::max());
        if (m_count > mostFrames)
            fail(Text::tr("Arduboy2 draws at most %1 frames of a sprite, and this has %2"),
                 mostFrames, m_count);
    }

    /// In the call, %1 follows each array and %2 is the frame.
    void begin(const QString& format, const QString& drawCall) {
        CFile::begin(format,
                     {filled(drawCall, QString(m_isApart ? "[frame]" : ""),
                             QString(m_isApart ? "0" : "frame"))},
                     m_size, m_count);
        addProgmem();
    }
    QByteArray sizeBytes() const {
        return QByteArray().append(char(m_size.width())).append(char(m_size.height()));
    }
    void addSprite(const QString& name, const QByteArray& start, QList<QByteArray> frames) {
        if (!m_isApart)
            return addArray({name}, start + frames.join());
        for (QByteArray& frame : frames)
            frame.prepend(start);
        addFramesApart({name}, frames);
    }

private:
    QSize m_size;
    qsizetype m_count;
    bool m_isApart;
};

template <typename Pack>
QList<QByteArray> packed(const QList<Mask>& frames, const Pack& pack) {
    return frames | std::views::transform(pack) | std::ranges::to<QList<QByteArray>>();
}

} // namespace

QImage previewOneBit(const CutOut& cutOut, const TargetOptions& options) {
    return CutOut{paintMask(litPixels({cutOut}, options).first(), white, black), cutOut.mask()}
        .toImage();
}

Encoded encodeArduboy(const EncodeRequest& request) {
    ArduboyFile file(request, 1);
    const OneBitFrames frames(request);
    const auto pages = [](const Mask& plane) { return pagesOf({plane}); };
    file.begin("ARDUBOY",
               "Sprites::drawExternalMask(x, y, @_arduboy_bitmap%1, @_arduboy_mask%1, %2, %2);");
    file.add(
        "\n/* Short names, unless an Adafruit file of this sprite has them. */\n#ifndef @_GFX_INCLUDED\n#define @_bitmap @_arduboy_bitmap\n#define @_mask @_arduboy_mask\n#endif\n");
    file.addSprite("@_arduboy_bitmap", file.sizeBytes(), packed(frames.lit, pages));
    file.addSprite("@_arduboy_mask", {}, packed(frames.masks, pages));
    return {{file.content()}};
}

Encoded encodeArduboyPlus(const EncodeRequest& request) {
    ArduboyFile file(request, 2);
    const OneBitFrames frames(request);
    QList<QByteArray> pages;
    for (qsizetype i = 0; i < frames.lit.size(); ++i)
        pages << pagesOf({frames.lit[i], frames.masks[i]});
    file.begin("PLUS", "Sprites::drawPlusMask(x, y, @_plus_mask%1, %2);");
    file.addSprite("@_plus_mask", file.sizeBytes(), pages);
    return {{file.content()}};
}

// The two libraries want opposite bit orders. The linker drops the arrays that are not used.
Encoded encodeMono(const EncodeRequest& request) {
    const Artwork& artwork = request.artwork();
    checkSides(artwork.cell.size(), "Adafruit GFX", std::numeric_limits<qint16>::max());
    const OneBitFrames frames(request);
    const QString calls =
        filled("display.drawBitmap(x, y, @_mono_mask%1, @_WIDTH, @_HEIGHT, SSD1306_BLACK);\n"
               "display.drawBitmap(x, y, @_mono_bitmap%1, @_WIDTH, @_HEIGHT, SSD1306_WHITE);\n"
               "or, after u8g2.setBitmapMode(1):\n"
               "u8g2.setDrawColor(0); u8g2.drawXBMP(x, y, @_WIDTH, @_HEIGHT, @_xbm_mask%1);\n"
               "u8g2.setDrawColor(1); u8g2.drawXBMP(x, y, @_WIDTH, @_HEIGHT, @_xbm_bitmap%1);",
               QString(frames.lit.size() > 1 ? "[frame]" : ""));
    CFile file(artwork.name, request.paths.first());
    file.begin("MONO", calls.split('\n'), artwork.cell.size(), frames.lit.size());
    file.addProgmem();
    for (const BitOrder order : {BitOrder::HighestFirst, BitOrder::LowestFirst}) {
        const QString name = order == BitOrder::HighestFirst ? "@_mono" : "@_xbm";
        const auto rows = [order](const Mask& plane) { return packRows(plane, order); };
        file.addFrames({name + "_bitmap"}, packed(frames.lit, rows));
        file.addFrames({name + "_mask"}, packed(frames.masks, rows));
    }
    return {{file.content()}};
}

// No comment comes first, as some readers know the format by its first word.
FileContent encodeXbm(const Mask& mask, const QString& name) {
    CFile file(name, {});
    file.add(filled("#define @_width %1\n#define @_height %2\nstatic unsigned char @_bits[] = {\n",
                    mask.width(), mask.height()));
    file.addValues(packRows(mask, BitOrder::LowestFirst));
    file.add(
        "};\n/* XCreateBitmapFromData(display, window, (char*)@_bits, @_width, @_height); */\n");
    return file.content();
}

} // namespace spritemask
