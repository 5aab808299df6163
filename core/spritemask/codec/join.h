#pragma once

#include <spritemask/image/source_image.h>

namespace spritemask {

/// Several files' pictures as one source, whose frames are those pictures at their own sizes and
/// without timing. An animated file among them brings each of its frames, with their timing.
/// Indices are kept if all have one palette, and the result is lossy if any is. One picture comes
/// back as it is. Throws an Error past the limits.
SourceImage joinPictures(const QList<SourceImage>& pictures);

} // namespace spritemask
