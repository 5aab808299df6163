#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/image/match.h>

namespace spritemask {

/// Splits the pixels that were anti-aliased against a key into alpha and the art's own color.
/// Without partial alpha, those under half become hidden and the rest opaque.
///
/// Only alpha is estimated. The color follows from it, so that the result over the key is the
/// source again. A pixel changes only if mixed pixels link it to the background.
void unmixEdges(CutOut& cutOut, const SourceImage& source, ColorRange background, QRgb key,
                bool keepsPartialAlpha, const Progress& progress);

} // namespace spritemask
