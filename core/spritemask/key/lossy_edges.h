#pragma once

#include <spritemask/image/cut_out.h>
#include <spritemask/image/progress.h>

namespace spritemask {

/// Hides the background of a lossy picture and takes the key's tint out of the art's edge.
///
/// Compression keeps luma for every pixel but chroma only for cells of up to four. So chroma says
/// how much of a cell is art, and luma says which of its pixels are. Each pixel's coverage is
/// estimated from both, from the art around it and from its neighbors' coverage, in a few rounds.
void cleanLossyEdges(CutOut& cutOut, const LossySamples& samples, QRgb key, bool keepsPartialAlpha,
                     const Progress& progress);

} // namespace spritemask
