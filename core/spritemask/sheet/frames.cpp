#include <spritemask/sheet/frames.h>

#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/sheet/rows.h>

namespace spritemask {
namespace {

Mask regionWithout(const Mask& foreign) {
    return foreign.bounds(foreign.rect()).isNull() ? Mask() : ~foreign;
}

/// The figure with those of the `fringe` pixels that hang on it, which are then taken.
Piece withFringe(const Piece& figure, Mask& fringe) {
    const QRect around =
        padded(figure.bounds, 2 + longerSide(figure.bounds.size()) / 8) & fringe.rect();
    if (fringe.bounds(around).isNull())
        return figure;
    Mask own(around.size());
    figure.paint(own, true, around.topLeft());
    const Mask attached = connectedTo(fringe.cropped(around), own.grown());
    Piece whole = Piece::of(own | attached, own.rect()).translated(around.topLeft());
    whole.paint(fringe, false);
    return whole;
}

} // namespace

QList<Frame> framesOfFigures(const SheetArt& art, const Pieces& figures) {
    Mask fringe = art.fringe;
    QList<Frame> frames;
    for (const Piece& figure : figures) {
        const Piece whole = withFringe(figure, fringe);
        Mask foreign = art.visible.cropped(whole.bounds);
        whole.paint(foreign, false, whole.bounds.topLeft());
        frames << Frame{.rect = whole.bounds, .region = regionWithout(foreign)};
    }
    return frames;
}

QList<Frame> framesOfCells(const SheetArt& art, const QList<QRect>& cells, const Mask& unwanted) {
    const Mask foreign = unwanted | art.dust;
    QList<Frame> frames;
    for (const QRect& cell : cells)
        frames << Frame{.rect = cell, .region = regionWithout(foreign.cropped(cell))};
    return frames;
}

QList<Frame> inReadingOrder(const QList<Frame>& frames) {
    QList<Frame> sorted;
    int number = 0;
    for (const Row& row : rowsOf(rectsOf(frames))) {
        for (const int index : row) {
            sorted << frames[index];
            sorted.last().row = number;
        }
        ++number;
    }
    return sorted;
}

Mask ownPixelsOf(const Mask& art, const Frame& frame) {
    const Mask inside = art.cropped(frame.rect);
    return frame.region.size() == inside.size() ? inside & frame.region : inside;
}

Piece pieceOf(const Mask& art, const Frame& frame) {
    if (frame.rect.isEmpty() || !art.rect().contains(frame.rect))
        return Piece::of(art, frame.rect);
    const Mask own = ownPixelsOf(art, frame);
    return Piece::of(own, own.rect()).translated(frame.rect.topLeft());
}

} // namespace spritemask
