#include <spritemask/codec/decoders.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/frame_sheet.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

#include <gif_lib.h>

#include <vector>

namespace spritemask {
namespace {

struct Layer {
    QRect rect;
    QList<QRgb> palette;
    GraphicsControlBlock control;
};

/// Steps through a file's layers with giflib.
class LayerReader {
public:
    explicit LayerReader(QByteArrayView file) : m_rest(file) {
        int error = 0;
        m_gif.reset(DGifOpen(this, feed, &error));
        if (!m_gif)
            failWith(error);
    }
    Q_DISABLE_COPY_MOVE(LayerReader)
    ~LayerReader() = default;

    QSize screen() const { return {m_gif->SWidth, m_gif->SHeight}; }
    /// Known once all layers are read.
    bool loops() const { return m_loops; }

    /// After each layer, call skipPixels() or readPixels().
    std::optional<Layer> next() {
        GraphicsControlBlock control{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
        bool isPromised = false;
        m_isInPixels = false;
        while (hasRecord(isPromised)) {
            GifRecordType type{};
            check(DGifGetRecordType(m_gif.get(), &type));
            if (type == TERMINATE_RECORD_TYPE)
                break;
            if (type == IMAGE_DESC_RECORD_TYPE)
                return readLayer(control);
            int code = 0;
            GifByteType* block = nullptr;
            check(DGifGetExtension(m_gif.get(), &code, &block));
            if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
                DGifExtensionToGCB(block[0], block + 1, &control);
                isPromised = true;
            }
            if (code == APPLICATION_EXT_FUNC_CODE && block != nullptr)
                readLoopCount(block);
            while (block != nullptr)
                check(DGifGetExtensionNext(m_gif.get(), &block));
        }
        return {};
    }

    void skipPixels() {
        int codeSize = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(m_gif.get(), &codeSize, &block));
        while (block != nullptr)
            check(DGifGetCodeNext(m_gif.get(), &block));
    }

    /// Calls take(y, indices) for each of the layer's rows.
    template <typename Take>
    void readPixels(const Take& take) {
        using Passes = QList<std::pair<int, int>>;
        const GifImageDesc& layer = m_gif->Image;
        std::vector<GifPixelType> line(layer.Width);
        for (const auto& [first, step] :
             layer.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < layer.Height; y += step) {
                check(DGifGetLine(m_gif.get(), line.data(), layer.Width));
                take(y, line);
            }
        }
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int feed(GifFileType* gif, GifByteType* out, int wanted) {
        LayerReader& reader = *static_cast<LayerReader*>(gif->UserData);
        // Even the empty block that ends the last layer may be missing. If pixels are too, giflib
        // notices.
        if (reader.m_isInPixels && reader.m_rest.isEmpty() && !reader.m_ranOut && wanted == 1) {
            reader.m_ranOut = true;
            *out = 0;
            return 1;
        }
        const qsizetype count = std::min<qsizetype>(wanted, reader.m_rest.size());
        std::copy_n(bytesOf(reader.m_rest), count, out);
        reader.m_rest = reader.m_rest.sliced(count);
        reader.m_ranOut |= count < wanted;
        return int(count);
    }

    /// Some writers leave zeros between records, or no trailer after the last. The end of the file
    /// is the end of the animation unless a layer is still owed.
    bool hasRecord(bool isPromised) {
        while (m_rest.startsWith('\0'))
            m_rest = m_rest.sliced(1);
        return !m_rest.isEmpty() || isPromised || m_gif->Image.Width == 0;
    }

    /// A count of 0 means for ever. Whoever writes 1 means once, though some viewers play it twice.
    void readLoopCount(GifByteType*& block) {
        const auto dataOf = [&] { return QByteArrayView(block + 1, block[0]); };
        if (!dataOf().startsWith("NETSCAPE") && !dataOf().startsWith("ANIMEXTS"))
            return;
        check(DGifGetExtensionNext(m_gif.get(), &block));
        if (block != nullptr && dataOf().size() >= 3 && dataOf().startsWith('\1'))
            m_loops = ByteReader(dataOf(), 1).u16() != 1;
    }

    Layer readLayer(const GraphicsControlBlock& control) {
        check(DGifGetImageHeader(m_gif.get()));
        const GifImageDesc& image = m_gif->Image;
        const ColorMapObject* map = image.ColorMap != nullptr ? image.ColorMap : m_gif->SColorMap;
        if (map == nullptr)
            failDamaged(Text::tr("it has no palette"));
        Layer layer{
            {QPoint(image.Left, image.Top), checkedSize(image.Width, image.Height)}, {}, control};
        for (const GifColorType& color : std::span(map->Colors, std::size_t(map->ColorCount)))
            layer.palette << qRgb(color.Red, color.Green, color.Blue);
        m_isInPixels = true;
        return layer;
    }

    [[noreturn]] void failWith(int error) const {
        if (m_ranOut)
            failCutOff();
        failDamaged(GifErrorString(error));
    }
    void check(int status) const {
        if (status == GIF_ERROR)
            failWith(m_gif->Error);
    }

    QByteArrayView m_rest;
    bool m_ranOut = false;
    bool m_isInPixels = false;
    bool m_loops = false;
    std::unique_ptr<GifFileType, Close> m_gif;
};

/// Stacks the layers into frames of palette indices (T = uchar) or of colors (T = QRgb).
template <typename T>
void compose(QByteArrayView file, QImage canvas, T clear, FrameSheet& sheet, int count,
             const Progress& progress) {
    LayerReader reader(file);
    canvas.fill(uint(clear));
    for (int index = 0; const auto layer = reader.next(); ++index) {
        const QRect area = layer->rect & canvas.rect();
        const QImage before = layer->control.DisposalMode == DISPOSE_PREVIOUS ? canvas : QImage();
        const Rows<T> out(canvas);
        reader.readPixels([&](int row, const std::vector<GifPixelType>& line) {
            const int y = layer->rect.top() + row;
            progress.report(qint64(index) * canvas.height() + row, qint64(count) * canvas.height());
            for (int x = area.left(); y <= area.bottom() && x <= area.right(); ++x) {
                const uchar entry = line[x - area.left()];
                if (entry != layer->control.TransparentColor)
                    out[y][x] = sizeof(T) == 1 ? entry : T(layer->palette.value(entry, black));
            }
        });
        sheet.add(canvas, asBrowsersShow(layer->control.DelayTime * 10));
        if (layer->control.DisposalMode == DISPOSE_BACKGROUND)
            for (int y = area.top(); y <= area.bottom(); ++y)
                std::fill_n(out[y] + area.left(), area.width(), clear);
        else if (!before.isNull())
            canvas = before;
    }
}

} // namespace

SourceImage decodeGif(QByteArrayView file, const Progress& progress) {
    // The first pass finds the size, and that the file is whole, before anything is allocated.
    LayerReader reader(file);
    const std::optional<Layer> first = reader.next();
    if (!first)
        failDamaged(Text::tr("it holds no picture"));
    const QSize screen =
        reader.screen().expandedTo({first->rect.right() + 1, first->rect.bottom() + 1});
    const QSize size = checkedSize(screen.width(), screen.height());
    const int clear = first->control.TransparentColor;
    bool keepsIndices = true;
    int count = 0;
    for (std::optional<Layer> layer = first; layer; layer = reader.next()) {
        count = checkedFrameCount(count + 1);
        // Bare canvas is transparent, and only a transparent entry can say so.
        const bool mayShowCanvas = layer->rect.size() != size;
        keepsIndices &= layer->palette == first->palette &&
                        layer->control.TransparentColor == clear &&
                        (clear != NO_TRANSPARENT_COLOR || !mayShowCanvas);
        reader.skipPixels();
    }

    FrameSheet sheet(size, count, file.size());
    if (keepsIndices) {
        QList<QRgb> palette = first->palette;
        if (clear != NO_TRANSPARENT_COLOR) {
            palette.resize(std::max<qsizetype>(palette.size(), clear + 1), black);
            palette[clear] = withAlpha(palette[clear], 0);
        }
        QImage canvas = newImage(size, QImage::Format_Indexed8);
        canvas.setColorTable(palette);
        compose<uchar>(file, std::move(canvas), uchar(std::max(0, clear)), sheet, count, progress);
    } else {
        compose<QRgb>(file, newImage(size), 0, sheet, count, progress);
    }
    return sheet.finish(!reader.loops());
}

} // namespace spritemask
