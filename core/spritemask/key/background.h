#pragma once

#include <spritemask/image/mask.h>

#include <QImage>

namespace spritemask {

/// What lies behind the art: all that finding a background tells matting.
struct Background {
    /// Its typical color.
    QRgb color = 0;
    /// The clean plate: its color without the grain, under the art too. Null if that is `color`
    /// everywhere. Each pixel stands for a square of 1 << plateShift pixels of the picture.
    QImage plate = {};
    int plateShift = 0;
    /// How far its pixels stray from the plate, in the measure of a tolerance. 0 if exactly flat.
    int grain = 0;
    /// The pixels that are taken for it.
    Mask clear = {};
    /// Pixels in its color that are art all the same, such as eyes. Matting leaves them opaque.
    Mask kept = {};

    QRgb at(int x, int y) const {
        return plate.isNull() ? color
                              : reinterpret_cast<const QRgb*>(
                                    plate.constScanLine(y >> plateShift))[x >> plateShift];
    }
};

} // namespace spritemask
