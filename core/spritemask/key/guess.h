#pragma once

#include <spritemask/key/recipe.h>

namespace spritemask {

/// What a picture's border says about its key.
struct KeyGuess {
    enum class Reason {
        /// Magenta, or nearly, fills most of the border.
        MagentaBorder,
        /// The file is transparent already and needs no key.
        OwnTransparency,
        /// One or two other colors stand out on the border. They could be a tile's outline.
        OtherBorder,
        /// The border says nothing, but there is magenta inside.
        MagentaInside,
        Nothing
    };
    struct Candidate {
        QRgb color;
        int borderPercent;
    };

    Reason reason = Reason::Nothing;
    /// The likeliest first.
    QList<Candidate> keys = {};
    /// Further colors that look like backgrounds, to be offered but not applied.
    QList<Candidate> alternatives = {};

    /// One sentence on why.
    QString explanation() const;
};

KeyGuess guessKey(const SourceImage& source);

/// The guessed keys with the source's default edges.
Recipe recipeFor(const SourceImage& source, const KeyGuess& guess);

/// The color that was probably meant by one that does not occur: a common one close to it, or else
/// the guess.
std::optional<QRgb> nearestLikelyKey(const SourceImage& source, QRgb wanted);

} // namespace spritemask
