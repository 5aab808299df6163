#pragma once

#include <spritemask/key/edges/mixture.h>

namespace spritemask {

/// As unmixFlatRim(), for a picture with grain or compression noise.
Mask unmixNoisyRim(const Mixture& mixture, const Mask& art, const Mask& open, const Rows<QRgb>& out,
                   const Progress& progress);

} // namespace spritemask
