#pragma once

#include <spritemask/image/pixels.h>

#include <QRandomGenerator>

// Seeded pictures whose true alpha is known.
namespace spritemask::test {

enum class Art { Outlined, Shaded, Lines, NearKey };

/// Shapes on transparency, in straight ARGB32. Only Outlined has hard edges throughout.
QImage makeArt(Art kind, QSize size, quint32 seed, QRgb key = magenta);

/// One irregular, shaded, grainy and outlined figure with hard edges. `density` is roughly the
/// share that is opaque.
QImage makeFigure(QSize size, double density, QRandomGenerator& random);
/// Many such figures, from sparse to dense, on magenta.
QImage makeKeyedSheet(QSize size, quint32 seed);

/// Every pixel at random, with runs of magenta, and with any alpha if asked.
QImage makeNoise(QSize size, QRandomGenerator& random, bool hasAlpha = false);

/// Opaque, as a paint program would save it on that color.
QImage flattened(const QImage& art, QRgb background);
/// With alpha rounded to none or full.
QImage hardened(const QImage& art);

int wrongMaskPixels(const QImage& actual, const QImage& truth);
/// The mean difference in each channel, over black and over white.
double meanError(const QImage& actual, const QImage& truth);

struct Sheet {
    QImage keyed;
    /// The cell and the art of each frame, in reading order.
    QList<QRect> cells;
    QList<QRect> art;
    QString description;
};

/// A sheet with a random cell size, margin and spacing. Some have touching frames, frames in
/// pieces, empty last cells, separator lines or specks.
Sheet makeSheet(quint32 seed);

} // namespace spritemask::test
