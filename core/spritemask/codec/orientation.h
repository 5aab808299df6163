#pragma once

#include <spritemask/image/source_image.h>

#include <QImageIOHandler>

namespace spritemask {

/// Mirrors and turns a picture together with its indices and samples.
void turn(SourceImage& source, QImageIOHandler::Transformations how);

} // namespace spritemask
