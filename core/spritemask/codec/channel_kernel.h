#pragma once

#include <QRgb>

#include <span>

// Channel shuffles, private to the codecs.
namespace spritemask {

/// Blue, green, red bytes to opaque ARGB32.
void expandBgr(const uchar* in, std::span<QRgb> out);

enum class ByteOrder { Bgr, Rgb, Rgba };

/// ARGB32 to bytes in the given order.
void packChannels(std::span<const QRgb> in, ByteOrder order, uchar* out);

} // namespace spritemask
