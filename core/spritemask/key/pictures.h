#pragma once

#include <spritemask/image/source_image.h>

namespace spritemask {

/// One of a source's frames as a source of its own. It shares the pixels.
SourceImage pictureOf(const SourceImage& source, const Frame& frame);

} // namespace spritemask
