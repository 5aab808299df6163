#pragma once

#include <spritemask/sheet/slicing.h>

#include <vector>

namespace spritemask {

/// Columns and rows of cells. Private to this folder.
struct Grid {
    struct Span {
        int start = 0;
        int size = 0;
    };
    using Spans = std::vector<Span>;

    Spans columns;
    Spans rows;

    const Spans& along(Qt::Orientation direction) const {
        return direction == Qt::Horizontal ? columns : rows;
    }
    /// In reading order. Fails if there are more than maxFrames.
    QList<QRect> cells() const;

    /// The whole cells of a Slicing::Method::Grid. Fails if there are none.
    static Grid given(const Slicing& slicing, QSize sheet);
};

Grid::Spans steadySpans(int start, int size, int pitch, int count);

/// Cells that share a length evenly, and so may differ by a pixel. Their edges are rounded down
/// after adding `bias`.
Grid::Spans evenSpans(int length, int count, int margin = 0, int spacing = 0, double bias = 0.5);

/// The least grid that has all of these among its cells, if there is one.
std::optional<Slicing> gridThrough(const QList<QRect>& cells);

/// Fails if there are more than maxFrames.
void checkFrameCount(qint64 count);

} // namespace spritemask
