// The suspects are the picture's commonest colors, on its border and overall, each with its grain
// and shading. One is the background if it lies around art. The more its color looks chosen as a
// key, the less of the border it needs: magenta none, black and white a part, others most of it.

#include <spritemask/key/guess.h>

#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/boxes.h>
#include <spritemask/key/build.h>
#include <spritemask/key/checkerboard.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/pictures.h>
#include <spritemask/key/plate.h>
#include <spritemask/key/regions.h>
#include <spritemask/key/suspects.h>

namespace spritemask {
namespace {

using Candidate = KeyGuess::Candidate;
using Reason = KeyGuess::Reason;

/// Below this side a picture is a tile or a small sprite, where art often fills the border.
constexpr int sheetSide = 96;

bool isLarge(const SourceImage& source) {
    return areaOf(source.size()) >= qint64(sheetSide) * sheetSide;
}

/// A palette takes magenta a little off, and an image model further.
bool isMagenta(const Suspect& suspect) {
    return colorDistance(suspect.color(), magenta) <= (suspect.isFlat() ? 16 : noiseTolerance);
}

/// A color that is chosen for being unlike any art.
bool isScreen(const Suspect& suspect) {
    const QRgb color = suspect.color();
    // A painted screen is duller than a typed one: studio green is #00B140.
    const auto isExtreme = [&](int level) {
        return std::abs(level - 128) > (suspect.isFlat() ? 64 : 32);
    };
    return saturationOf(color) >= (suspect.isFlat() ? 220 : 140) && isExtreme(qRed(color)) &&
           isExtreme(qGreen(color)) && isExtreme(qBlue(color));
}

bool isBlackOrWhite(const Suspect& suspect) {
    return std::min(colorDistance(suspect.color(), black), colorDistance(suspect.color(), white)) <=
           (suspect.isFlat() ? 0 : 8);
}

Candidate candidateOf(const Suspect& suspect) {
    return {suspect.color(), suspect.borderPercent};
}
Candidate asSheet(const Suspect& suspect) {
    return {suspect.color(), suspect.borderPercent, SheetColor{suspect.color()}};
}

/// A mere line, or a thin frame around a rectangle of art, as a door or a brick has.
bool isOutline(const Suspect& suspect, const QImage& image) {
    const int thickest = std::max(2, std::min(image.width(), image.height()) / 16);
    if (suspect.areaPercent >= 50)
        return false;
    if (!suspect.isSolid && suspect.areaPercent < 25 && !isScreen(suspect) &&
        !isBlackOrWhite(suspect))
        return true;
    const Mask art = ~pixelsOnPlate(image, suspect.background);
    const QRect bounds = art.bounds(art.rect());
    return widened(bounds, thickest).contains(image.rect()) &&
           percentOfOutline(bounds, [&](QPoint point) { return art.contains(point); }) >= 85;
}

bool surroundsArt(const Suspect& suspect, const SourceImage& source) {
    // Small and grainy, it is a tile's texture.
    if (!suspect.hasArt ||
        (!suspect.isFlat() && !source.lossy && !isLarge(source) && !isScreen(suspect)))
        return false;
    const int border = suspect.borderPercent;
    if (suspect.isCoarse() && border < 80)
        return false;
    const bool isLikely = isScreen(suspect) || isBlackOrWhite(suspect);
    // A texture's colors are as common inside as on the border, but lie scattered.
    const bool standsOut = border >= suspect.areaPercent + 15 || border >= 97 || suspect.isSolid;
    return standsOut && border >= (isLikely && suspect.isSolid ? 30 : 50) &&
           (suspect.isFlat() || suspect.areaPercent >= 10) && !isOutline(suspect, source.pixels);
}

/// With the art touching all sides, or a frame around it, the background shows only inside.
bool fillsInside(const Suspect& suspect, const SourceImage& source) {
    if (!suspect.hasArt || !suspect.isSolid || suspect.isCoarse())
        return false;
    const bool isGreen =
        isScreen(suspect) && qGreen(suspect.color()) > 180 && qRed(suspect.color()) < 64;
    if (isGreen)
        return suspect.areaPercent >= 5;
    return isLarge(source) && suspect.areaPercent >= (isScreen(suspect) ? 25 : 50);
}

/// Boxes on this sheet that hold at least a share of everything else.
std::optional<KeyGuess> guessBoxes(const Suspect& sheet, int leastPercent, Suspects& suspects,
                                   const SourceImage& source) {
    const BoxFills fills =
        findBoxFills(source.pixels, pixelsOnPlate(source.pixels, sheet.background),
                     sheet.isFlat() ? 0 : noiseTolerance / 2);
    KeyGuess guess{.reason = Reason::Boxes, .keys = {asSheet(sheet)}};
    for (const QRgb color : fills.colors) {
        guess.isDoubtful |= isClear(color);
        if (isClear(color))
            continue;
        const Suspect box = suspects.examine(color);
        // Rectangles on a color that is surely the key are tiles or cards.
        if (!isScreen(box) && (isMagenta(sheet) || (isScreen(sheet) && !sheet.isFlat())))
            return {};
        guess.keys << candidateOf(box);
        guess.isDoubtful |= !isScreen(box);
    }
    return fills.percent >= leastPercent ? std::optional(guess) : std::nullopt;
}

/// Boxes on the color that has most of the border.
std::optional<KeyGuess> guessSheet(Suspects& suspects, const SourceImage& source) {
    if (suspects.all().empty() || suspects.all()[0].borderPercent < 20)
        return {};
    const Suspect& sheet = suspects.all()[0];
    // Thin lines in a painted picture go with the litter. The other tests only spare the search.
    if (!sheet.isFlat() && !sheet.isSolid)
        return {};
    if ((!sheet.isFlat() || isMagenta(sheet)) && !suspects.borderingStraight(sheet))
        return {};
    return guessBoxes(sheet, 15, suspects, source);
}

/// Lines that part a background into boxes.
std::optional<KeyGuess> guessLines(const Suspect& main, Suspects& suspects,
                                   const SourceImage& source) {
    const auto lines = suspects.borderingStraight(main);
    const auto guess = lines ? guessBoxes(*lines, 60, suspects, source) : std::nullopt;
    return guess && guess->keys.size() > 1 && guess->keys[1].color == main.color() ? guess
                                                                                   : std::nullopt;
}

/// A file with some alpha can still have a key. With a transparent corner, it is a green button.
KeyGuess guessBesideAlpha(const SourceImage& source, const Suspects& suspects) {
    for (const Suspect& suspect : suspects.all())
        if (isScreen(suspect) && !isClear(source.pixels.pixel(0, 0)) &&
            suspect.borderPercent >= 50 && suspect.areaPercent >= 25 &&
            surroundsArt(suspect, source))
            return {.reason = Reason::OtherBorder,
                    .keys = {candidateOf(suspect)},
                    .isDoubtful = suspect.borderPercent < 90};
    return {Reason::OwnTransparency};
}

/// Two flat colors that share the border, such as a sheet and its panel of credits.
std::optional<KeyGuess> guessPair(const Suspect& first, const Suspect& second,
                                  const SourceImage& source) {
    const int border = first.borderPercent + second.borderPercent;
    const int area = first.areaPercent + second.areaPercent;
    const bool standOut = border >= area + 15 || (isLarge(source) && border >= 97 && area < 100);
    if (!first.isFlat() || !second.isFlat() || second.borderPercent * 2 < first.borderPercent ||
        border < 70 || !standOut || isScreen(first) != isScreen(second) ||
        (!isScreen(first) && !isLarge(source)))
        return {};
    const auto keyOf = [](const Suspect& suspect, const Suspect& other) {
        return isBlackOrWhite(suspect) && !isBlackOrWhite(other) ? asSheet(suspect)
                                                                 : candidateOf(suspect);
    };
    return KeyGuess{.reason = Reason::OtherBorder,
                    .keys = {keyOf(first, second), keyOf(second, first)},
                    .isDoubtful = true};
}

/// Whether the file's alpha is a cut-out, rather than a few stray pixels.
bool isCutOut(const SourceImage& source) {
    if (source.transparency == Transparency::None)
        return false;
    const Mask transparent = pixelsIn(source.pixels, ColorRange::alphaBelow(128));
    return !isLarge(source) || transparent.count() * 100 > areaOf(source.size()) ||
           transparent.test(0, 0);
}

KeyGuess guessFrom(Suspects& suspects, const SourceImage& source) {
    const QImage& image = source.pixels;
    const std::vector<Suspect>& all = suspects.all();
    const auto firstThat = [&](const auto& test) -> const Suspect* {
        const auto found = std::ranges::find_if(all, test);
        return found == all.end() ? nullptr : &*found;
    };
    const auto keyedOn = [&](const Suspect& main, Reason reason, bool isDoubtful) {
        return guessLines(main, suspects, source)
            .value_or(
                KeyGuess{.reason = reason, .keys = {candidateOf(main)}, .isDoubtful = isDoubtful});
    };

    if (const auto boxes = guessSheet(suspects, source))
        return *boxes;
    const Suspect* pink = firstThat(isMagenta);
    if (pink != nullptr && pink->borderPercent > 50)
        return keyedOn(*pink, Reason::MagentaBorder, false);
    if (isCutOut(source))
        return guessBesideAlpha(source, suspects);

    if (all.size() > 1)
        if (const auto pair = guessPair(all[0], all[1], source))
            return *pair;
    if (pink != nullptr && pink->areaPercent >= 25)
        return keyedOn(*pink, Reason::MagentaInside, false);

    const Suspect* around = firstThat([&](const Suspect& suspect) {
        return (isScreen(suspect) || isBlackOrWhite(suspect)) && surroundsArt(suspect, source);
    });
    if (!all.empty() && (around == nullptr || all[0].borderPercent >= 70) &&
        surroundsArt(all[0], source))
        around = all.data();
    if (around != nullptr)
        return keyedOn(*around, Reason::OtherBorder,
                       !isScreen(*around) || around->borderPercent < 90 ||
                           around->areaPercent < 25);
    if (pink != nullptr)
        return {Reason::MagentaInside, {candidateOf(*pink)}};
    if (const Suspect* inside = firstThat([&](const Suspect& s) { return fillsInside(s, source); }))
        return keyedOn(*inside, Reason::OtherInside, true);
    // Chroma subsampling leaves even a wide magenta area slightly off.
    if (pixelsIn(image, ColorRange::around(magenta, source.lossy ? 16 : 0)).count() > 0)
        return {Reason::MagentaInside, {{magenta, 0}}};
    return {source.transparency == Transparency::None ? Reason::Nothing : Reason::OwnTransparency};
}

std::optional<KeyGuess> guessCheckerboard(const SourceImage& picture) {
    const auto squares = findSquares(picture.pixels);
    if (!squares || isCutOut(picture))
        return {};
    // Bare, small or in black and white, it may well be a floor or a chessboard.
    const int contrast = colorDistance(squares->dark, squares->light);
    const auto isArt = [&](QRgb color) {
        return std::min(colorDistance(color, squares->dark), colorDistance(color, squares->light)) >
               contrast / 2 + 2 * squares->grain;
    };
    if (std::ranges::none_of(samplesOf(picture.pixels), isArt))
        return KeyGuess();
    return KeyGuess{.reason = Reason::Checkerboard,
                    .keys = {{squares->light, 100, Checkerboard()}},
                    .isDoubtful = !isLarge(picture) || contrast > 128};
}

KeyGuess guessPicture(const SourceImage& picture) {
    if (const auto checkerboard = guessCheckerboard(picture))
        return *checkerboard;
    Suspects suspects(picture);
    KeyGuess guess = guessFrom(suspects, picture);
    for (const Suspect& other : suspects.all())
        if (guess.keys.size() == 1 && guess.alternatives.isEmpty() && other.borderPercent >= 15 &&
            colorDistance(other.color(), guess.keys[0].color) > 16)
            guess.alternatives << candidateOf(other);
    return guess;
}

/// The surest guess of a few pictures holds for all in which its keys occur.
KeyGuess guessAnimation(const SourceImage& source) {
    constexpr int picturesExamined = 5;
    const auto sureness = [](const KeyGuess& guess) {
        return guess.keys.isEmpty()
                   ? (guess.reason == Reason::OwnTransparency ? 150 : 0)
                   : 1 + guess.keys[0].borderPercent + (guess.isDoubtful ? 0 : 200);
    };
    KeyGuess best;
    const int count = int(source.frames.size());
    for (int i = 0; i < count; i += divideUp(count, picturesExamined))
        if (const KeyGuess guess = guessPicture(pictureOf(source, source.frames[i]));
            sureness(guess) > sureness(best))
            best = guess;

    bool differ = false;
    bool isDoubtful = best.isDoubtful;
    for (const Frame& frame : source.frames) {
        const SourceImage picture = pictureOf(source, frame);
        if (!best.keys.isEmpty() && keyOccurs(picture, best.keys[0].key, {.edges = Edges::Auto}))
            continue;
        const KeyGuess own = guessPicture(picture);
        // Among cut-outs or full pictures, one that merely could have a background has none.
        if (own.keys.isEmpty() || (own.isDoubtful && best.keys.isEmpty()))
            continue;
        differ = true;
        isDoubtful |= own.isDoubtful;
    }
    if (!differ)
        return best;
    return {.reason = Reason::Several, .keys = {{0, 0, EachPicture()}}, .isDoubtful = isDoubtful};
}

} // namespace

KeyGuess guessKey(const SourceImage& source) {
    return source.frames.isEmpty() ? guessPicture(source) : guessAnimation(source);
}

QString KeyGuess::explanation() const {
    switch (reason) {
    case Reason::OwnTransparency: return Text::tr("The file has transparency of its own.");
    case Reason::MagentaInside:
        return Text::tr("The border has no single color, but the picture contains magenta.");
    case Reason::Nothing:
        return Text::tr("No background color was found, so the picture stays opaque.");
    case Reason::OtherInside:
        return filled(Text::tr("%1 fills much of the picture, though not its border."),
                      colorName(keys[0].color));
    case Reason::Checkerboard: return Text::tr("The background is a painted checkerboard.");
    case Reason::Several: return Text::tr("The frames have different backgrounds.");
    case Reason::Boxes: {
        QStringList fills;
        for (const Candidate& box : keys.mid(1))
            fills << colorName(box.color);
        return fills.isEmpty()
                   ? filled(Text::tr("%1 lies around transparent boxes."), colorName(keys[0].color))
                   : filled(Text::tr("%1 lies around boxes of %2."), colorName(keys[0].color),
                            fills.join(", "));
    }
    case Reason::MagentaBorder:
    case Reason::OtherBorder: break;
    }
    if (keys.size() == 1)
        return filled(Text::tr("%1 fills %2% of the border."), colorName(keys[0].color),
                      keys[0].borderPercent);
    return filled(Text::tr("%1 fills %2% of the border, and %3 fills %4%."),
                  colorName(keys[0].color), keys[0].borderPercent, colorName(keys[1].color),
                  keys[1].borderPercent);
}

Recipe recipeFor(const SourceImage& /*source*/, const KeyGuess& guess) {
    Recipe recipe{.keys = {}, .edges = Edges::Auto};
    for (const Candidate& candidate : guess.keys)
        recipe.keys << candidate.key;
    return recipe;
}

std::optional<QRgb> nearestLikelyKey(const SourceImage& source, QRgb wanted) {
    std::vector<QRgb> close = samplesOf(source.pixels);
    std::erase_if(close,
                  [wanted](QRgb pixel) { return colorDistance(pixel, wanted) > noiseTolerance; });
    if (const auto color = commonest(close))
        return color;
    const QList<QRgb> guessed = keyColors(recipeFor(source, guessKey(source)), source);
    return guessed.isEmpty() ? commonest(borderOf(source.pixels)) : guessed[0];
}

} // namespace spritemask
