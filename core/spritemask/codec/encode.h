#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>

// Pictures to bytes, the same bytes on every run. Each throws an Error for what its format
// cannot hold, and for an empty picture. A QImage may have any format.
namespace spritemask {

/// RGB for an opaque format, RGBA for one with alpha, and the palette as it is for Indexed8.
QByteArray encodePng(const QImage& image, const Progress& progress = {});
/// As encodePng(cutOut.toImage()), without making that image. Above 1024×1024 the art and its rim
/// are the same, but it may get a palette, or other colors under the transparent pixels further
/// out.
QByteArray encodePng(const CutOut& cutOut, const Progress& progress = {});
/// 1-bit, with set pixels black.
QByteArray encodePng(const Mask& mask, const Progress& progress = {});

/// 24-bit for an opaque format; 32-bit with a V5 header for one with alpha.
QByteArray encodeBmp(const QImage& image);
/// As encodeBmp(cutOut.toImage()), without making that image.
QByteArray encodeBmp(const CutOut& cutOut);
/// 1-bit, palette black then white, with set pixels black.
QByteArray encodeBmp(const Mask& mask);
/// With set pixels black.
QByteArray encodePbm(const Mask& mask);
/// Lossless, hidden colors included.
QByteArray encodeWebp(const QImage& image, const Progress& progress = {});

/// A 32-bit icon with a true AND mask; a cursor if there is a hotspot.
QByteArray encodeIcon(const CutOut& cutOut, std::optional<QPoint> hotspot);
/// One icon in several sizes. The hotspot is on the first, and is scaled for the others.
QByteArray encodeIcon(const QList<CutOut>& sizes, std::optional<QPoint> hotspot);

enum class BitOrder { HighestFirst, LowestFirst };

/// The rows of a mask, top down, each padded with zeros to whole bytes.
QByteArray packRows(const Mask& mask, BitOrder order);

} // namespace spritemask
