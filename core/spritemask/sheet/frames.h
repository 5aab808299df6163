#pragma once

#include <spritemask/sheet/art.h>
#include <spritemask/sheet/piece.h>

// From what was found to frames that hold only their own pixels. Private to this folder.
namespace spritemask {

/// A tight frame for each figure.
QList<Frame> framesOfFigures(const SheetArt& art, const Pieces& figures);

/// A frame for each rectangle, without the `unwanted` pixels and without dust too faint to see.
QList<Frame> framesOfCells(const SheetArt& art, const QList<QRect>& cells, const Mask& unwanted);

/// Sorts the frames into rows, and numbers these.
QList<Frame> inReadingOrder(const QList<Frame>& frames);

/// A frame's own pixels, in its own coordinates.
Mask ownPixelsOf(const Mask& art, const Frame& frame);
/// The same on the sheet.
Piece pieceOf(const Mask& art, const Frame& frame);

} // namespace spritemask
