#pragma once

#include <spritemask/key/edges/mixture.h>

namespace spritemask {

/// Gives alpha and the art's own color to the pixels of `art` that are blended with `open`, the
/// part where the background shows. Returns the pixels that it wrote. For a lossless picture on a
/// flat key: laid over that key again, they give the picture back.
Mask unmixFlatRim(const Mixture& mixture, const Mask& art, const Mask& open, const Rows<QRgb>& out,
                  const Progress& progress);

} // namespace spritemask
