#pragma once

#include <spritemask/key/background.h>
#include <spritemask/key/cells.h>

namespace spritemask {

/// The color, plate and grain of the background around one of the picture's common colors.
Background fitPlate(const QImage& image, const Cells& cells, QRgb common);

/// Whether a pixel is the background's, with some slack for its discolored rim.
bool isOnPlate(const QImage& image, const Background& background, QPoint pixel);
int percentOnBorder(const QImage& image, const Background& background);

/// The pixels that are within the grain of the plate.
Mask pixelsOnPlate(const QImage& image, const Background& background);

} // namespace spritemask
