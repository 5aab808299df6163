#pragma once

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

    bool operator==(const Frame&) const = default;
};

} // namespace spritemask
