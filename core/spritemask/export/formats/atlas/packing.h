#pragma once

#include <spritemask/codec/limits.h>

#include <QList>
#include <QPoint>
#include <QSize>

namespace spritemask {

struct Packing {
    QSize size{0, 0};
    /// In the order of the sizes given.
    QList<QPoint> positions;
};

struct PageLimits {
    int longestSide = maxSide;
    bool isPowerOfTwo = false;
};

/// Packs rectangles, unrotated and `padding` apart, into small and roughly square pages. Each page
/// takes the next of them in order, so that frames that play together mostly stay together. None
/// may be longer than a page.
QList<Packing> pack(const QList<QSize>& sizes, int padding, PageLimits limits = {});

} // namespace spritemask
