#include <spritemask/key/edges/edge_view.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

#include <cmath>

namespace spritemask {
namespace {

constexpr float lumaScale = 96;

qint16 toFixed(float value) {
    return qint16(value * EdgeView::unit);
}

std::array<Rows<const uchar>, 3> planesOf(const LossySamples* samples) {
    const LossySamples none;
    const LossySamples& from = samples != nullptr ? *samples : none;
    return {Rows<const uchar>(from.luma), Rows<const uchar>(from.blue),
            Rows<const uchar>(from.red)};
}

/// Set for each cell that has a set pixel.
Mask cellsWith(const Mask& pixels, QSize cells) {
    Mask found(cells);
    for (int y = 0; y < pixels.height(); ++y)
        pixels.forEachRun(
            y, [&](int begin, int end) { found.setRun(y / 2, begin / 2, (end + 1) / 2, true); });
    return found;
}

} // namespace

EdgeView::EdgeView(const SourceImage& source, QRgb key, const QImage& guesses)
    : m_size(source.size()),
      m_samples(source.lossy && !source.lossy->luma.isNull() ? &*source.lossy : nullptr),
      m_pixels(source.pixels), m_planes(planesOf(m_samples)),
      m_guesses(guesses.isNull() ? std::nullopt : std::optional(Rows<const AlphaGuess>(guesses))),
      m_overhang(m_samples != nullptr ? m_samples->overhang : QPoint()), m_keyRgb(key),
      m_key(Ycc::fromRgb(key)), m_saturation(std::sqrt(squared(m_key.chroma))),
      m_hue((m_saturation > 4 ? m_key.chroma / m_saturation : Chroma(1, 0)) /
            std::max(64.0F, m_saturation)) {
    const LossySamples file = m_samples != nullptr ? *m_samples : LossySamples();
    std::ranges::transform(std::array{m_key.luma / 128 - 1, m_saturation / 64 - 1,
                                      m_key.chroma.x() / 128, m_key.chroma.y() / 128,
                                      std::sqrt(std::min(file.lumaStep, 200.0F)) / 4 - 1,
                                      std::sqrt(std::min(file.chromaStep, 200.0F)) / 4 - 1,
                                      float(file.cell.width() + file.cell.height()) / 2 - 1.5F},
                           m_traits.begin(), toFixed);
    // Only the first four traits leave room for a guess, and the noise matters more than this one.
    if (hasFullChroma())
        m_traits[1] = m_traits[4];
}

QSize EdgeView::cells() const {
    return {divideUp(m_size.width() + m_overhang.x(), 2),
            divideUp(m_size.height() + m_overhang.y(), 2)};
}

Mask EdgeView::pixelsOf(const Mask& cells) const {
    Mask pixels(m_size);
    parallelRows(m_size, [&](int y) {
        cells.forEachRun((y + m_overhang.y()) / 2, [&](int begin, int end) {
            pixels.setRun(y, std::max(0, 2 * begin - m_overhang.x()),
                          std::min(m_size.width(), 2 * end - m_overhang.x()), true);
        });
    });
    return pixels;
}

Ycc EdgeView::colorAt(QPoint pixel) const {
    if (m_samples == nullptr)
        return Ycc::fromRgb(m_pixels[pixel]);
    // A chroma sample covers 1 or 2 pixels on a side.
    const QPoint sample((pixel.x() + m_overhang.x()) >> (m_samples->cell.width() - 1),
                        (pixel.y() + m_overhang.y()) >> (m_samples->cell.height() - 1));
    return {float(m_planes[0][pixel]),
            {float(m_planes[1][sample] - 128), float(m_planes[2][sample] - 128)}};
}

EdgeView::Offset EdgeView::offsetOf(float luma, Chroma chroma) const {
    return {luma / lumaScale, chroma.x() * m_hue.x() + chroma.y() * m_hue.y(),
            chroma.y() * m_hue.x() - chroma.x() * m_hue.y()};
}

EdgeView::Offset EdgeView::offsetTo(QPoint pixel, QRgb color) const {
    const Ycc from = colorAt(pixel);
    const Ycc to = Ycc::fromRgb(color);
    return offsetOf(to.luma - from.luma, to.chroma - from.chroma);
}

QRgb EdgeView::shifted(QPoint pixel, const Offset& offset) const {
    const Ycc from = colorAt(pixel);
    const Chroma chroma = m_hue * offset[1] + Chroma(-m_hue.y(), m_hue.x()) * offset[2];
    return Ycc{from.luma + offset[0] * lumaScale, from.chroma + chroma / squared(m_hue)}.toRgb();
}

float EdgeView::leastAlpha(QPoint pixel) const {
    const auto least = [](int value, int key) {
        return float(std::abs(value - key)) / float(std::max(1, value > key ? 255 - key : key));
    };
    const QRgb color = m_pixels[pixel];
    return std::max({least(qRed(color), qRed(m_keyRgb)), least(qGreen(color), qGreen(m_keyRgb)),
                     least(qBlue(color), qBlue(m_keyRgb))});
}

float EdgeView::distanceFromShadow(QRgb color) const {
    const auto dot = [](QRgb a, QRgb b) {
        return qRed(a) * qRed(b) + qGreen(a) * qGreen(b) + qBlue(a) * qBlue(b);
    };
    const qint64 key = dot(m_keyRgb, m_keyRgb);
    const qint64 along = dot(color, m_keyRgb);
    return std::sqrt(float(dot(color, color) * key - along * along) / float(key + 1));
}

std::array<float, EdgeView::cellPixels> EdgeView::alphasByFarthestColor(QPoint cell) const {
    constexpr int reach = 2;
    constexpr int side = 2 + 2 * reach;
    // In columns that the compiler can vectorize.
    using Column = std::array<float, std::size_t{side} * side>;
    Column lumas;
    Column blues;
    Column reds;
    const QPoint corner = pixelOf(cell, 0) - QPoint(reach, reach);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const QPoint pixel = inside(corner + QPoint(x, y));
            lumas[y * side + x] = m_planes[0][pixel];
            blues[y * side + x] = m_planes[1][pixel];
            reds[y * side + x] = m_planes[2][pixel];
        }
    }
    const float chromaScale = std::sqrt(squared(m_hue));
    for (std::size_t i = 0; i < lumas.size(); ++i) {
        lumas[i] = (lumas[i] - m_key.luma) * (1 / lumaScale);
        blues[i] = (blues[i] - 128 - m_key.chroma.x()) * chromaScale;
        reds[i] = (reds[i] - 128 - m_key.chroma.y()) * chromaScale;
    }
    const auto dot = [&](int a, int b) {
        return lumas[a] * lumas[b] + blues[a] * blues[b] + reds[a] * reds[b];
    };
    std::array<float, cellPixels> alphas{};
    for (int index = 0; index < cellPixels; ++index) {
        const int own = (reach + index / 2) * side + reach + index % 2;
        const float distance = std::sqrt(dot(own, own)) + 0.01F;
        const float perDistance = 1 / distance;
        int farthest = int(distance * unit);
        for (int i = 0; i < side * side; ++i) {
            const float beyond = dot(i, own) * perDistance;
            const float offLine = dot(i, i) - squared(beyond);
            farthest = std::max(farthest, int((beyond - 1.5F * offLine) * unit));
        }
        alphas[index] = distance * unit / float(farthest + 1);
    }
    return alphas;
}

void EdgeView::describe(QPoint cell, std::span<qint16, featureCount> features) const {
    auto out = features.begin();
    for (int index = 0; index < cellPixels; ++index) {
        const QPoint pixel = inside(pixelOf(cell, index));
        const Ycc color = colorAt(pixel);
        const auto [luma, along, across] =
            offsetOf(color.luma - m_key.luma, color.chroma - m_key.chroma);
        // The roots spread out the small values, on which most decisions turn.
        const float distance = std::sqrt(squared(luma) + squared(along) + squared(across));
        const float offShadow = distanceFromShadow(m_pixels[pixel]);
        for (const float value : {luma, along, across, 1.5F * std::sqrt(distance),
                                  1.5F * leastAlpha(pixel), 2 * offShadow / (offShadow + 12) - 1})
            *out++ = toFixed(value);
    }
    std::ranges::copy(m_traits, out);
    if (hasFullChroma())
        std::ranges::transform(alphasByFarthestColor(cell), features.end() - cellPixels,
                               [](float alpha) { return toFixed(3 * alpha - 1.5F); });
    // A guess takes the place of the distance, and its trust that of the traits of compression.
    for (int index = 0; m_guesses && index < cellPixels; ++index) {
        const AlphaGuess guess = (*m_guesses)[inside(pixelOf(cell, index))];
        features[6 * index + 3] = qint16(2 * guess.alpha - 255);
        features[featureCount - cellPixels + index] = qint16(2 * guess.trust - 128);
    }
}

EdgeView::Survey EdgeView::surveyNoisy() const {
    const QSize size = cells();
    Mask differs(size);
    Mask nearKey(size);
    Mask hasKeyLuma(size);
    QImage chromaDistances = newImage(size, QImage::Format_Grayscale8);
    const Rows<uchar> distances(chromaDistances);
    // Against a gray key, luma is all there is to go by.
    const float lumaWeight = squared(24 / (10 + 0.1F * m_saturation));
    const float nearChroma = squared(0.6F * m_saturation + 24);
    parallelRows(size, [&](int y) {
        for (int x = 0; x < size.width(); ++x) {
            float farthest = 0;
            float nearestLuma = 255;
            float nearestChroma = 1e6F;
            for (int index = 0; index < cellPixels; ++index) {
                const Ycc color = colorAt(inside(pixelOf({x, y}, index)));
                const float luma = std::abs(color.luma - m_key.luma);
                const float chroma = squared(color.chroma - m_key.chroma);
                farthest = std::max(farthest, squared(luma) * lumaWeight + chroma);
                nearestLuma = std::min(nearestLuma, luma);
                nearestChroma = std::min(nearestChroma, chroma);
            }
            differs.set(x, y, farthest > squared(24));
            nearKey.set(x, y, nearestLuma < 55 && nearestChroma < nearChroma);
            hasKeyLuma.set(x, y, nearestLuma < 30);
            distances[y][x] = toByte(std::sqrt(nearestChroma));
        }
    });
    // A gap too thin to own a chroma sample has the key's luma, and a pull toward its hue.
    parallelRows(size, [&](int y) {
        const uchar* above = distances[std::max(0, y - 1)];
        const uchar* below = distances[std::min(size.height() - 1, y + 1)];
        hasKeyLuma.forEachPixel(y, [&](int x) {
            const int around = above[x] + below[x] + distances[y][std::max(0, x - 1)] +
                               distances[y][std::min(size.width() - 1, x + 1)];
            if (float(around) / 4 - float(distances[y][x]) > 0.07F * m_saturation + 3)
                nearKey.set(x, y);
        });
    });
    const Mask maybeArt = differs.grown();
    const Mask doubts = maybeArt & nearKey.grown(2);
    return {doubts, maybeArt.without(doubts)};
}

Mask EdgeView::doubtsAround(const Mask& background) const {
    constexpr int deepestShadow = 8;
    const Mask maybeArt = cellsWith(~background, cells()).grown();
    const Mask near = cellsWith(background, cells()).grown(2);
    const Mask beyond = near.grown(deepestShadow - 2).without(near);
    Mask faint(cells());
    parallelRows(cells(), [&](int y) {
        beyond.forEachPixel(y, [&](int x) {
            const QPoint pixel = pixelOf({x, y}, 0);
            const float least = leastAlpha(pixel);
            faint.set(x, y,
                      (m_guesses && (*m_guesses)[pixel].alpha < 255) || least < 0.25F ||
                          (least < 0.85F && distanceFromShadow(m_pixels[pixel]) < 2));
        });
    });
    return maybeArt & (near | faint.grown());
}

} // namespace spritemask
