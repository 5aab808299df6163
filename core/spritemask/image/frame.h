#pragma once

#include <spritemask/image/mask.h>

#include <QRect>
#include <QString>

namespace spritemask {

/// One picture of a sheet.
struct Frame {
    QRect rect;
    /// Empty for a frame that goes by its number.
    QString name = {};
    /// How long an animated file showed it; 0 if it had no timing.
    int milliseconds = 0;
    /// The point that stays in place from frame to frame, from the rect's top-left corner. Frames
    /// that all have it at that corner keep the artist's placing.
    QPoint pivot = {};
    /// Its row on the sheet, from 0.
    int row = 0;
    /// Of the rect's size, and unset where a neighbor's art reaches in. Empty if none does.
    Mask region = {};
    /// How far the user has moved it from where its pivot puts it.
    QPoint nudge = {};

    bool operator==(const Frame&) const = default;
};

} // namespace spritemask
