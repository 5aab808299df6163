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

    /// What lies in the target's rows [top, bottom).
    Patch rows(int top, int bottom) const {
        Patch part = *this;
        part.y = std::max(y, top);
        part.height = std::min(y + height, bottom) - part.y;
        part.pixels += qsizetype(part.y - y) * pixelStride;
        part.bits += qsizetype(part.y - y) * bitStride;
        return part;
    }
};

/// The pixels of a band that nothing has been drawn on yet.
struct Coverage {
    Mask open;
    int top;
};

/// Copies the visible pixels of opaque patches. With a coverage, the patches come topmost first
/// and each pixel is written once.
void copyPatches(const Target& target, std::span<const Patch> patches, Coverage* coverage);

/// Blends the visible pixels of a patch by their alpha.
void blendPatch(const Target& target, const Patch& patch);

} // namespace spritemask
