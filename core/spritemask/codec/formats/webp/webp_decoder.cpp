#include <spritemask/codec/decoders.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/frame_sheet.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

#include <webp/decode.h>
#include <webp/demux.h>

namespace spritemask {
namespace {

void require(bool isSound) {
    if (!isSound)
        failDamaged(Text::tr("its WebP data cannot be decoded"));
}

SourceImage decodeAnimation(const WebPData& data, QSize size, const Progress& progress) {
    requirePlausible(size, qsizetype(data.size));
    WebPAnimDecoderOptions options;
    require(WebPAnimDecoderOptionsInit(&options) != 0);
    options.color_mode = MODE_BGRA;
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, &options), WebPAnimDecoderDelete);
    WebPAnimInfo info;
    require(decoder && WebPAnimDecoderGetInfo(decoder.get(), &info) != 0 && info.frame_count > 0);
    FrameSheet sheet(size, info.frame_count, qsizetype(data.size));
    for (int index = 0, shownAt = 0; index < int(info.frame_count); ++index) {
        progress.report(index, info.frame_count);
        uchar* pixels = nullptr;
        int endsAt = 0;
        require(WebPAnimDecoderGetNext(decoder.get(), &pixels, &endsAt) != 0);
        sheet.add(QImage(pixels, size.width(), size.height(), QImage::Format_ARGB32),
                  asBrowsersShow(endsAt - shownAt));
        shownAt = endsAt;
    }
    return sheet.finish(info.loop_count == 1);
}

/// WebP keeps video-range samples; LossySamples are full range.
void stretch(QImage& plane, int from, int span, int to) {
    const Rows<uchar> rows(plane);
    for (int y = 0; y < plane.height(); ++y)
        for (uchar& sample : rows.span(y))
            sample =
                uchar(std::clamp(to + divideDown((sample - from) * 510 + span, 2 * span), 0, 255));
}

LossySamples readSamples(const WebPData& data, QSize size) {
    const QSize cells(divideUp(size.width(), 2), divideUp(size.height(), 2));
    // The file does not expose its quantizer; these suit the encoder's default quality.
    LossySamples lossy{newImage(size, QImage::Format_Grayscale8),
                       newImage(cells, QImage::Format_Grayscale8),
                       newImage(cells, QImage::Format_Grayscale8),
                       {2, 2},
                       {},
                       20,
                       25};
    const auto bytes = [](const QImage& plane) { return std::size_t(plane.sizeInBytes()); };
    const auto stride = [](const QImage& plane) { return int(plane.bytesPerLine()); };
    require(WebPDecodeYUVInto(data.bytes, data.size, lossy.luma.bits(), bytes(lossy.luma),
                              stride(lossy.luma), lossy.blue.bits(), bytes(lossy.blue),
                              stride(lossy.blue), lossy.red.bits(), bytes(lossy.red),
                              stride(lossy.red)) != nullptr);
    stretch(lossy.luma, 16, 219, 0);
    stretch(lossy.blue, 128, 224, 128);
    stretch(lossy.red, 128, 224, 128);
    return lossy;
}

} // namespace

bool looksLikeWebp(QByteArrayView file) {
    return file.startsWith("RIFF") && file.size() >= 12 && file.sliced(8).startsWith("WEBP");
}

SourceImage decodeWebp(QByteArrayView file, const Progress& progress) {
    ByteReader container(file, 4);
    container.skip(container.u32());
    const WebPData data{bytesOf(file), std::size_t(file.size())};
    WebPBitstreamFeatures features;
    require(WebPGetFeatures(data.bytes, data.size, &features) == VP8_STATUS_OK);
    const QSize size = checkedSize(features.width, features.height);
    if (features.has_animation != 0)
        return decodeAnimation(data, size, progress);

    QImage image = newImage(size);
    require(WebPDecodeBGRAInto(data.bytes, data.size, image.bits(),
                               std::size_t(image.sizeInBytes()),
                               int(image.bytesPerLine())) != nullptr);
    SourceImage source = SourceImage::fromImage(image);
    constexpr int lossyFormat = 1;
    if (features.format == lossyFormat)
        source.lossy = readSamples(data, size);
    return source;
}

} // namespace spritemask
