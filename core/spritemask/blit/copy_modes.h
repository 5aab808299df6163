#pragma once

#include <spritemask/blit/draw_mode.h>

#include <span>

namespace spritemask {

/// Applies a copy mode to one row. GDI knows no alpha, so the result is opaque.
void applyCopyMode(DrawMode mode, QRgb brush, const QRgb* source, std::span<QRgb> destination);

} // namespace spritemask
