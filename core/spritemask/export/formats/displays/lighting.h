#pragma once

#include <spritemask/image/cut_out.h>
#include <spritemask/project/target.h>

namespace spritemask {

/// The pixels of each frame that are lit on a 1-bit display. All frames share one threshold.
QList<Mask> litPixels(const QList<CutOut>& frames, const TargetOptions& options);

} // namespace spritemask
