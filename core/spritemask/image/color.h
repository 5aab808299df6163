#pragma once

#include <QRgb>
#include <QString>

#include <optional>

namespace spritemask {

/// Reads #RRGGBB, RRGGBB, #RGB, 0xRRGGBB, "R,G,B", rgb(R,G,B), a CSS name, or Delphi's $00BBGGRR
/// and clFuchsia. The result is opaque.
std::optional<QRgb> parseColor(const QString& text);

/// "#RRGGBB".
QString colorName(QRgb color);

} // namespace spritemask
