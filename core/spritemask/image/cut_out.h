#pragma once

#include <spritemask/image/mask.h>
#include <spritemask/image/source_image.h>

namespace spritemask {

struct Flip {
    bool horizontal = false;
    bool vertical = false;

    bool any() const { return horizontal || vertical; }
    bool operator==(const Flip&) const = default;
};

/// A picture with its background taken out. With exact edges it shares the source's pixels, so
/// making one costs no more than its mask.
struct CutOut {
    /// Straight ARGB32. Only the visible pixels count.
    QImage pixels;
    /// Set where alpha is above 0.
    Mask visible;
    /// False promises that every visible pixel is opaque.
    bool hasPartialAlpha = false;

    /// The source with its own transparency and no key.
    static CutOut unkeyed(const SourceImage& source);

    QSize size() const { return visible.size(); }
    QRect rect() const { return visible.rect(); }

    /// The 1-bit mask: set where alpha is 128 or more.
    Mask mask() const;
    /// The mask's pixels in their own color, and `background` elsewhere. On black, this is the
    /// blacked image.
    QImage onColor(QRgb background) const;
    /// The mask as a picture: black art on white.
    QImage maskImage() const;
    /// Straight ARGB32 with no key left in it: transparent pixels next to the art take its color,
    /// so texture filtering shows no fringe, and all others are 0.
    QImage toImage() const;
    /// What the transparent pixels away from the art hold. Smeared, they repeat the color on their
    /// left, which compresses better than a change to zero.
    enum class Hidden { Zero, Smeared };
    /// Writes one row of toImage().
    void copyRow(int y, QRgb* out, Hidden hidden = Hidden::Zero) const;

    CutOut cropped(const QRect& area) const;
    /// A frame's own pixels. It shares the whole picture's, so it costs no more than its mask.
    CutOut of(const Frame& frame) const;
    /// Every step-th pixel of an area, after flipping it, starting at `first` within it.
    CutOut sampled(const QRect& area, int step, Flip flip = {}, QPoint first = {}) const;
};

/// A frame as it is shown and exported: its own pixels, and the point that stays in place.
struct FinishedFrame {
    CutOut art;
    /// From the art's top-left corner.
    QPoint pivot = {};
};

/// A mask as a picture in two colors.
QImage paintMask(const Mask& mask, QRgb set, QRgb unset);

} // namespace spritemask
