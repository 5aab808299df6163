#pragma once

#include <spritemask/image/cut_out.h>
#include <spritemask/image/match.h>
#include <spritemask/image/progress.h>

namespace spritemask {

/// Splits the pixels that were anti-aliased against a key into alpha and the art's own color.
/// Without partial alpha, those under half become hidden and the rest opaque.
///
/// A mixed pixel lies on the line from the key to the art's color. Each color nearby, and gray and
/// black, is tried as that line's end; the alphas they imply are weighed by how well they fit.
/// Only pixels next to the background, on a steady ramp up from it, or in a blurred shadow can
/// change.
void unmixEdges(CutOut& cutOut, const SourceImage& source, ColorRange background, QRgb key,
                bool keepsPartialAlpha, const Progress& progress);

} // namespace spritemask
