#include <spritemask/key/edges/edge_network.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/edges/edge_network_kernel.h>

#include <limits>

namespace spritemask {
namespace {

constexpr int layerCount = 8;
using Layers = std::array<Layer, layerCount>;

// The build turns the files in core/networks into lists of numbers.
constexpr Layers smooth{
#include <smooth.inc>
};
constexpr Layers smoothFullChroma{
#include <smooth_full_chroma.inc>
};
constexpr Layers hard{
#include <hard.inc>
};
constexpr Layers hardFullChroma{
#include <hard_full_chroma.inc>
};
constexpr Layers lossless{
#include <lossless.inc>
};

const Layers& layersOf(EdgeNetwork network) {
    switch (network) {
    case EdgeNetwork::Smooth: return smooth;
    case EdgeNetwork::SmoothFullChroma: return smoothFullChroma;
    case EdgeNetwork::Hard: return hard;
    case EdgeNetwork::HardFullChroma: return hardFullChroma;
    case EdgeNetwork::Lossless: return lossless;
    }
    Q_UNREACHABLE();
}

/// Each layer looks one cell further, so a tile is worked out with a margin that shrinks to none.
/// The result is the same wherever the tiles meet.
class TileJudge {
public:
    TileJudge(const Layers& layers, const EdgeView& view, const Mask& doubts)
        : m_layers(layers), m_view(view), m_doubts(doubts) {}

    void judge(const QRect& tile, const std::function<void(QPoint, const Verdict&)>& visit) {
        listCells(tile);
        m_values.resize(m_cells.size() + 1);
        m_results.resize(m_values.size());
        for (std::size_t i = 0; i < m_cells.size(); ++i)
            m_view.describe(m_cells[i], m_values[i + 1]);
        for (int depth = 0; depth < layerCount; ++depth) {
            const int margin = layerCount - 1 - depth;
            convolve(m_layers[depth], std::span(m_taps).first(m_cellsWithin[margin]),
                     m_values.data(), margin > 0 ? qint16(0) : std::numeric_limits<qint16>::min(),
                     m_results.data());
            std::swap(m_values, m_results);
        }
        for (std::size_t i = 0; i < m_cellsWithin[0]; ++i)
            for (int index = 0; index < EdgeView::cellPixels; ++index)
                if (const QPoint pixel = m_view.pixelOf(m_cells[i], index); m_view.has(pixel))
                    visit(pixel, verdictOf(m_values[i + 1], index));
    }

private:
    static Verdict verdictOf(const Channels& cell, int index) {
        Verdict verdict{};
        for (std::size_t part = 0; part < verdict.size(); ++part)
            verdict[part] = float(cell[part * EdgeView::cellPixels + index]) / EdgeView::unit;
        return verdict;
    }

    /// From the tile outward, ring by ring. Place 0 stays zero, and stands for all other cells.
    void listCells(const QRect& tile) {
        const QRect area = tile + QMargins(1, 1, 1, 1) * layerCount;
        m_places.assign(std::size_t(areaOf(area.size())), 0);
        const auto placeOf = [&](QPoint cell) -> qint32& {
            return m_places[(cell.y() - area.top()) * area.width() + cell.x() - area.left()];
        };
        m_cells.clear();
        const auto add = [&](QRect part) {
            part &= m_doubts.rect();
            const int end = part.right() + 1;
            for (int y = part.top(); y <= part.bottom(); ++y)
                for (int x = part.left(); (x = m_doubts.find(y, x, end, true)) < end; ++x) {
                    m_cells.emplace_back(x, y);
                    placeOf({x, y}) = qint32(m_cells.size());
                }
        };
        add(tile);
        m_cellsWithin[0] = m_cells.size();
        for (int margin = 1; margin <= layerCount; ++margin) {
            const QRect ring = tile + QMargins(1, 1, 1, 1) * margin;
            add({ring.left(), ring.top(), ring.width(), 1});
            add({ring.left(), ring.bottom(), ring.width(), 1});
            add({ring.left(), ring.top() + 1, 1, ring.height() - 2});
            add({ring.right(), ring.top() + 1, 1, ring.height() - 2});
            m_cellsWithin[margin] = m_cells.size();
        }
        m_taps.resize(m_cellsWithin[layerCount - 1]);
        for (std::size_t i = 0; i < m_taps.size(); ++i)
            for (int tap = 0; tap < tapCount; ++tap)
                m_taps[i][tap] = placeOf(m_cells[i] + QPoint(tap % 3 - 1, tap / 3 - 1));
    }

    const Layers& m_layers;
    const EdgeView& m_view;
    const Mask& m_doubts;
    std::vector<QPoint> m_cells;
    std::array<std::size_t, layerCount + 1> m_cellsWithin{};
    std::vector<qint32> m_places;
    std::vector<Taps> m_taps;
    std::vector<Channels> m_values;
    std::vector<Channels> m_results;
};

} // namespace

void judgeEdges(EdgeNetwork network, const EdgeView& view, const Mask& doubts,
                const std::function<void(QPoint, const Verdict&)>& visit,
                const Progress& progress) {
    constexpr QSize tileSize(256, 64);
    parallelFor(
        divideUp(doubts.height(), tileSize.height()),
        [&](int band) {
            TileJudge judge(layersOf(network), view, doubts);
            for (int x = 0; x < doubts.width(); x += tileSize.width()) {
                progress.silent().report(0, 0);
                const QRect tile({x, band * tileSize.height()}, tileSize);
                if (const QRect used = doubts.bounds(tile & doubts.rect()); !used.isNull())
                    judge.judge(used, visit);
            }
        },
        progress);
}

} // namespace spritemask
