#pragma once

#include <spritemask/image/cut_out.h>

#include <vector>

namespace spritemask {

/// A sheet's pixels, by how much they say about its frames. Private to this folder.
struct SheetArt {
    /// Pixels close to one of the `backgrounds` are noise.
    static SheetArt of(const CutOut& sheet, const QList<QRgb>& backgrounds = {});

    QImage pixels;
    Mask visible;
    /// What is visible, less noise and alpha too faint to see.
    Mask all;
    /// Without glows and shadows too.
    Mask solid;
    /// What `all` lacks, and is a figure's if it hangs on one.
    Mask fringe;
    /// Alpha too faint to see that is no part of a glow.
    Mask dust;
};

/// A color as the source has it, and whether the key or the source's alpha hides it.
struct Paint {
    QRgb color = 0;
    bool isHidden = false;

    auto operator<=>(const Paint&) const = default;
};

Paint paintAt(const CutOut& sheet, QPoint point);

struct PaintCount {
    Paint paint;
    int count = 0;
};

/// The commonest first.
std::vector<PaintCount> counted(std::vector<Paint> paints);

/// Some thousands of pixels from all over the sheet.
std::vector<Paint> samplesOf(const CutOut& sheet);

/// Whether the background is exactly one or two colors, as a paint program leaves it and as an
/// image model or a JPEG never does.
bool hasFlatBackground(const CutOut& sheet);

} // namespace spritemask
