#pragma once

#include <spritemask/image/mask.h>

#include <QImage>

// Sheets whose frames lie in boxes of one color, on a sheet or between lines of another. `sheet`
// and `fill` are the pixels that have those colors.
namespace spritemask {

struct BoxFills {
    /// The commonest first. 0 stands for transparent.
    QList<QRgb> colors;
    /// How much of all that is not the sheet lies in boxes of these colors.
    int percent = 0;
};

/// What fills the boxes around the art, if the sheet parts the picture into such. Colors that
/// differ by no more than `slack` are one.
BoxFills findBoxFills(const QImage& image, const Mask& sheet, int slack);

/// The sheet's pixels without those in the boxes, which are art.
Mask aroundBoxes(const Mask& sheet, const Mask& fill);

} // namespace spritemask
