#pragma once

#include <spritemask/codec/limits.h>

#include <QImage>

namespace spritemask {

/// An image of any format as straight ARGB32 if it has alpha, and as RGB32 if not. Throws for an
/// empty one.
inline QImage encodable(const QImage& image) {
    requireNotEmpty(image.width(), image.height());
    QImage pixels = image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                                  : QImage::Format_RGB32);
    if (pixels.isNull())
        throw std::bad_alloc();
    return pixels;
}

} // namespace spritemask
