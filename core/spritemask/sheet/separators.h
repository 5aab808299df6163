#pragma once

#include <spritemask/sheet/axis.h>

#include <optional>

namespace spritemask {

/// The cells between evenly spaced lines of one color that run right across the art, if there are
/// such lines: upright ones for Qt::Horizontal. Private to find_grid.cpp.
std::optional<Axis> cellsBetweenLines(const Mask& art, const QImage& pixels,
                                      Qt::Orientation direction);

} // namespace spritemask
