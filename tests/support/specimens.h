#pragma once

#include <QImage>

namespace spritemask::test {

/// A file, written here from the format's description, and the picture that it holds.
struct Specimen {
    QString name;
    QByteArray file;
    QImage expected;
    bool hasPalette = false;
};

/// BMP, TGA and PCX in their many variants.
QList<Specimen> ownFormatSpecimens(QSize size);

struct PngLayer {
    QImage image;
    QPoint corner = {};
    /// As in the file: 0 keeps the layer, 1 clears its area, 2 restores what was there.
    int disposal = 0;
    bool blends = false;
    int centiseconds = 5;
    /// A first layer that is only for viewers that cannot animate.
    bool isPoster = false;
};

/// The first layer sets the size, and all must have its format and palette.
QByteArray animatedPngOf(const QList<PngLayer>& layers, int plays = 0);

/// The pixels of most of them: eight full-scale colors, which every depth can hold.
QImage specimenPicture(QSize size);

} // namespace spritemask::test
