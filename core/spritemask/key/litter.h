#pragma once

#include <spritemask/key/background.h>

namespace spritemask {

/// Adds to `clear` what lies on a painted background without being art: grid lines, frames, faint
/// stains, and specks far from any figure. No stain is more than `faintest` from the plate.
void clearLitter(Background& background, const QImage& image, int faintest);

/// Compression leaves faint ripples beside the art, stronger than the grain. Adds to `clear` those
/// that have clear pixels on both sides, which the faint end of a glow has not.
void clearRinging(Background& background, const QImage& image, int faintest);

} // namespace spritemask
