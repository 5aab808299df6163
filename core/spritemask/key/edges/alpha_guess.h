#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/mask.h>

#include <QImage>

namespace spritemask {

struct AlphaGuess {
    uchar alpha;
    /// How well the evidence agrees; 0 where none was looked for.
    uchar trust;
};

/// An AlphaGuess for each pixel of a picture that was anti-aliased against a key.
///
/// A mixed pixel lies on the line from the key to the art's color. Each color nearby, and gray and
/// black, is tried as that line's end; the alphas they imply are weighed by how well they fit.
/// Only pixels next to the background, on a steady ramp up from it, or in a blurred shadow are
/// tried. The lossless network is fitted to these guesses, so a change here calls for `./dev
/// train`.
QImage guessAlphas(const QImage& pixels, const Mask& background, const Mask& art, QRgb key,
                   const Progress& progress = {});

} // namespace spritemask
