#pragma once

#include <spritemask/base/parallel.h>
#include <spritemask/image/mask.h>
#include <spritemask/image/pixels.h>

#include <vector>

// Edge work looks only a few pixels around, so it runs tile by tile: on all cores, in little
// memory, and not at all where there is no edge.
namespace spritemask {

struct Tile {
    /// The pixels that this tile decides.
    QRect own;
    /// With the margin that it reads, inside the picture.
    QRect area;
};

template <typename Task>
void forEachTile(QSize size, int margin, const Task& task, const Progress& progress) {
    // A whole number of mask words, so that tiles never write to the same one.
    constexpr int side = 2 * Mask::wordBits;
    const QRect picture({}, size);
    const int columns = divideUp(size.width(), side);
    parallelFor(
        columns * divideUp(size.height(), side),
        [&](int index) {
            const QRect own =
                QRect(index % columns * side, index / columns * side, side, side) & picture;
            task(Tile{own, own.adjusted(-margin, -margin, margin, margin) & picture});
        },
        progress);
}

/// Values for a rectangle and a rim around it, so that neighbors can be reached without checks.
template <typename T>
class TileGrid {
public:
    TileGrid(const QRect& area, int rim)
        : m_outer(area.adjusted(-rim, -rim, rim, rim)),
          m_values(std::size_t(areaOf(m_outer.size()))) {}

    int stride() const { return m_outer.width(); }
    T& at(int x, int y) { return m_values[(y - m_outer.top()) * stride() + x - m_outer.left()]; }

    /// Calls visit(value, x, y) for a rectangle.
    template <typename Visit>
    void forEach(const QRect& area, const Visit& visit) {
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x)
                visit(at(x, y), x, y);
    }
    template <typename Visit>
    void forAll(const Visit& visit) {
        forEach(m_outer, visit);
    }

    /// The offsets of the eight neighbors; each even one is followed by its opposite.
    std::array<int, 8> neighbors() const {
        const int down = stride();
        return {-1, 1, -down, down, -down - 1, down + 1, -down + 1, down - 1};
    }

private:
    QRect m_outer;
    std::vector<T> m_values;
};

} // namespace spritemask
