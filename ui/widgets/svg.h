#pragma once

#include <QColor>
#include <QPainter>

namespace spritemask::ui {

/// Draws the part of SVG that the icons use, so that the editor needs only Qt's base module: path,
/// rect and circle, in groups, with plain fills and strokes. False if the drawing holds anything
/// else.
bool drawSvg(QPainter& painter, const QRectF& target, const QByteArray& svg, QColor currentColor);

} // namespace spritemask::ui
