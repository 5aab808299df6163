#pragma once

#include <spritemask/image/source_image.h>

#include <QImageIOHandler>

namespace spritemask {

/// Mirrors and turns a picture together with its indices and samples.
void turn(SourceImage& source, QImageIOHandler::Transformations how);

/// What sets a picture upright, from the number in TIFF's and Exif's orientation tag.
QImageIOHandler::Transformations turnOfOrientation(int orientation);
/// The same, from Exif data that starts at its TIFF header. No turn if that is damaged.
QImageIOHandler::Transformations turnOfExif(QByteArrayView exif);

} // namespace spritemask
