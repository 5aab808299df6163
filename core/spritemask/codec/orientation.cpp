#include <spritemask/codec/orientation.h>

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

} // namespace spritemask
