#pragma once

#include <spritemask/key/recipe.h>

namespace spritemask {

/// What a picture says about its background.
struct KeyGuess {
    enum class Reason {
        /// Magenta, or nearly, fills most of the border.
        MagentaBorder,
        /// The file is transparent already and needs no key.
        OwnTransparency,
        /// One or two other colors stand out on the border.
        OtherBorder,
        /// The border says nothing, but there is magenta inside.
        MagentaInside,
        Nothing,
        /// A color that is not on the border fills much of the picture.
        OtherInside,
        Checkerboard,
        /// Frames lie in boxes of one color, or transparent ones, on a sheet of another.
        Boxes,
        /// An animation's pictures have different backgrounds.
        Several
    };
    struct Candidate {
        QRgb color;
        int borderPercent;
        Key key = color;
    };

    Reason reason = Reason::Nothing;
    /// The likeliest first.
    QList<Candidate> keys = {};
    /// Further colors that look like backgrounds, to be offered but not applied.
    QList<Candidate> alternatives = {};
    /// The keys could be art, such as a sky or a wall, so someone should agree to them.
    bool isDoubtful = false;

    /// One sentence on why.
    QString explanation() const;
};

KeyGuess guessKey(const SourceImage& source);

/// The guessed keys, with automatic edges.
Recipe recipeFor(const SourceImage& source, const KeyGuess& guess);

/// The color that was probably meant by one that does not occur: a common one close to it, or else
/// the guess.
std::optional<QRgb> nearestLikelyKey(const SourceImage& source, QRgb wanted);

} // namespace spritemask
