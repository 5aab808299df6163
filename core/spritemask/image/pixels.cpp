#include <spritemask/image/pixels.h>

#include <spritemask/base/parallel.h>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace spritemask {
namespace {

/// Faulting in 4 KiB pages takes longer than decoding a large BMP into them.
void preferHugePages([[maybe_unused]] uchar* memory, [[maybe_unused]] qsizetype size) {
#ifdef Q_OS_LINUX
    constexpr qsizetype hugePage = 2 << 20;
    if (size < 2 * hugePage)
        return;
    const qsizetype skipped = hugePage - qsizetype(quintptr(memory) % hugePage);
    madvise(memory + skipped, std::size_t((size - skipped) / hugePage * hugePage), MADV_HUGEPAGE);
#endif
}

} // namespace

QImage newImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull() && !size.isEmpty())
        throw std::bad_alloc();
    preferHugePages(image.bits(), image.sizeInBytes());
    return image;
}

QByteArray newBytes(qsizetype size) {
    QByteArray bytes(size, Qt::Uninitialized);
    preferHugePages(reinterpret_cast<uchar*>(bytes.data()), size);
    return bytes;
}

QImage viewOf(const QImage& image, const QRect& area) {
    if (area == image.rect())
        return image;
    return {reinterpret_cast<const uchar*>(&Rows<const QRgb>(image)[area.topLeft()]),
            area.width(),
            area.height(),
            image.bytesPerLine(),
            image.format(),
            [](void* whole) { delete static_cast<QImage*>(whole); },
            new QImage(image)};
}

void makeWritable(QImage& image) {
    if (image.isDetached())
        return;
    QImage copy = newImage(image.size(), image.format());
    const Rows<const QRgb> from(image);
    const Rows<QRgb> to(copy);
    parallelRows(image.size(), [&](int y) { std::ranges::copy(from.span(y), to[y]); });
    image = std::move(copy);
}

} // namespace spritemask
