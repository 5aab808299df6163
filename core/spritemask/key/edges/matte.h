#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/key/background.h>
#include <spritemask/key/recipe.h>

namespace spritemask {

/// Hides a background in a cut-out of one picture, and splits the pixels that are mixed with it
/// into alpha and the art's own color. What is hidden already stays so. `edges` is Clean, Soft or
/// Auto; returns the one of Clean and Soft that was used.
Edges matte(CutOut& cutOut, const SourceImage& source, const Background& background, Edges edges,
            const Progress& progress);

/// Takes the background out of the smooth area around a pixel, which leaves it translucent.
void makeSeeThrough(CutOut& cutOut, const SourceImage& source, const Background& background,
                    QPoint seed);

} // namespace spritemask
