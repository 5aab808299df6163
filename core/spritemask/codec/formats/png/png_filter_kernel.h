#pragma once

#include <QtGlobal>

#include <span>

// Private to the PNG encoder.
namespace spritemask {

/// Numbered as in the file.
enum class PngFilter : quint8 { None, Sub, Up, Paeth = 4 };

/// Writes the filter's number and then the row as its difference from the filter's prediction.
/// Both rows must be preceded by `pixelBytes` zeros, and followed by `pngRowSlack` bytes, as must
/// `out`.
void filterRow(PngFilter filter, std::span<const uchar> row, const uchar* above, int pixelBytes,
               uchar* out);

constexpr int pngRowSlack = 64;

} // namespace spritemask
