#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

namespace spritemask {

/// Hides the background of a picture with compression noise, and takes the key's tint out of the
/// art's edge. Beyond two pixels inside the mask, nothing changes.
void cleanLossyEdges(CutOut& cutOut, const SourceImage& source, QRgb key, bool keepsPartialAlpha,
                     const Progress& progress);

} // namespace spritemask
