// libspng knows no animation. Each layer of an animated PNG is a still PNG's data, though, so it
// is wrapped as one, decoded, and stacked on the layers before it.
#include <spritemask/codec/decoders.h>

#include <spritemask/codec/formats/png/png_chunks.h>
#include <spritemask/codec/frame_sheet.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/blend.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

/// What becomes of a layer's area once it has been shown. Numbered as in the file.
enum class Disposal : quint8 { Keep, Clear, Restore };

struct Layer {
    QRect rect;
    int milliseconds = 0;
    Disposal disposal = Disposal::Keep;
    bool blends = false;
    QList<QByteArrayView> data = {};
};

struct Animation {
    QSize size;
    /// The header after its width and height.
    QByteArrayView pixelFormat = {};
    QByteArray paletteChunks = {};
    int layerCount = 0;
    bool playsOnce = false;
    QList<Layer> layers = {};
};

ByteReader chunksOf(QByteArrayView file) {
    return ByteReader::bigEndian(file, pngSignature.size());
}

QSize readSize(ByteReader& fields) {
    const quint32 width = fields.u32();
    return checkedSize(width, fields.u32());
}

Layer readLayer(ByteReader fields, QSize canvas) {
    fields.skip(4); // Its number in the sequence.
    const QSize size = readSize(fields);
    const qint64 left = fields.u32();
    const qint64 top = fields.u32();
    const int numerator = fields.u16();
    const int stated = fields.u16();
    const int denominator = stated == 0 ? 100 : stated;
    const auto disposal = Disposal(fields.u8());
    if (left + size.width() > canvas.width() || top + size.height() > canvas.height())
        failDamaged(Text::tr("a frame lies outside the picture"));
    return {.rect = {QPoint(int(left), int(top)), size},
            .milliseconds = asBrowsersShow((numerator * 1000 + denominator / 2) / denominator),
            .disposal = disposal,
            .blends = fields.u8() != 0};
}

void addChunk(Animation& animation, const PngChunk& chunk) {
    const auto fieldsOf = [&] { return ByteReader::bigEndian(chunk.checkedData()); };
    QList<Layer>& layers = animation.layers;
    if (chunk.type == "IHDR" && layers.isEmpty()) {
        ByteReader fields = fieldsOf();
        animation.size = readSize(fields);
        animation.pixelFormat = fields.rest();
    } else if (chunk.type == "PLTE" || chunk.type == "tRNS") {
        appendChunk(animation.paletteChunks, chunk.type, chunk.checkedData());
    } else if (chunk.type == "acTL") {
        ByteReader fields = fieldsOf();
        animation.layerCount = checkedFrameCount(fields.u32());
        animation.playsOnce = fields.u32() == 1;
    } else if (chunk.type == "fcTL") {
        checkedFrameCount(layers.size() + 1);
        layers << readLayer(fieldsOf(), animation.size);
    } else if ((chunk.type == "IDAT" || chunk.type == "fdAT") && !layers.isEmpty()) {
        // Data before the first layer is only for viewers that cannot animate.
        ByteReader fields = fieldsOf();
        fields.skip(chunk.type == "fdAT" ? 4 : 0);
        layers.last().data << fields.rest();
    }
}

Animation readAnimation(QByteArrayView file) {
    Animation animation;
    ByteReader reader = chunksOf(file);
    const auto isAtEnd = [&] {
        return reader.remaining() < 8 || reader.rest().sliced(4).startsWith("IEND");
    };
    while (!isAtEnd())
        addChunk(animation, PngChunk::read(reader));
    if (animation.layers.size() < std::max(1, animation.layerCount) ||
        animation.layers.last().data.isEmpty())
        failCutOff();
    return animation;
}

SourceImage decodeLayer(const Animation& animation, const Layer& layer, const Progress& progress) {
    QByteArray file = pngSignature.toByteArray();
    appendChunk(file, "IHDR",
                bigEndian(layer.rect.width()) + bigEndian(layer.rect.height()) +
                    animation.pixelFormat.toByteArray());
    file += animation.paletteChunks;
    for (const QByteArrayView data : layer.data)
        appendChunk(file, "IDAT", data);
    return decodePng(file, progress.silent());
}

/// Whether every pixel of every frame is sure to be an entry of the palette.
bool keepsIndices(const Animation& animation, const QList<QRgb>& palette) {
    const auto isPartial = [](QRgb color) { return !isClear(color) && qAlpha(color) != 255; };
    const auto clears = [](const Layer& layer) { return layer.disposal == Disposal::Clear; };
    const Layer& first = animation.layers.first();
    const bool mayShowCanvas = first.rect.size() != animation.size ||
                               first.disposal == Disposal::Restore ||
                               std::ranges::any_of(animation.layers, clears);
    const bool mayMix = std::ranges::any_of(palette, isPartial) &&
                        std::ranges::any_of(animation.layers, &Layer::blends);
    return !palette.isEmpty() && !mayMix &&
           (!mayShowCanvas || std::ranges::any_of(palette, isClear));
}

/// Stacks the layers into frames of palette indices (T = uchar) or of colors (T = QRgb).
template <typename T, typename Over>
void compose(const Animation& animation, QImage canvas, T clear, const Over& over,
             FrameSheet& sheet, const Progress& progress) {
    canvas.fill(uint(clear));
    for (qint64 done = 0; const Layer& layer : animation.layers) {
        progress.report(done++, animation.layers.size());
        const SourceImage picture = decodeLayer(animation, layer, progress);
        const QImage before = layer.disposal == Disposal::Restore ? canvas : QImage();
        const Rows<const T> in(sizeof(T) == 1 ? picture.indices : picture.pixels);
        const Rows<T> out(canvas);
        const auto rowAt = [&](int y) { return &out[layer.rect.topLeft() + QPoint(0, y)]; };
        for (int y = 0; y < layer.rect.height(); ++y) {
            if (layer.blends)
                std::transform(in[y], in[y] + layer.rect.width(), rowAt(y), rowAt(y), over);
            else
                std::ranges::copy(in.span(y), rowAt(y));
        }
        sheet.add(canvas, layer.milliseconds);
        for (int y = 0; layer.disposal == Disposal::Clear && y < layer.rect.height(); ++y)
            std::fill_n(rowAt(y), layer.rect.width(), clear);
        if (!before.isNull())
            canvas = before;
    }
}

} // namespace

bool looksLikeAnimatedPng(QByteArrayView file) {
    const auto hasControlBeforeData = [&] {
        ByteReader reader = chunksOf(file);
        QByteArrayView type;
        while (type != "acTL" && type != "IDAT")
            type = PngChunk::read(reader).type;
        return type == "acTL";
    };
    if (!file.startsWith(pngSignature))
        return false;
    const Result<bool> isAnimated = attempt(hasControlBeforeData);
    return isAnimated && *isAnimated;
}

SourceImage decodeAnimatedPng(QByteArrayView file, const Progress& progress) {
    const Animation animation = readAnimation(file);
    FrameSheet sheet(animation.size, animation.layers.size(), file.size());
    const QList<QRgb> palette =
        decodeLayer(animation, animation.layers.first(), progress).indices.colorTable();
    if (keepsIndices(animation, palette)) {
        QImage canvas = newImage(animation.size, QImage::Format_Indexed8);
        canvas.setColorTable(palette);
        const auto clear = uchar(std::ranges::find_if(palette, isClear) - palette.begin());
        const auto over = [&](uchar above, uchar below) {
            return isClear(palette.value(above, black)) ? below : above;
        };
        compose(animation, std::move(canvas), clear, over, sheet, progress);
    } else {
        compose(animation, newImage(animation.size), QRgb(0), overStraight, sheet, progress);
    }
    return sheet.finish(animation.playsOnce);
}

} // namespace spritemask
