#include <spritemask/codec/palette.h>

#include <spritemask/image/pixels.h>

#include <gif_lib.h>

#include <mutex>
#include <vector>

namespace spritemask {
namespace {

constexpr int mostColors = 255;

/// Returns the palette, or nothing if the colors do not fit one.
std::optional<QList<QRgb>> indexExactly(std::span<const QRgb> colors, std::span<uchar> indices) {
    PaletteBuilder palette;
    palette.indexOf(0);
    return palette.index(colors, indices.data()) ? std::optional(palette.colors()) : std::nullopt;
}

QList<QRgb> quantize(std::span<const QRgb> colors, std::span<uchar> indices) {
    const auto plane = [&](int (*channel)(QRgb)) {
        std::vector<GifByteType> values(colors.size());
        std::ranges::transform(colors, values.begin(),
                               [channel](QRgb color) { return GifByteType(channel(color)); });
        return values;
    };
    auto red = plane(qRed);
    auto green = plane(qGreen);
    auto blue = plane(qBlue);
    std::array<GifColorType, 256> rough{};
    int count = mostColors;
    {
        static std::mutex oneAtATime; // giflib sorts through a global.
        const std::scoped_lock lock(oneAtATime);
        if (GifQuantizeBuffer(unsigned(colors.size()), 1, &count, red.data(), green.data(),
                              blue.data(), indices.data(), rough.data()) == GIF_ERROR)
            throw std::bad_alloc();
    }

    // giflib's colors have 5 bits a channel. The mean of each entry's pixels is truer.
    std::vector<std::array<qint64, 4>> sums(mostColors);
    for (std::size_t i = 0; i < colors.size(); ++i) {
        auto& sum = sums[indices[i]++];
        sum = {sum[0] + red[i], sum[1] + green[i], sum[2] + blue[i], sum[3] + 1};
    }
    QList<QRgb> palette{0};
    for (const auto& sum : sums) {
        const auto mean = [&](int channel) {
            return int((sum[channel] + sum[3] / 2) / std::max<qint64>(1, sum[3]));
        };
        palette << qRgb(mean(0), mean(1), mean(2));
    }
    return palette;
}

} // namespace

QImage toPalette(const CutOut& cutOut) {
    const Mask art = cutOut.mask();
    const Rows<const QRgb> pixels(cutOut.pixels);
    std::vector<QRgb> colors;
    colors.reserve(std::size_t(art.count()));
    for (int y = 0; y < art.height(); ++y)
        art.forEachRun(y, [&](int begin, int end) {
            std::transform(pixels[y] + begin, pixels[y] + end, std::back_inserter(colors), opaque);
        });
    std::vector<uchar> indices(colors.size());
    const auto exact = indexExactly(colors, indices);

    QImage image = newImage(art.size(), QImage::Format_Indexed8);
    image.setColorTable(exact ? *exact : quantize(colors, indices));
    image.fill(0U);
    const Rows<uchar> out(image);
    const uchar* next = indices.data();
    for (int y = 0; y < art.height(); ++y)
        art.forEachRun(y, [&](int begin, int end) {
            std::copy_n(std::exchange(next, next + end - begin), end - begin, out[y] + begin);
        });
    return image;
}

} // namespace spritemask
