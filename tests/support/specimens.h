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
/// The pixels of most of them: eight full-scale colors, which every depth can hold.
QImage specimenPicture(QSize size);

} // namespace spritemask::test
