#pragma once

#include <QPainter>

namespace spritemask::ui {

/// The pixels around one, enlarged, with its color in words; beside `anchor`, on whichever side
/// the painter's widget has room.
void paintLoupe(QPainter& painter, QPoint anchor, const QImage& image, QPoint pixel);

/// All the places where that may be.
QRect loupeReach(QPoint anchor);

} // namespace spritemask::ui
