#pragma once

#include <spritemask/sheet/parting.h>

namespace spritemask {

/// A sheet's art, taken for figures that stand free.
struct Figures {
    Pieces pieces;
    /// Labels, panels, swatches and logos.
    Mask furniture;
    Mask lines;
    /// The rest, without the specks of a dirty background.
    Mask art;
    /// The bounds of its islands, before any were parted or joined.
    QList<QRect> islands;
    bool isUnsure = false;
};

/// The figures in `pool`, which is some of the sheet's art. `height` is 0 unless boxes have shown
/// how tall they are.
Figures findFigures(const SheetArt& art, Mask pool, int height, const Progress& progress);

} // namespace spritemask
