#pragma once

#include <spritemask/image/source_image.h>

namespace spritemask {

/// The picture with its transparency taken from a mask, in which either black or white is the art
/// and gray is partial alpha. A mask of one frame's size serves every frame of an animation.
/// Throws an Error if the sizes differ, or if the mask is a picture in color.
SourceImage withMask(const SourceImage& picture, const SourceImage& mask);

/// As withMask, for a picture whose right (Qt::Horizontal) or lower half is its mask.
SourceImage withMaskInHalf(const SourceImage& picture, Qt::Orientation direction);

/// The file in the picture's folder that is named like its mask, has its size and looks like a
/// mask. Empty if there is none. No file is read unless such a name is there.
QString maskBeside(const QString& picturePath);

} // namespace spritemask
