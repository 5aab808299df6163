#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/mask.h>

#include <algorithm>
#include <functional>
#include <vector>

// What the search for frames works with. Private to this folder.
namespace spritemask {

/// Some of a picture's pixels: an island, or a figure made of several.
struct Piece {
    struct Run {
        int y;
        int begin;
        int end;
    };

    /// From the top down, unless pieces were added.
    std::vector<Run> runs;
    QRect bounds;
    qint64 area = 0;

    /// The set pixels in an area.
    static Piece of(const Mask& mask, const QRect& area);

    void add(const Run& run);
    void add(const Piece& other);
    Piece translated(QPoint offset) const;
    /// Writes `value` to its pixels in a mask whose top-left corner lies at `origin`.
    void paint(Mask& mask, bool value, QPoint origin = {}) const;
    /// How many pixels it has in each column of its bounds, or in each row for Qt::Vertical.
    std::vector<int> profile(Qt::Orientation direction) const;
};

using Pieces = std::vector<Piece>;

/// Pixels that touch, if only at a corner, are one island. The largest comes first.
Pieces islandsOf(const Mask& mask, const Progress& progress);
void sortLargestFirst(Pieces& pieces);
QList<QRect> boundsOf(const Pieces& pieces);
qint64 areaOf(const Pieces& pieces);
void paint(const Pieces& pieces, Mask& mask, bool value);
/// Sets as much of a rectangle as lies in the mask.
void fill(Mask& mask, const QRect& rect);

/// Moves the pieces that pass the test out of the list.
template <typename Test>
Pieces takeIf(Pieces& pieces, const Test& test) {
    const auto taken = std::ranges::stable_partition(pieces, std::not_fn(test));
    Pieces result(std::make_move_iterator(taken.begin()), std::make_move_iterator(taken.end()));
    pieces.erase(taken.begin(), taken.end());
    return result;
}

inline int startOf(const QRect& rect, Qt::Orientation direction) {
    return direction == Qt::Horizontal ? rect.left() : rect.top();
}
inline int lengthOf(QSize size, Qt::Orientation direction) {
    return direction == Qt::Horizontal ? size.width() : size.height();
}
inline Qt::Orientation crosswise(Qt::Orientation direction) {
    return direction == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal;
}
/// The point at a position along a direction, and at another across it.
inline QPoint pointAt(Qt::Orientation direction, int along, int across) {
    return direction == Qt::Horizontal ? QPoint(along, across) : QPoint(across, along);
}
inline int longerSide(QSize size) {
    return std::max(size.width(), size.height());
}
inline QRect padded(const QRect& rect, int margin) {
    return rect.adjusted(-margin, -margin, margin, margin);
}
/// How many columns, or rows for Qt::Vertical, two rectangles share. Below 0 it is their gap.
inline int overlapOf(const QRect& a, const QRect& b, Qt::Orientation direction) {
    return direction == Qt::Horizontal
               ? std::min(a.right(), b.right()) - std::max(a.left(), b.left()) + 1
               : std::min(a.bottom(), b.bottom()) - std::max(a.top(), b.top()) + 1;
}
inline int gapBetween(const QRect& a, const QRect& b) {
    return std::max({0, -overlapOf(a, b, Qt::Horizontal), -overlapOf(a, b, Qt::Vertical)});
}
/// Whether neither amount is more than `factor` times the other.
inline bool areAlike(double a, double b, double factor) {
    return a <= b * factor && b <= a * factor;
}

/// What measure(item) gives for each item.
template <typename Items, typename Measure>
auto measuresOf(const Items& items, const Measure& measure) {
    std::vector<std::decay_t<decltype(std::invoke(measure, *items.begin()))>> values(items.size());
    std::ranges::transform(items, values.begin(), measure);
    return values;
}

/// The lower one of an even number; 0 of none.
template <typename T>
T medianOf(std::vector<T> values) {
    if (values.empty())
        return {};
    const auto middle = values.begin() + std::ptrdiff_t(values.size() - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace spritemask
