#include <spritemask/codec/limits.h>

#include <spritemask/base/fail.h>
#include <spritemask/image/pixels.h>

namespace spritemask {

void requireNotEmpty(qint64 width, qint64 height) {
    if (width <= 0 || height <= 0)
        fail(Text::tr("the picture is %1×%2 pixels, which is empty"), width, height);
}

QSize checkedSize(qint64 width, qint64 height) {
    requireNotEmpty(width, height);
    if (width > maxSide || height > maxSide || width * height > maxPixels)
        refuse(Text::tr(
                   "the picture is %1×%2 pixels; the limit is %3 on a side and %4 million in all"),
               width, height, maxSide, maxPixels / 1'000'000);
    return {int(width), int(height)};
}

int checkedFrameCount(qint64 count) {
    if (count > maxPictures)
        refuse(Text::tr("it has more than %1 frames, which is the limit"), maxPictures);
    return int(count);
}

void requirePlausible(QSize size, qsizetype bytes) {
    constexpr qint64 alwaysAllowed = 1 << 24;
    constexpr qint64 pixelsPerByte = 4096;
    if (areaOf(size) > alwaysAllowed && areaOf(size) / pixelsPerByte > bytes)
        fail(Text::tr("the file is damaged: %1 bytes cannot hold %2 pixels"), bytes, size);
}

} // namespace spritemask
