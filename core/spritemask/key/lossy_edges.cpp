#include <spritemask/key/lossy_edges.h>

#include <spritemask/key/tiles.h>
#include <spritemask/key/ycc.h>

namespace spritemask {
namespace {

constexpr int rounds = 4;
constexpr int levelCount = 8;
/// The coverages that are weighed against each other.
using Levels = std::array<float, levelCount>;
constexpr Levels levels{0, 0.12F, 0.27F, 0.42F, 0.58F, 0.73F, 0.88F, 1};

/// Like a bell curve, but with tails that forgive an outlier.
float bell(float squaredDistance, float variance) {
    const float near = variance / (variance + squaredDistance / 7);
    return squared(squared(near));
}

/// Colors are kept as their difference from the key.
struct Pixel {
    float luma = 0;
    float coverage = 0;
    float variance = 0;
    float opaqueChance = 0;
    float artChance = 0;
    /// Its coverage times how much color its luma leaves room for: none for black or white.
    float tint = 0;
    int cell = 0;
    bool isOpen = false;
};

struct Cell {
    Chroma chroma;
    /// The mean coverage of its pixels, and the sum of their variances.
    float coverage = 0;
    float variance = 0;
    float tint = 0;
    /// The art's chroma for each unit of tint, as the cells around suggest it.
    Chroma hue;
    float hueVariance = 0;
    bool isOpen = false;
};

class TileCleaner {
public:
    TileCleaner(const LossySamples& samples, Ycc key, const QRect& area)
        : m_samples(samples), m_key(key), m_area(area),
          m_cellArea(cellOf(area.topLeft()), cellOf(area.bottomRight())), m_pixels(area, 2),
          m_cells(m_cellArea, 2), m_share(1 / float(areaOf(samples.cell))),
          m_lumaVariance(squared(0.15F * samples.lumaStep + 1.0F)),
          m_chromaVariance(squared(0.05F * samples.chromaStep + 3.0F)) {
        load();
        open();
        for (int round = 0; round < 5.0F && !m_open.empty(); ++round) {
            summarizeCells();
            refine(round % 2 == 1);
        }
        summarizeCells();
    }

    void write(const QRect& own, bool keepsPartialAlpha, const Rows<QRgb>& colors, Mask& visible) {
        m_pixels.forEach(own, [&](const Pixel& pixel, int x, int y) {
            const bool isPartial = keepsPartialAlpha && pixel.opaqueChance < 0.5F;
            if (isPartial ? pixel.coverage < 0.1F : pixel.artChance < 0.5F)
                return visible.set(x, y, false);
            if (!pixel.isOpen || !nearsBackground(pixel))
                return;
            const float alpha = float(qAlpha(colors[y][x])) * (isPartial ? pixel.coverage : 1);
            colors[y][x] = withAlpha(artColor(pixel), std::max<int>(1, toByte(alpha)));
        });
    }

private:
    QPoint cellOf(QPoint pixel) const {
        pixel += m_samples.overhang;
        return {pixel.x() / m_samples.cell.width(), pixel.y() / m_samples.cell.height()};
    }
    Cell& cellOf(const Pixel& pixel) { return m_firstCell[pixel.cell]; }

    void load() {
        const Rows<const uchar> luma(m_samples.luma);
        const Rows<const uchar> blue(m_samples.blue);
        const Rows<const uchar> red(m_samples.red);
        m_cells.forEach(m_cellArea, [&](Cell& cell, int x, int y) {
            cell.chroma = Chroma(float(blue[y][x] - 128), float(red[y][x] - 128)) - m_key.chroma;
        });
        m_firstCell = &m_cells.at(m_cellArea.left(), m_cellArea.top());
        m_pixels.forAll([&](Pixel& pixel, int x, int y) {
            const QPoint at(std::clamp(x, m_area.left(), m_area.right()),
                            std::clamp(y, m_area.top(), m_area.bottom()));
            const QPoint cell = cellOf(at) - m_cellArea.topLeft();
            pixel.cell = cell.y() * m_cells.stride() + cell.x();
            pixel.luma = float(luma[at]) - m_key.luma;
            const float distance =
                squared(pixel.luma) / (m_lumaVariance * 510.0F) +
                squared(cellOf(pixel).chroma) / (m_chromaVariance * 0.62F + 1500.0F);
            pixel.coverage = pixel.artChance =
                distance < 0.15F ? 0 : squared(distance) / (1 + squared(distance));
            pixel.opaqueChance = squared(pixel.coverage);
            pixel.variance = pixel.coverage * (1 - pixel.coverage);
            pixel.tint = tintOf(pixel, pixel.coverage);
        });
    }

    float tintOf(const Pixel& pixel, float coverage) const {
        const float room = std::min(coverage * m_key.luma + pixel.luma,
                                    coverage * (255 - m_key.luma) - pixel.luma);
        return std::clamp(room / 260.0F, 0.0F, coverage) + 0.2F * coverage;
    }

    /// The chroma that a cell has beyond that of gray art.
    Chroma colorIn(const Cell& cell) const { return cell.chroma + m_key.chroma * cell.coverage; }

    /// Picks the pixels that are in doubt. The rest are plainly background or plainly art.
    void open() {
        const auto neighbors = m_pixels.neighbors();
        m_pixels.forEach(m_area, [&](Pixel& pixel, int, int) {
            float least = pixel.coverage;
            float most = pixel.coverage;
            for (const int offset : neighbors) {
                least = std::min(
                    {least, (&pixel)[offset].coverage, (&pixel)[2 * offset].coverage + 0.8F});
                most = std::max(most, (&pixel)[offset].coverage);
            }
            pixel.isOpen = least < 1 - 0.013F && most > 0.06F;
        });
        m_pixels.forEach(m_area, [&](Pixel& pixel, int, int) {
            if (pixel.isOpen) {
                m_open.push_back(&pixel);
                cellOf(pixel).isOpen = true;
            } else {
                pixel.coverage = pixel.artChance = pixel.opaqueChance =
                    pixel.coverage > 0.5F ? 1 : 0;
                pixel.variance = 0;
                pixel.tint = tintOf(pixel, pixel.coverage);
            }
        });
    }

    void summarizeCells() {
        m_cells.forEach(m_cellArea, [](Cell& cell, int, int) {
            cell.coverage = cell.variance = cell.tint = 0;
        });
        // A cell that sticks out of the picture was padded with its edge pixels, as the rim is.
        const QPoint first = QPoint(m_cellArea.left() * m_samples.cell.width(),
                                    m_cellArea.top() * m_samples.cell.height()) -
                             m_samples.overhang;
        const QRect covered(first, QSize(m_cellArea.width() * m_samples.cell.width(),
                                         m_cellArea.height() * m_samples.cell.height()));
        m_pixels.forEach(covered, [&](const Pixel&, int x, int y) {
            const Pixel& pixel = m_pixels.at(std::clamp(x, m_area.left(), m_area.right()),
                                             std::clamp(y, m_area.top(), m_area.bottom()));
            Cell& cell = cellOf(pixel);
            cell.coverage += pixel.coverage * m_share;
            cell.variance += pixel.variance;
            cell.tint += pixel.tint * m_share;
        });
        m_cells.forEach(m_cellArea, [&](Cell& cell, int, int) {
            if (cell.isOpen)
                estimateArt(cell);
        });
    }

    /// A least-squares fit to the cells around, drawn toward gray where they say little.
    void estimateArt(Cell& cell) const {
        float weights = 0.02F;

        Chroma sum;
        float energy = 0;
        for (int dy = -2; dy <= 2; ++dy) {
            for (int dx = -2; dx <= 2; ++dx) {
                const Cell& other = (&cell)[dy * m_cells.stride() + dx];
                if (other.tint < 0.02F)
                    continue;
                const int distance = dx * dx + dy * dy;
                const float nearness = distance == 0   ? 0.1F
                                       : distance <= 2 ? 1 / float(distance)
                                                       : 2.6F / float(distance);
                const float weight = nearness * (1.6F + squared(other.coverage)) /
                                     (1 + 0.75F * other.variance * m_share);
                weights += weight * squared(other.tint);

                sum += colorIn(other) * (weight * other.tint);
                energy += weight * squared(colorIn(other));
            }
        }
        cell.hue = sum / weights;
        const float spread = std::max(0.0F, energy / weights - squared(cell.hue));
        cell.hueVariance = 0.05F * spread + 25.0F + 25.0F / weights + 0.01F * squared(cell.hue);
    }

    Levels lumaLikelihood(const Pixel& pixel, const std::array<int, 8>& neighbors) const {
        Levels likelihood{};
        Levels variance{};
        for (int i = 0; i < levelCount; ++i)
            variance[i] = m_lumaVariance + squared(levels[i]) * 12.0F;
        float weights = 2.0F;
        for (const int offset : neighbors) {
            const Pixel& other = (&pixel)[offset];
            const float weight = other.artChance * squared(other.coverage);
            if (weight < 0.05F)
                continue;
            const float art = other.luma / other.coverage;
            for (int i = 0; i < levelCount; ++i)
                likelihood[i] += weight * bell(squared(pixel.luma - levels[i] * art), variance[i]);
            weights += weight;
        }
        // The art may also have any luma at all, and black outlines are common.
        for (int i = 0; i < levelCount; ++i) {
            const float beyond = std::max({0.0F, -m_key.luma * levels[i] - pixel.luma,
                                           pixel.luma - (255 - m_key.luma) * levels[i]});
            const float any = bell(squared(beyond), m_lumaVariance) /
                              (2.5F * std::sqrt(m_lumaVariance) + 255 * levels[i]);
            const float outline =
                0.3F * bell(squared(pixel.luma + levels[i] * m_key.luma), variance[i]);
            likelihood[i] =
                ((likelihood[i] + outline) / (2.5F * std::sqrt(variance[i])) + 2.0F * any) /
                (weights + 0.3F);
        }
        return likelihood;
    }

    Levels chromaLikelihood(const Pixel& pixel, const Cell& cell) const {
        const float others = cell.coverage - pixel.coverage * m_share;
        const float otherTint = std::max(0.0F, cell.tint - pixel.tint * m_share);
        const float doubt = 0.2F * std::max(0.0F, cell.variance - pixel.variance) *
                            squared(m_share) * squared(m_key.chroma);
        Levels likelihood{};
        for (int i = 0; i < levelCount; ++i) {
            const float coverage = others + levels[i] * m_share;
            const float tint = otherTint + tintOf(pixel, levels[i]) * m_share;
            const float variance =
                m_chromaVariance + doubt + squared(tint) * cell.hueVariance + 1.2F * coverage;
            const float blue =
                cell.chroma.real() + coverage * m_key.chroma.real() - tint * cell.hue.real();
            const float red =
                cell.chroma.imag() + coverage * m_key.chroma.imag() - tint * cell.hue.imag();
            likelihood[i] = bell(squared(blue) + squared(red), variance) / variance;
        }
        return likelihood;
    }

    /// A pixel tends to carry on what lies on both sides of it, and is partly covered only on an
    /// edge.
    Levels shapePrior(const Pixel& pixel, const std::array<int, 8>& neighbors) const {
        Levels prior{};
        prior.fill(0.025F);
        float least = 1;
        float most = 0;
        float mean = 0;
        for (int pair = 0; pair < 8; pair += 2) {
            const float a = (&pixel)[neighbors[pair]].coverage;
            const float b = (&pixel)[neighbors[pair + 1]].coverage;
            least = std::min({least, a, b});
            most = std::max({most, a, b});
            const float weight = pair < 4 ? 1 : 1.0F;
            mean += (a + b) * weight / (4 + 4 * 1.0F);
            const float variance = 0.005F + 0.3F * squared(a - b);
            for (int i = 0; i < levelCount; ++i)
                prior[i] +=
                    weight * bell(squared(levels[i] - (a + b) / 2), variance) * 0.005F / variance;
        }
        const float partial =
            m_softness * (0.0025F + 0.05F * (1 - least) + squared(most - least) * (1 - least));
        const float clear = 2.0F * (0.15F + squared(1 - least));
        for (int i = 0; i < levelCount; ++i)
            prior[i] *= (i == 0                ? clear
                         : i == levelCount - 1 ? 1
                                               : partial) *
                        bell(squared(levels[i] - mean), 0.6F);
        return prior;
    }

    void refine(bool backward) {
        const auto neighbors = m_pixels.neighbors();
        float partials = 0;
        float edges = 0;
        for (std::size_t n = 0; n < m_open.size(); ++n) {
            Pixel& pixel = *m_open[backward ? m_open.size() - 1 - n : n];
            Cell& cell = cellOf(pixel);
            const Levels luma = lumaLikelihood(pixel, neighbors);
            const Levels chroma = chromaLikelihood(pixel, cell);
            Levels chance = shapePrior(pixel, neighbors);
            float total = 0;
            for (int i = 0; i < levelCount; ++i)
                total += chance[i] = chance[i] * luma[i] * chroma[i] * 1e12F + 1e-20F;

            float mean = 0;
            float meanSquare = 0;
            pixel.artChance = 0;
            for (int i = 0; i < levelCount; ++i) {
                chance[i] /= total;
                mean += chance[i] * levels[i];
                meanSquare += chance[i] * squared(levels[i]);
                pixel.artChance += levels[i] > 0.5F ? chance[i] : 0;
            }
            const float variance = meanSquare - squared(mean);
            cell.coverage += (mean - std::exchange(pixel.coverage, mean)) * m_share;
            cell.variance += variance - std::exchange(pixel.variance, variance);
            const float tint = tintOf(pixel, mean);
            cell.tint += (tint - std::exchange(pixel.tint, tint)) * m_share;
            pixel.opaqueChance = chance.back();
            partials += 1 - chance.front() - chance.back();
            edges += std::abs(mean - (&pixel)[1].coverage) +
                     std::abs(mean - (&pixel)[m_pixels.stride()].coverage);
        }
        // Pixel art has no partly covered pixels, and knowing that settles many doubts.
        const float share = (partials + 1) / (edges + 4);
        m_softness = std::min(1.0F, 2.0F * share * share * (0.3F + share));
    }

    bool nearsBackground(const Pixel& pixel) const {
        return std::ranges::any_of(m_pixels.neighbors(), [&](int offset) {
            return (&pixel)[offset].artChance < 0.5F || (&pixel)[2 * offset].artChance < 0.5F;
        });
    }

    QRgb artColor(const Pixel& pixel) {
        const Cell& cell = cellOf(pixel);
        const float trust = cell.tint * cell.hueVariance /
                            (4 * m_chromaVariance + squared(cell.tint) * cell.hueVariance);
        const Chroma hue = cell.hue + (colorIn(cell) - cell.hue * cell.tint) * trust;
        const float coverage = pixel.opaqueChance > 0.5F ? 1 : std::max(0.2F, pixel.coverage);
        return Ycc{m_key.luma + pixel.luma / coverage, hue * (tintOf(pixel, coverage) / coverage)}
            .toRgb();
    }

    const LossySamples& m_samples;
    Ycc m_key;
    QRect m_area;
    QRect m_cellArea;
    TileGrid<Pixel> m_pixels;
    TileGrid<Cell> m_cells;
    Cell* m_firstCell = nullptr;
    std::vector<Pixel*> m_open;
    /// A pixel's part of its cell.
    float m_share;
    float m_lumaVariance;
    float m_chromaVariance;
    /// The odds of each partial coverage on an edge, against none or full.
    float m_softness = 0.2F;
};

} // namespace

void cleanLossyEdges(CutOut& cutOut, const LossySamples& samples, QRgb key, bool keepsPartialAlpha,
                     const Progress& progress) {
    makeWritable(cutOut.pixels);
    const Rows<QRgb> colors(cutOut.pixels);
    cutOut.visible.detach();
    cutOut.hasPartialAlpha |= keepsPartialAlpha;
    constexpr int margin = 6;
    forEachTile(
        cutOut.size(), margin,
        [&](const Tile& tile) {
            TileCleaner(samples, Ycc::fromRgb(key), tile.area)
                .write(tile.own, keepsPartialAlpha, colors, cutOut.visible);
        },
        progress);
}

} // namespace spritemask
