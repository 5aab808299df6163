#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/key/recipe.h>

namespace spritemask {

/// Applies a whole recipe. Throws only if canceled or out of memory.
CutOut buildCutOut(const SourceImage& source, const Recipe& recipe, const Progress& progress = {});

/// Whether any pixel matches a key, under the recipe's tolerance and edges.
bool keyOccurs(const SourceImage& source, const Key& key, const Recipe& recipe);

/// The visible pixels that are close to a key, or on the outline and tinted by one: stains and
/// fringes, most likely.
Mask leftovers(const CutOut& cutOut, const QList<QRgb>& keys);

/// How far compression noise takes a flat color, in the measure of a tolerance.
constexpr int noiseTolerance = 40;

} // namespace spritemask
