#include <spritemask/key/lossy_edges.h>

#include <spritemask/key/coverage_model.h>
#include <spritemask/key/tiles.h>

namespace spritemask {
namespace {

using coverage::Cell;
using coverage::Pixel;

constexpr int rounds = 4;

class TileCleaner {
public:
    TileCleaner(const LossySamples& samples, Ycc key, const QRect& area)
        : m_samples(samples), m_model(samples, key), m_area(area),
          m_cellArea(cellAt(area.topLeft()), cellAt(area.bottomRight())), m_pixels(area, 2),
          m_cells(m_cellArea, 2), m_neighbors(m_pixels.neighbors()) {
        load(key);
        findDoubts();
        sumCells();
        for (int round = 0; round < rounds; ++round) {
            estimateArt();
            refine();
            // Sweeping both ways keeps edges from drifting.
            std::ranges::reverse(m_doubts);
        }
        estimateArt();
    }

    void write(const QRect& own, bool keepsPartialAlpha, const Rows<QRgb>& colors, Mask& visible) {
        m_pixels.forEach(own, [&](const Pixel& pixel, int x, int y) {
            const bool isPartial = keepsPartialAlpha && pixel.opaqueChance < 0.5F;
            if (isPartial ? pixel.coverage < 0.1F : pixel.artChance < 0.5F)
                return visible.set(x, y, false);
            if (!pixel.isInDoubt || !nearsBackground(pixel))
                return;
            const float alpha = float(qAlpha(colors[y][x])) * (isPartial ? pixel.coverage : 1);
            colors[y][x] = withAlpha(m_model.artColor(pixel, cellOf(pixel), m_cells.stride()),
                                     std::max<int>(1, toByte(alpha)));
        });
    }

private:
    QPoint cellAt(QPoint pixel) const {
        // A cell is 1 or 2 pixels on a side.
        pixel += m_samples.overhang;
        return {pixel.x() >> (m_samples.cell.width() - 1),
                pixel.y() >> (m_samples.cell.height() - 1)};
    }
    Cell& cellOf(const Pixel& pixel) { return m_firstCell[pixel.cell]; }
    QPoint inside(int x, int y) const {
        return {std::clamp(x, m_area.left(), m_area.right()),
                std::clamp(y, m_area.top(), m_area.bottom())};
    }

    /// The rim repeats the edge pixels, as an encoder pads a cell that sticks out of the picture.
    void load(Ycc key) {
        const Rows<const uchar> luma(m_samples.luma);
        const Rows<const uchar> blue(m_samples.blue);
        const Rows<const uchar> red(m_samples.red);
        m_cells.forEach(m_cellArea, [&](Cell& cell, int x, int y) {
            cell.chroma = Chroma(float(blue[y][x] - 128), float(red[y][x] - 128)) - key.chroma;
        });
        m_firstCell = &m_cells.at(m_cellArea.left(), m_cellArea.top());
        m_pixels.forAll([&](Pixel& pixel, int x, int y) {
            const QPoint cell = cellAt(inside(x, y)) - m_cellArea.topLeft();
            pixel.cell = cell.y() * m_cells.stride() + cell.x();
            pixel.luma = float(luma[inside(x, y)]) - key.luma;
        });
        m_pixels.forEach(m_area, [&](Pixel& pixel, int, int) {
            pixel.coverage = pixel.artChance = pixel.opaqueChance =
                m_model.firstGuess(pixel, cellOf(pixel), m_neighbors);
        });
        m_pixels.forAll([&](Pixel& pixel, int x, int y) {
            if (inside(x, y) != QPoint(x, y))
                pixel = m_pixels.at(inside(x, y).x(), inside(x, y).y());
        });
    }

    /// Where nothing near is plainly art, or nothing near may be background, there is no doubt.
    void findDoubts() {
        Mask maybeArt(m_area.size());
        Mask maybeClear(m_area.size());
        m_pixels.forEach(m_area, [&](const Pixel& pixel, int x, int y) {
            if (pixel.coverage > 0.48F)
                maybeArt.set(x - m_area.left(), y - m_area.top());
            if (pixel.coverage < 1 - 0.0028F)
                maybeClear.set(x - m_area.left(), y - m_area.top());
        });
        const Mask doubts = maybeArt.grown() & maybeClear.grown();
        m_pixels.forEach(m_area, [&](Pixel& pixel, int x, int y) {
            pixel.isInDoubt = doubts.test(x - m_area.left(), y - m_area.top());
            if (!pixel.isInDoubt) {
                pixel.coverage = pixel.artChance = pixel.opaqueChance =
                    pixel.coverage > 0.5F ? 1 : 0;
                return;
            }
            pixel.variance = pixel.coverage * (1 - pixel.coverage);
            for (const int offset : m_neighbors)
                pixel.chroma += cellOf((&pixel)[offset]).chroma / 8;
            m_doubts.push_back(&pixel);
            if (!std::exchange(cellOf(pixel).isInDoubt, true))
                m_cellsInDoubt.push_back(&cellOf(pixel));
        });
    }

    void sumCells() {
        const QSize cell = m_samples.cell;
        const QPoint first =
            QPoint(m_cellArea.left() * cell.width(), m_cellArea.top() * cell.height()) -
            m_samples.overhang;
        m_pixels.forEach(
            {first, QSize(m_cellArea.width() * cell.width(), m_cellArea.height() * cell.height())},
            [&](const Pixel& pixel, int, int) {
                cellOf(pixel).coverage += pixel.coverage * m_model.share();
                cellOf(pixel).variance += pixel.variance;
            });
    }

    void estimateArt() {
        for (Cell* cell : m_cellsInDoubt)
            if (cell->coverage > 0.005F)
                m_model.estimateArt(*cell, m_cells.stride());
    }

    /// Sure of itself, and among neighbors that all agree.
    bool isSettled(const Pixel& pixel) const {
        return pixel.variance < 0.002F &&
               std::ranges::all_of(
                   m_neighbors,
                   [&](int offset) {
                       return std::abs((&pixel)[offset].coverage - pixel.coverage) < 0.04F;
                   });
    }

    void refine() {
        float partials = 0;
        float edgeLength = 0;
        for (Pixel* const pixel : m_doubts) {
            if (isSettled(*pixel))
                continue;
            Cell& cell = cellOf(*pixel);
            const coverage::Levels chance = m_model.chances(*pixel, cell, m_neighbors, m_softness);
            float mean = 0;
            float meanSquare = 0;
            pixel->artChance = 0;
            for (int i = 0; i < coverage::levelCount; ++i) {
                mean += chance[i] * coverage::levels[i];
                meanSquare += chance[i] * squared(coverage::levels[i]);
                pixel->artChance += coverage::levels[i] > 0.5F ? chance[i] : 0;
            }
            const float variance = meanSquare - squared(mean);
            cell.coverage += (mean - std::exchange(pixel->coverage, mean)) * m_model.share();
            cell.variance += variance - std::exchange(pixel->variance, variance);
            pixel->opaqueChance = chance.back();
            partials += 1 - chance.front() - chance.back();
            edgeLength += std::abs(mean - pixel[1].coverage) +
                          std::abs(mean - pixel[m_pixels.stride()].coverage);
        }
        // Pixel art has no partly covered pixels, and knowing that settles many doubts.
        const float share = (partials + 1) / (edgeLength + 4) / 0.6F;
        m_softness = 1.0F * share * squared(share) / (1 + share * squared(share));
    }

    bool nearsBackground(const Pixel& pixel) const {
        return std::ranges::any_of(m_neighbors, [&](int offset) {
            return (&pixel)[offset].artChance < 0.5F || (&pixel)[2 * offset].artChance < 0.5F;
        });
    }

    const LossySamples& m_samples;
    coverage::Model m_model;
    QRect m_area;
    QRect m_cellArea;
    TileGrid<Pixel> m_pixels;
    TileGrid<Cell> m_cells;
    coverage::Neighbors m_neighbors;
    Cell* m_firstCell = nullptr;
    std::vector<Pixel*> m_doubts;
    std::vector<Cell*> m_cellsInDoubt;
    float m_softness = 0.2F;
};

} // namespace

void cleanLossyEdges(CutOut& cutOut, const LossySamples& samples, QRgb key, bool keepsPartialAlpha,
                     const Progress& progress) {
    makeWritable(cutOut.pixels);
    const Rows<QRgb> colors(cutOut.pixels);
    cutOut.visible.detach();
    cutOut.hasPartialAlpha |= keepsPartialAlpha;
    constexpr int margin = 4;
    forEachTile(
        cutOut.size(), margin,
        [&](const Tile& tile) {
            TileCleaner(samples, Ycc::fromRgb(key), tile.area)
                .write(tile.own, keepsPartialAlpha, colors, cutOut.visible);
        },
        progress);
}

} // namespace spritemask
