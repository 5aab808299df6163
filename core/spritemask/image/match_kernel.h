#pragma once

#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>

namespace spritemask {

/// Private to match.cpp. Sets each bit of rows [top, bottom) to whether the pixel's being in one
/// of the ranges equals `inside`.
void matchRows(const Rows<const QRgb>& pixels, int top, int bottom,
               std::span<const ColorRange> ranges, bool inside, Mask& matches);

} // namespace spritemask
