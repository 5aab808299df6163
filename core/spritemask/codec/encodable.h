#pragma once

#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

namespace spritemask {

/// An image of any format as straight ARGB32 if it has alpha, and as RGB32 if not. Throws for an
/// empty one.
inline QImage encodable(const QImage& image) {
    requireNotEmpty(image.width(), image.height());
    // Qt takes the padding of its deep opaque formats for alpha, unless they pass through 24 bits.
    const bool isPadded = !image.hasAlphaChannel() && image.depth() > 32;
    QImage pixels = (isPadded ? image.convertToFormat(QImage::Format_RGB888) : image)
                        .convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                                 : QImage::Format_RGB32);
    if (pixels.isNull())
        throw std::bad_alloc();
    return pixels;
}

/// The palette of an Indexed8 image, with an entry for each index in use. Past its end they are
/// black, as on reading.
inline QList<QRgb> fullPaletteOf(const QImage& indexed) {
    QList<QRgb> palette = indexed.colorTable();
    const Rows<const uchar> indices(indexed);
    for (int y = 0; y < indexed.height(); ++y)
        palette.resize(std::max<qsizetype>(palette.size(), std::ranges::max(indices.span(y)) + 1),
                       black);
    return palette;
}

} // namespace spritemask
