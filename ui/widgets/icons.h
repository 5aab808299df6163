#pragma once

#include <QIcon>

namespace spritemask::ui {

/// One of resources/icons, drawn at any size in the palette's text color.
QIcon icon(const QString& name);

/// A patch of color.
QIcon swatch(QRgb color);

} // namespace spritemask::ui
