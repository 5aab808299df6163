#pragma once

#include <QImage>

namespace spritemask::test {

/// A 32-bit image as a JPEG with one chroma sample for each `cell` of pixels, which Qt cannot
/// choose.
QByteArray jpegOf(const QImage& image, int quality, QSize cell);

} // namespace spritemask::test
