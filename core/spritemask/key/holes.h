#pragma once

#include <spritemask/key/background.h>

#include <functional>

namespace spritemask {

struct Region;

/// For a background in a color that art has too, such as white: moves from `clear` to `kept` what
/// the art encloses, unless it is a gap. `isAlike` says whether a hole has the background's look.
void keepArtsOwn(Background& background, const QImage& image,
                 const std::function<bool(const Region&)>& isAlike);

/// Whether a hole has the plate's very color, and ends at an edge rather than fading out.
bool showsPlate(const Region& hole, const Background& background, const QImage& image);

} // namespace spritemask
