#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

#include <span>
#include <vector>

namespace spritemask {

/// The borders of a picture's blocks, in its pixels: one more than there are blocks on each axis.
struct BlockLines {
    std::vector<double> x;
    std::vector<double> y;
    /// A block that the picture cuts short goes by its own part. Otherwise the rest counts as
    /// clear.
    bool areClipped = true;
};

/// The median of each channel, of one color or more. It is opaque.
QRgb medianColor(std::span<const QRgb> colors);

/// Each block gets the color of the pixel that is most typical of its middle, so no color is new.
/// The mask is hard.
CutOut sampleBlocks(const CutOut& art, const BlockLines& lines, const Progress& progress);

/// How many blocks are not of one color in their middle. They must be two pixels wide or more.
qint64 countUnevenBlocks(const CutOut& art, const BlockLines& lines);

} // namespace spritemask
