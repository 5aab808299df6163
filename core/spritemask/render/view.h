#pragma once

#include <spritemask/image/cut_out.h>

#include <optional>

// Pixels for the screen: what a view shows of a sprite, and how it is enlarged.
namespace spritemask {

enum class ResultKind { Mask, Blacked, CutOut };

/// Every step-th pixel of an area of a sprite's result, in straight ARGB32.
QImage renderResult(const CutOut& cutOut, ResultKind kind, const QRect& area, int step);

/// Every step-th pixel of an area around a frame's pivot, which may reach past its art.
QImage renderFrame(const FinishedFrame& frame, const QRect& area, int step);

/// Every step-th pixel of an area of a 32-bit image.
QImage sampleImage(const QImage& image, const QRect& area, int step);

/// Paints the set pixels of `marks` on such a sample. With a step, a mark anywhere in the pixels
/// that a sample stands for counts, so that none is hidden by zooming out.
void paintMarks(QImage& sample, const Mask& marks, const QRect& area, int step, QRgb color);

/// What shows through transparent pixels: a color, or else a checkerboard.
using Backdrop = std::optional<QRgb>;

struct Enlargement {
    /// Screen pixels per sample.
    int scale = 1;
    Backdrop backdrop = {};
    bool hasGrid = false;
    /// Where the first sample lies in the enlarged picture, so that partial repaints line up.
    QPoint offset = {};
    int checkerSize = 8;
};

/// An opaque picture with exactly scale × scale pixels for each sample.
QImage enlarge(QImage samples, const Enlargement& how);

} // namespace spritemask
