#pragma once

#include <spritemask/image/frame.h>

#include <vector>

namespace spritemask {

/// Indices of rectangles, from left to right.
using Row = std::vector<int>;

/// The rows that rectangles stand in, from the top down. A jump stays in the row that it left.
std::vector<Row> rowsOf(const QList<QRect>& rects);

QList<QRect> rectsOf(const QList<Frame>& frames);

} // namespace spritemask
