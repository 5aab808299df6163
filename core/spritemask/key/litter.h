#pragma once

#include <spritemask/key/background.h>

namespace spritemask {

/// Adds to `clear` what lies on a painted background without being art: grid lines, faint stains,
/// and specks far from any figure. No stain is more than `faintest` from the plate.
void clearLitter(Background& background, const QImage& image, int faintest);

} // namespace spritemask
