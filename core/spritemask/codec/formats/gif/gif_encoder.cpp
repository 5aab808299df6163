#include <spritemask/codec/formats/gif/gif_encoder.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/encodable.h>
#include <spritemask/codec/palette.h>
#include <spritemask/image/pixels.h>

#include <gif_lib.h>

#include <cmath>
#include <vector>

namespace spritemask {
namespace {

class GifWriter {
public:
    /// The first picture's palette becomes the global one.
    explicit GifWriter(const QImage& first, QSize size) : m_palette(first.colorTable()) {
        checkedSize(size.width(), size.height());
        const auto append = [](GifFileType* gif, const GifByteType* data, int count) {
            static_cast<QByteArray*>(gif->UserData)
                ->append(reinterpret_cast<const char*>(data), count);
            return count;
        };
        m_gif.reset(EGifOpen(&m_file, append, nullptr));
        if (!m_gif)
            throw std::bad_alloc();
        EGifSetGifVersion(m_gif.get(), true);
        check(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8,
                                std::max(0, clearEntry(m_palette)), mapOf(m_palette).get()));
    }
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter() = default;

    void loopForever() {
        check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(m_gif.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(m_gif.get(), 3, "\1\0\0"));
        check(EGifPutExtensionTrailer(m_gif.get()));
    }

    void add(const QImage& indexed, int centiseconds) {
        const QList<QRgb> palette = indexed.colorTable();
        const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, centiseconds,
                                           clearEntry(palette)};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        // giflib 5.2.1 drops the last picture's palette without freeing it.
        GifFreeMapObject(std::exchange(m_gif->Image.ColorMap, nullptr));
        check(EGifPutImageDesc(m_gif.get(), 0, 0, indexed.width(), indexed.height(), false,
                               palette == m_palette ? nullptr : mapOf(palette).get()));
        std::vector<GifPixelType> line(indexed.width());
        for (int y = 0; y < indexed.height(); ++y) {
            std::copy_n(indexed.constScanLine(y), line.size(), line.begin());
            check(EGifPutLine(m_gif.get(), line.data(), indexed.width()));
        }
    }

    QByteArray finish() {
        m_gif.reset();
        return m_file;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };
    using ColorMap = std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)>;

    static int clearEntry(const QList<QRgb>& palette) {
        const auto clear = std::ranges::find_if(palette, isClear);
        return clear == palette.end() ? NO_TRANSPARENT_COLOR : int(clear - palette.begin());
    }

    static ColorMap mapOf(const QList<QRgb>& palette) {
        std::vector<GifColorType> colors(std::bit_ceil(std::max<std::size_t>(2, palette.size())));
        std::ranges::transform(palette, colors.begin(), [](QRgb color) {
            return GifColorType{uchar(qRed(color)), uchar(qGreen(color)), uchar(qBlue(color))};
        });
        return {GifMakeMapObject(int(colors.size()), colors.data()), GifFreeMapObject};
    }

    void check(int status) const {
        if (status == GIF_ERROR)
            fail(Text::tr("cannot make the GIF: %1"), QString(GifErrorString(m_gif->Error)));
    }

    QList<QRgb> m_palette;
    QByteArray m_file;
    std::unique_ptr<GifFileType, Close> m_gif;
};

/// GIF has one transparent entry, and no partial alpha.
bool hasGifPalette(const QImage& image) {
    const QList<QRgb> palette = image.colorTable();
    const auto clear = std::ranges::count_if(palette, isClear);
    const auto solid = std::ranges::count_if(palette, [](QRgb c) { return qAlpha(c) == 255; });
    return image.format() == QImage::Format_Indexed8 && !palette.isEmpty() && clear <= 1 &&
           clear + solid == palette.size();
}

} // namespace

QByteArray encodeGif(const QImage& image) {
    requireNotEmpty(image.width(), image.height());
    QImage indexed = image;
    if (hasGifPalette(image))
        indexed.setColorTable(fullPaletteOf(image));
    else
        indexed = toPalette(CutOut::unkeyed(SourceImage::fromImage(image)));
    GifWriter writer(indexed, indexed.size());
    writer.add(indexed, 0);
    return writer.finish();
}

QByteArray encodeGif(const GifAnimation& animation, const Progress& progress) {
    // Viewers slow anything shorter than 2 centiseconds down to 10.
    constexpr double shortest = 20;
    constexpr double longest = 655'340;
    const int count = int(animation.milliseconds.size());
    const auto canShow = [](double time) { return time >= shortest - 0.001 && time <= longest; };
    if (count == 0)
        fail(Text::tr("the animation has no frames"));
    if (count > 1 && !std::ranges::all_of(animation.milliseconds, canShow))
        fail(Text::tr("a GIF shows at most 50 frames a second, each for at most 655 seconds"));

    constexpr int batchSize = 8;
    std::optional<GifWriter> writer;
    double elapsed = 0;
    for (int first = 0; first < count; first += batchSize) {
        progress.report(first, count);
        std::vector<QImage> batch(std::min(batchSize, count - first));
        parallelFor(int(batch.size()),
                    [&](int i) { batch[i] = toPalette(animation.frame(first + i)); });
        if (!writer) {
            writer.emplace(batch.front(), animation.size);
            if (animation.loops && count > 1)
                writer->loopForever();
        }
        for (int i = 0; i < int(batch.size()); ++i) {
            // Rounding the running time, not each delay, keeps the rate right.
            const double start =
                std::exchange(elapsed, elapsed + animation.milliseconds[first + i]);
            writer->add(batch[i], int(std::lround(elapsed / 10) - std::lround(start / 10)));
        }
    }
    return writer.value().finish();
}

} // namespace spritemask
