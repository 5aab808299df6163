#pragma once

#include <spritemask/base/progress.h>

#include <QImage>

namespace spritemask {

/// A lossless WebP file, made strip by strip on all cores. libwebp's encoder needs three more
/// copies of the picture, uses one core and cannot be stopped. Private to webp_encoder.cpp.
QByteArray encodeWebpInStrips(const QImage& image, const Progress& progress);

} // namespace spritemask
