#include <spritemask/key/pictures.h>

#include <spritemask/image/pixels.h>

namespace spritemask {

SourceImage pictureOf(const SourceImage& source, const Frame& frame) {
    SourceImage picture{viewOf(source.pixels, frame.rect)};
    if (!source.indices.isNull())
        picture.indices = source.indices.copy(frame.rect);
    if (source.transparency != Transparency::None)
        picture.transparency = transparencyOf(picture.pixels);
    if (source.lossy) {
        // The stored planes are those of a whole file.
        picture.lossy = source.lossy;
        picture.lossy->luma = picture.lossy->blue = picture.lossy->red = QImage();
    }
    return picture;
}

} // namespace spritemask
