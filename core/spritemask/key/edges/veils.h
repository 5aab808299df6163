#pragma once

#include <spritemask/key/edges/mixture.h>

namespace spritemask {

/// Finds the wide translucent parts of `art`: glows, smoke and shadows. Writes their alpha and own
/// color, and returns them.
Mask unmixVeils(const Mixture& mixture, const Mask& art, const Mask& clear, const Rows<QRgb>& out,
                const Progress& progress);

/// Does the same for the smooth part of `art` around a pixel, however it is joined to the
/// background.
Mask unmixPane(const Mixture& mixture, const Mask& art, QPoint seed, const Rows<QRgb>& out);

} // namespace spritemask
