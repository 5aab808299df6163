#pragma once

#include <QList>
#include <QPoint>
#include <QSize>

namespace spritemask {

struct Packing {
    QSize size{0, 0};
    /// In the order of the sizes given.
    QList<QPoint> positions;
};

/// Packs rectangles, unrotated and `padding` apart, into a small and roughly square area.
Packing pack(const QList<QSize>& sizes, int padding);

} // namespace spritemask
