#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/mask.h>

#include <QImage>

namespace spritemask {

/// The cells, all of one size, of the grid that the art lies on; in reading order and without the
/// empty ones. A lone picture is one cell.
QList<QRect> findGrid(const Mask& art, const QImage& pixels, const Progress& progress);

} // namespace spritemask
