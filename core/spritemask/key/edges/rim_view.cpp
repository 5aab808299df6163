#include <spritemask/key/edges/rim_view.h>

namespace spritemask {
namespace {

/// What 1.0 is in the network's fixed-point numbers.
constexpr float unit = 256;
constexpr float lumaScale = 96;

/// The network's results. Each but the last has a channel for every pixel of the cell.
enum Part { InMask, Alpha, Luma, Along, Across, Hardness };

qint16 toFixed(float value) {
    return qint16(value * unit);
}

} // namespace

RimView::RimView(const SourceImage& source, const Background& background)
    : m_background(background), m_rect(source.pixels.rect()), m_pixels(source.pixels),
      m_file(source.lossy.value_or(LossySamples())), m_luma(m_file.luma), m_blue(m_file.blue),
      m_red(m_file.red), m_overhang(m_file.overhang) {
    const Ycc key = Ycc::fromRgb(background.color);
    const float saturation = std::sqrt(squared(key.chroma));
    m_hue = (saturation > 4 ? key.chroma / saturation : Chroma(1, 0)) / std::max(64.0F, saturation);
    const float hasSamples = m_file.luma.isNull() ? 0 : 1;
    const float hasFullChroma = m_file.hasFullChroma() ? 1 : 0;
    std::ranges::transform(
        std::array{key.luma / 128 - 1, saturation / 64 - 1, key.chroma.x() / 128,
                   key.chroma.y() / 128, hasSamples - hasFullChroma, hasFullChroma,
                   hasSamples * std::sqrt(std::min(m_file.lumaStep, 64.0F)) / 4, 1.0F},
        m_traits.begin(), toFixed);
}

Mask RimView::cellsWith(const Mask& pixels) const {
    Mask cells({divideUp(m_rect.width() + m_overhang.x(), 2),
                divideUp(m_rect.height() + m_overhang.y(), 2)});
    for (int y = 0; y < pixels.height(); ++y)
        pixels.forEachRun(y, [&](int begin, int end) {
            cells.setRun((y + m_overhang.y()) / 2, (begin + m_overhang.x()) / 2,
                         divideUp(end + m_overhang.x(), 2), true);
        });
    return cells;
}

Ycc RimView::colorAt(QPoint pixel) const {
    if (m_file.luma.isNull())
        return Ycc::fromRgb(m_pixels[pixel]);
    // A chroma sample covers 1 or 2 pixels on a side.
    const QPoint sample((pixel.x() + m_overhang.x()) >> (m_file.cell.width() - 1),
                        (pixel.y() + m_overhang.y()) >> (m_file.cell.height() - 1));
    return {float(m_luma[pixel]), {float(m_blue[sample] - 128), float(m_red[sample] - 128)}};
}

Channels RimView::describe(QPoint cell) const {
    Channels features{};
    for (int index = 0; index < cellPixels; ++index) {
        const QPoint pixel = clampedTo(m_rect, pixelOf(cell, index));
        const Ycc color = colorAt(pixel);
        const Ycc behind = Ycc::fromRgb(m_background.at(pixel.x(), pixel.y()));
        const Chroma chroma = color.chroma - behind.chroma;
        const float luma = (color.luma - behind.luma) / lumaScale;
        const float along = chroma.x() * m_hue.x() + chroma.y() * m_hue.y();
        const float across = chroma.y() * m_hue.x() - chroma.x() * m_hue.y();
        const float length = std::sqrt(squared(luma) + squared(along) + squared(across));
        const float perLength = 1 / (length + 0.15F);
        // The root spreads out the short rays, on which most decisions turn.
        const std::array values{
            luma, along, across, 1.5F * std::sqrt(length), luma * perLength, along * perLength};
        for (std::size_t i = 0; i < values.size(); ++i)
            features[i * cellPixels + index] = toFixed(values[i]);
    }
    std::ranges::copy_backward(m_traits, features.end());
    return features;
}

QRgb RimView::read(QPoint cell, int index, const Channels& results) const {
    const auto part = [&](Part which) { return float(results[which * cellPixels + index]) / unit; };
    // The network is never quite sure, and a thousand nearly clear pixels make a haze.
    constexpr float doubt = 0.04F;
    const float share = part(Alpha);
    const int alpha = share < doubt ? 0 : share > 1 - doubt ? 255 : toByte(share * 255);
    const Ycc from = colorAt(pixelOf(cell, index));
    const Chroma shift = m_hue * part(Along) + Chroma(-m_hue.y(), m_hue.x()) * part(Across);
    const Ycc color{from.luma + part(Luma) * lumaScale, from.chroma + shift / squared(m_hue)};
    return withAlpha(color.toRgb(), part(InMask) > 0 ? std::max(alpha, 128) : std::min(alpha, 127));
}

qint16 RimView::hardness(const Channels& results) {
    return results[std::size_t{Hardness} * cellPixels];
}

} // namespace spritemask
