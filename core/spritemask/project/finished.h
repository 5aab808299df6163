#pragma once

#include <spritemask/project/project.h>

namespace spritemask {

/// A sprite as the preview, the scene and every format take it.
struct FinishedSprite {
    /// The whole picture. Frames whose size has changed lie on it in equal cells.
    CutOut whole;
    /// One for each of its frames.
    QList<FinishedFrame> frames = {};
    /// The canvas that holds them all, around their common pivot.
    QRect cell = {};
    /// The size of the blocks that became pixels.
    double pixelSize = 1;
    QStringList notes = {};
};

/// Gives each frame its own pixels and its pivot, and then its true pixels, size and colors. What
/// a frame has outside the picture is left off.
Result<FinishedSprite> finishSprite(const CutOut& cutOut, const QList<Frame>& frames,
                                    const Sizing& sizing, const Progress& progress = {});

/// Where a frame lies, with its pivot as the origin. A cell is the union of such rectangles.
QRect extentOf(const FinishedFrame& frame);
/// Cut down to its art, or to one pixel if it has none.
FinishedFrame withoutMargin(const FinishedFrame& frame);
/// The frame on a canvas of the cell's size.
CutOut inCell(const FinishedFrame& frame, const QRect& cell);
/// How frames come to face the other way.
enum class Turn {
    AboutPivot,
    /// Frames without pivots stay where they are, but for their nudges.
    InPlace,
    /// A fitted cell keeps its size.
    InCell
};
Turn turnOf(const QList<Frame>& frames, const Sizing& sizing);
QRect mirrored(QRect extent, Turn turn);
FinishedFrame mirrored(const FinishedFrame& frame, Turn turn);
/// Whether they were aligned, as against keeping the artist's placing.
bool havePivots(const QList<Frame>& frames);

} // namespace spritemask
