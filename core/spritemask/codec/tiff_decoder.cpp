#include <spritemask/codec/decoders.h>

#include <spritemask/codec/byte_reader.h>
#include <spritemask/codec/limits.h>

#include <QBuffer>
#include <QImageReader>

namespace spritemask {

SourceImage decodeTiff(QByteArrayView file, const Progress&) {
    if (!QImageReader::supportedImageFormats().contains("tiff"))
        refuse(Text::tr(
            "reading TIFF needs Qt's image format plugins; install them or save the file as PNG"));
    QByteArray bytes = QByteArray::fromRawData(file.data(), file.size());
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "tiff");
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (!size.isValid())
        failDamaged(Text::tr("its TIFF data is cut off or invalid"));
    requirePlausible(checkedSize(size.width(), size.height()), file.size());

    // Qt's limit is one for the whole process, so it is only ever raised, and only as far as ours.
    constexpr int deepestPixelBytes = 16;
    constexpr int limitMegabytes = int(maxPixels * deepestPixelBytes >> 20) + 1;
    if (QImageReader::allocationLimit() != 0 && QImageReader::allocationLimit() < limitMegabytes)
        QImageReader::setAllocationLimit(limitMegabytes);
    const QImage image = reader.read();
    if (image.isNull())
        failDamaged(Text::tr("its TIFF data is cut off or invalid"));
    return SourceImage::fromImage(image);
}

} // namespace spritemask
