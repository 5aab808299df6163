#pragma once

#include <QImage>

#include <vector>

namespace spritemask {

/// A picture in small squares. Their means show a background without its grain.
struct Cells {
    struct Cell {
        QRgb mean = 0;
        /// From the lowest value to the highest, in the channel where that is most.
        int spread = 0;
    };
    /// A cell with more spread than this holds an edge or a texture.
    static constexpr int roughest = 64;

    explicit Cells(const QImage& image);

    QPoint positionOf(std::size_t index) const {
        return {int(index) % size.width(), int(index) / size.width()};
    }

    /// A cell's side is 1 << shift pixels.
    int shift;
    QSize size;
    /// Row by row.
    std::vector<Cell> all;
};

/// A color that many smooth cells have, or nearly have.
struct CommonColor {
    QRgb color = 0;
    /// Of all cells.
    int percent = 0;
};

/// The few commonest, in order. They depend on the picture alone, so all colors near one of them
/// lead to the very same background.
std::vector<CommonColor> commonColors(const Cells& cells);

} // namespace spritemask
