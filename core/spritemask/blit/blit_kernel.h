#pragma once

#include <spritemask/image/mask.h>
#include <spritemask/image/pixels.h>

// Private to blit.cpp.
namespace spritemask {

struct Target {
    Rows<QRgb> rows;
    int width;
    bool hasStraightAlpha;
};

/// A part of a cut-out that lies wholly on the target, at (x, y).
struct Patch {
    const QRgb* pixels;
    const Mask::Word* bits;
    int pixelStride;
    int bitStride;
    int firstBit;
    int x, y, width, height;
};

/// A band of this many rows stays in the level 2 cache while everything on it is drawn, and one
/// word has a bit for each.
constexpr int bandRows = Mask::wordBits;

/// Copies the visible pixels of opaque patches, in order.
void copyPatches(const Target& target, std::span<const Patch> patches);

/// The same result for patches in the band that starts at row `top`. It goes from the last to the
/// first and writes each pixel once, which pays when they lie a few deep.
void copyTopmost(const Target& target, std::span<const Patch> patches, int top);

/// Blends the visible pixels of a patch by their alpha.
void blendPatch(const Target& target, const Patch& patch);

} // namespace spritemask
