#pragma once

#include <spritemask/image/mask.h>
#include <spritemask/image/source_image.h>

namespace spritemask {

/// Takes the mottle out of a lossy file's edge: each of its pixels keeps its luma, and gets the
/// mean chroma of the art nearby that resembles it. `pixels` must be writable.
void evenOutChroma(QImage& pixels, const Mask& edge, const Mask& art, const LossySamples& file);

} // namespace spritemask
