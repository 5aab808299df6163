#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/key/recipe.h>

#include <QStringList>

namespace spritemask {

struct Keyed {
    CutOut cutOut;
    /// Those that were used, so never Auto. Of an animation's, the softest.
    Edges edges = Edges::Exact;
    /// What an exact match has left behind, in the command line's words.
    QStringList notes = {};
};

/// Applies a whole recipe, to each of an animation's pictures by itself. Throws only if canceled or
/// out of memory.
Keyed applyRecipe(const SourceImage& source, const Recipe& recipe, const Progress& progress = {});
/// The same without the notes, which take as long as an exact match itself.
Keyed applyQuietly(const SourceImage& source, const Recipe& recipe, const Progress& progress = {});
CutOut buildCutOut(const SourceImage& source, const Recipe& recipe, const Progress& progress = {});

/// Whether any pixel matches a key, under the recipe's tolerance and edges.
bool keyOccurs(const SourceImage& source, const Key& key, const Recipe& recipe);

/// The visible pixels that are close to a key, or on the outline and tinted by one: stains and
/// fringes, most likely.
Mask leftovers(const CutOut& cutOut, const QList<QRgb>& keys);

/// Whether much of the outline is a mix of a key and the art, as anti-aliasing leaves it.
bool hasFringe(const CutOut& cutOut, const QList<QRgb>& keys);

} // namespace spritemask
