#include <spritemask/project/finished.h>

#include <spritemask/codec/limits.h>
#include <spritemask/image/paste.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

FinishedFrame ownPixels(const CutOut& cutOut, Frame frame) {
    frame.rect &= cutOut.rect();
    return {frame.rect.isEmpty() ? blankCutOut({1, 1}) : cutOut.of(frame),
            frame.pivot - frame.nudge};
}

/// In the rows that they had on the sheet.
CutOut laidOut(const FinishedSprite& sprite, const QList<Frame>& frames) {
    QList<QPoint> places{{0, 0}};
    int columns = 1;
    for (qsizetype i = 1; i < frames.size(); ++i) {
        const QPoint last = places.last();
        const bool isFull = qint64(last.x() + 2) * sprite.cell.width() > maxSide;
        places << (frames[i].row != frames[i - 1].row || isFull ? QPoint(0, last.y() + 1)
                                                                : last + QPoint(1, 0));
        columns = std::max(columns, places.last().x() + 1);
    }
    const QSize cell = sprite.cell.size();
    CutOut sheet = blankCutOut(
        checkedSize(qint64(columns) * cell.width(), qint64(places.last().y() + 1) * cell.height()));
    for (qsizetype i = 0; i < frames.size(); ++i)
        paste(sheet,
              QPoint(places[i].x() * cell.width(), places[i].y() * cell.height()) -
                  sprite.frames[i].pivot - sprite.cell.topLeft(),
              sprite.frames[i].art);
    return sheet;
}

} // namespace

Result<FinishedSprite> finishSprite(const CutOut& cutOut, const QList<Frame>& frames,
                                    const Sizing& sizing, const Progress& progress) {
    return attempt([&] {
        FinishedSprite sprite{cutOut};
        for (const Frame& frame : frames)
            sprite.frames << ownPixels(cutOut, frame);
        const auto sized = [&](const QList<FinishedFrame>& own) {
            const SizedFrames result = *resizeFrames(own, sizing, progress);
            sprite.pixelSize = result.pixelSize;
            sprite.notes = result.notes;
            return result.frames;
        };
        const bool changesSize = sizing.pixelSize || sizing.scale != 1 || !sizing.fit.isEmpty();
        if (sizing != Sizing() && (frames.isEmpty() || !changesSize)) {
            // Colors alone: the frames are cut from the recolored picture, and so share its
            // palette.
            sprite.whole = sized({{cutOut}}).first().art;
            for (qsizetype i = 0; i < frames.size(); ++i)
                sprite.frames[i] = ownPixels(sprite.whole, frames[i]);
        } else if (changesSize) {
            sprite.frames = sized(sprite.frames);
        }
        for (const FinishedFrame& frame : std::as_const(sprite.frames))
            sprite.cell |= extentOf(frame);
        if (changesSize && !frames.isEmpty())
            sprite.whole = laidOut(sprite, frames);
        return sprite;
    });
}

QRect extentOf(const FinishedFrame& frame) {
    return {-frame.pivot, frame.art.size()};
}

FinishedFrame withoutMargin(const FinishedFrame& frame) {
    const QRect bounds = frame.art.visible.bounds(frame.art.rect());
    const QRect kept = bounds.isNull() ? QRect(0, 0, 1, 1) : bounds;
    return {frame.art.of({kept}), frame.pivot - kept.topLeft()};
}

CutOut inCell(const FinishedFrame& frame, const QRect& cell) {
    if (extentOf(frame) == cell)
        return frame.art;
    CutOut canvas = blankCutOut(checkedSize(cell.width(), cell.height()));
    paste(canvas, -frame.pivot - cell.topLeft(), frame.art);
    return canvas;
}

Turn turnOf(const QList<Frame>& frames, const Sizing& sizing) {
    if (!sizing.fit.isEmpty())
        return Turn::InCell;
    return havePivots(frames) ? Turn::AboutPivot : Turn::InPlace;
}

QRect mirrored(QRect extent, Turn turn) {
    if (turn != Turn::InCell)
        extent.moveLeft(-extent.left() - (turn == Turn::AboutPivot ? extent.width() : 0));
    return extent;
}

FinishedFrame mirrored(const FinishedFrame& frame, Turn turn) {
    return {frame.art.sampled(frame.art.rect(), 1, {.horizontal = true}),
            -mirrored(extentOf(frame), turn).topLeft()};
}

bool havePivots(const QList<Frame>& frames) {
    return std::ranges::any_of(frames, [](const Frame& frame) { return !frame.pivot.isNull(); });
}

} // namespace spritemask
