#pragma once

#include <spritemask/image/cut_out.h>
#include <spritemask/image/progress.h>

namespace spritemask {

/// Hides the background of a picture with compression noise, and takes the key's tint out of the
/// art's edge. Only pixels within two of the background, or partial ones that reach it, change.
void cleanLossyEdges(CutOut& cutOut, const SourceImage& source, QRgb key, bool keepsPartialAlpha,
                     const Progress& progress);

} // namespace spritemask
