#pragma once

#include <QtGlobal>

#include <span>

// Private to the PNG encoder.
namespace spritemask {

/// Numbered as in the file.
enum class PngFilter : quint8 { None, Sub, Up, Average, Paeth };

/// Writes a row as its difference from the filter's prediction. Both rows must be preceded by
/// `pixelBytes` zeros.
void filterRow(PngFilter filter, std::span<const uchar> row, const uchar* above, int pixelBytes,
               uchar* out);

} // namespace spritemask
