#include <spritemask/codec/orientation.h>

#include <spritemask/codec/byte_reader.h>

#include <array>

namespace spritemask {

void turn(SourceImage& source, QImageIOHandler::Transformations how) {
    // In two steps, because Qt keeps an image's format only for a pure mirror or a pure turn.
    const QTransform mirror =
        QTransform::fromScale(how.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                              how.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1);
    const QTransform rotation =
        QTransform().rotate(how.testFlag(QImageIOHandler::TransformationRotate90) ? 90 : 0);
    QList<QImage*> images{&source.pixels, &source.indices};
    if (source.lossy) {
        LossySamples& lossy = *source.lossy;
        const QTransform both = mirror * rotation;
        const QRectF cells(0, 0, lossy.blue.width() * lossy.cell.width(),
                           lossy.blue.height() * lossy.cell.height());
        lossy.overhang =
            (both.mapRect(QRectF(lossy.luma.rect())).topLeft() - both.mapRect(cells).topLeft())
                .toPoint();
        lossy.cell = both.mapRect(QRectF({}, lossy.cell)).size().toSize();
        images += {&lossy.luma, &lossy.blue, &lossy.red};
    }
    for (QImage* image : images)
        *image = image->transformed(mirror).transformed(rotation);
}

QImageIOHandler::Transformations turnOfOrientation(int orientation) {
    using enum QImageIOHandler::Transformation;
    constexpr std::array turns{TransformationNone,
                               TransformationMirror,
                               TransformationRotate180,
                               TransformationFlip,
                               TransformationFlipAndRotate90,
                               TransformationRotate90,
                               TransformationMirrorAndRotate90,
                               TransformationRotate270};
    return orientation >= 1 && orientation <= std::ssize(turns) ? turns[orientation - 1]
                                                                : TransformationNone;
}

QImageIOHandler::Transformations turnOfExif(QByteArrayView exif) {
    constexpr int orientationTag = 0x112;
    constexpr int longType = 4;
    constexpr int entryBytes = 12;
    const auto readerAt = [&](qint64 position) {
        return exif.startsWith("MM") ? ByteReader::bigEndian(exif, position)
                                     : ByteReader(exif, position);
    };
    const auto orientation = attempt([&] {
        ByteReader directory = readerAt(readerAt(4).u32());
        for (int count = directory.u16(); count > 0; --count, directory.skip(entryBytes)) {
            ByteReader entry = directory;
            const int tag = entry.u16();
            const int type = entry.u16();
            entry.skip(4); // How many values.
            if (tag == orientationTag)
                return type == longType ? entry.i32() : entry.u16();
        }
        return 0;
    });
    return turnOfOrientation(orientation ? *orientation : 0);
}

} // namespace spritemask
