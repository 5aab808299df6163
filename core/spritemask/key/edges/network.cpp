// Each layer looks one cell further, so a band of rows is worked out with a margin that shrinks to
// none. The result is the same wherever the bands meet. tests/training makes the weights.
#include <spritemask/key/edges/network.h>

#include <spritemask/base/parallel.h>
#include <spritemask/image/pixels.h>

#include <limits>

namespace spritemask {
namespace {

constexpr int layerCount = 8;
constexpr std::array<Layer, layerCount> anyRim{
#include <any_rim.inc>
};
constexpr std::array<Layer, layerCount> hardRim{
#include <hard_rim.inc>
};

/// The cells of some rows in reading order. Each has a place for its values, from 1 on; place 0
/// stays zero, and stands for all other cells.
class CellList {
public:
    CellList(const Mask& mask, int top, int bottom) : m_top(top) {
        for (int y = top; y < bottom; ++y) {
            m_rowStarts.push_back(cells.size());
            if (y >= 0 && y < mask.height())
                mask.forEachPixel(y, [&](int x) { add({x, y}); });
        }
        m_rowStarts.push_back(cells.size());
    }

    std::span<const Taps> rows(int top, int bottom) const {
        return {m_taps.data() + m_rowStarts[top - m_top],
                m_taps.data() + m_rowStarts[bottom - m_top]};
    }

    std::vector<QPoint> cells{QPoint(-2, -2)};

private:
    enum Tap { Above, Left, Own, Right, Below };

    void add(QPoint cell) {
        const auto place = qint32(cells.size());
        cells.push_back(cell);
        m_taps.push_back({0, 0, place, 0, 0});
        const auto link = [&](qint32 earlier, QPoint step, Tap back, Tap forth) {
            if (cells[earlier] + step != cell)
                return;
            m_taps[place][back] = earlier;
            m_taps[earlier][forth] = place;
        };
        while (std::pair(cells[m_above].y() + 1, cells[m_above].x()) <
               std::pair(cell.y(), cell.x()))
            ++m_above;
        link(m_above, {0, 1}, Above, Below);
        link(place - 1, {1, 0}, Left, Right);
    }

    int m_top;
    qint32 m_above = 0;
    std::vector<std::size_t> m_rowStarts;
    std::vector<Taps> m_taps{Taps{}};
};

} // namespace

void runNetwork(Network network, const Mask& cells, const std::function<Channels(QPoint)>& describe,
                const std::function<void(QPoint, const Channels&)>& visit,
                const Progress& progress) {
    constexpr int bandHeight = 96;
    const auto& layers = network == Network::HardRim ? hardRim : anyRim;
    const auto runBand = [&](int band) {
        const int top = band * bandHeight;
        const int bottom = top + bandHeight;
        const CellList list(cells, top - layerCount, bottom + layerCount);
        std::vector<Channels> values(list.cells.size());
        std::vector<Channels> results(values.size());
        std::transform(list.cells.begin() + 1, list.cells.end(), values.begin() + 1, describe);
        for (int depth = 0; depth < layerCount; ++depth) {
            progress.silent().report(0, 0);
            const int margin = layerCount - 1 - depth;
            convolve(layers[depth], list.rows(top - margin, bottom + margin), values.data(),
                     margin > 0 ? qint16(0) : std::numeric_limits<qint16>::min(), results.data());
            std::swap(values, results);
        }
        for (const Taps& taps : list.rows(top, bottom))
            visit(list.cells[taps[ownTap]], values[taps[ownTap]]);
    };
    parallelFor(divideUp(cells.height(), bandHeight), runBand, progress);
}

} // namespace spritemask
