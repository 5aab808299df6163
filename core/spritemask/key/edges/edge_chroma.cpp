#include <spritemask/key/edges/edge_chroma.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/ycc.h>

#include <vector>

namespace spritemask {

void evenOutChroma(QImage& pixels, const Mask& edge, const Mask& art, const LossySamples& file) {
    constexpr int reach = 2;
    constexpr float lumaWeight = 1.0F / (22 * 22);
    // The less noise there can be, the smaller a difference that is the art's own.
    const float chromaWeight = 1 / squared(file.chromaStep + (file.hasFullChroma() ? 1.0F : 35.0F));
    const Mask inner = ~(~art).grown();
    const Rows<QRgb> colors(pixels);

    const auto evened = [&](int x, int y) {
        const Ycc own = Ycc::fromRgb(colors[y][x]);
        Chroma sum;
        float total = 0;
        for (int row = std::max(0, y - reach); row <= std::min(art.height() - 1, y + reach); ++row)
            for (int column = std::max(0, x - reach);
                 column <= std::min(art.width() - 1, x + reach); ++column) {
                if (!art.test(column, row))
                    continue;
                const Ycc other = Ycc::fromRgb(colors[row][column]);
                const float weight = (inner.test(column, row) ? 3.0F : 1.0F) /
                                     squared(1 + squared(other.luma - own.luma) * lumaWeight +
                                             squared(other.chroma - own.chroma) * chromaWeight);
                sum += other.chroma * weight;
                total += weight;
            }
        return withAlpha(Ycc{own.luma, sum / total}.toRgb(), qAlpha(colors[y][x]));
    };

    // Nothing is written until all is read.
    const Mask changing = edge & art;
    std::vector<std::vector<QRgb>> results(std::size_t(pixels.height()));
    parallelRows(pixels.size(), [&](int y) {
        changing.forEachPixel(y, [&](int x) { results[y].push_back(evened(x, y)); });
    });
    parallelRows(pixels.size(), [&](int y) {
        auto next = results[y].begin();
        changing.forEachPixel(y, [&](int x) { colors[y][x] = *next++; });
    });
}

} // namespace spritemask
