#include <spritemask/key/guess.h>

#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/noise.h>

#include <vector>

namespace spritemask {
namespace {

using Candidate = KeyGuess::Candidate;

/// How far a palette or a 16-bit conversion takes magenta.
constexpr int offMagenta = 16;

std::vector<QRgb> borderOf(const QImage& image) {
    const Rows<const QRgb> rows(image);
    const int bottom = image.height() - 1;
    std::vector<QRgb> border(rows.span(0).begin(), rows.span(0).end());
    if (bottom > 0)
        border.insert(border.end(), rows.span(bottom).begin(), rows.span(bottom).end());
    for (int y = 1; y < bottom; ++y)
        border.insert(border.end(), {rows[y][0], rows[y][image.width() - 1]});
    return border;
}

bool isNear(QRgb pixel, QRgb color, int tolerance) {
    return !isClear(pixel) && colorDistance(pixel, color) <= tolerance;
}

int percentNear(const std::vector<QRgb>& pixels, QRgb color, int tolerance) {
    const auto count =
        std::ranges::count_if(pixels, [=](QRgb pixel) { return isNear(pixel, color, tolerance); });
    return int(count * 100 / std::ssize(pixels));
}

/// The one or two colors that hold the border. A texture has such colors too, but there they are
/// just as common inside.
QList<Candidate> backgroundsOn(const std::vector<QRgb>& border, const QImage& image,
                               int tolerance) {
    std::vector<QRgb> rest = border;
    QList<Candidate> found;
    for (int i = 0; i < 2; ++i) {
        const auto color = commonest(rest);
        const int percent =
            color ? int(std::erase_if(
                            rest, [&](QRgb pixel) { return isNear(pixel, *color, tolerance); }) *
                        100 / border.size())
                  : 0;
        if (color && percent >= 20)
            found << Candidate{*color, percent};
    }
    if (found.isEmpty())
        return {};

    const std::vector<QRgb> inside = samplesOf(image);
    const auto standsOut = [&](const QList<Candidate>& colors, int leastPercent) {
        int onBorder = 0;
        int overall = 0;
        for (const Candidate& candidate : colors) {
            onBorder += candidate.borderPercent;
            overall += percentNear(inside, candidate.color, tolerance);
        }
        return onBorder >= leastPercent && onBorder >= overall + 15;
    };
    const auto surroundsArt = [&](const Candidate& candidate) {
        const ColorRange range = ColorRange::around(candidate.color, tolerance);
        return candidate.borderPercent >= 97 && pixelsOutside(image, {&range, 1}).count() > 0;
    };
    // Where art touches the border, its color is no second background.
    const bool areAlike = found.size() == 2 && found[1].borderPercent * 2 >= found[0].borderPercent;
    if (areAlike && standsOut(found, 70))
        return found;
    if (standsOut({found[0]}, 50) || surroundsArt(found[0]))
        return found.mid(0, 1);
    return {};
}

/// A second color with a fair share of the border, for the user to judge.
QList<Candidate> alternativesTo(const QList<Candidate>& keys, std::vector<QRgb> border,
                                int tolerance) {
    const std::size_t length = border.size();
    for (const Candidate& key : keys)
        std::erase_if(border, [&](QRgb pixel) {
            return isNear(pixel, key.color, std::max(tolerance, offMagenta));
        });
    const auto color = commonest(border);
    if (!color || keys.size() > 1)
        return {};
    const int percent = int(percentNear(border, *color, tolerance) * border.size() / length);
    return percent >= 15 ? QList<Candidate>{{*color, percent}} : QList<Candidate>();
}

} // namespace

KeyGuess guessKey(const SourceImage& source) {
    using enum KeyGuess::Reason;
    const std::vector<QRgb> border = borderOf(source.pixels);
    const int tolerance = source.lossy ? noiseTolerance : 0;
    const auto found = [&](KeyGuess::Reason reason, const QList<Candidate>& keys) {
        return KeyGuess{reason, keys, alternativesTo(keys, border, tolerance)};
    };

    std::vector<QRgb> magentas;
    std::ranges::copy_if(border, std::back_inserter(magentas), [&](QRgb pixel) {
        return isNear(pixel, magenta, std::max(tolerance, offMagenta));
    });
    if (magentas.size() * 2 > border.size())
        return found(MagentaBorder, {{commonest(magentas).value_or(magenta),
                                      int(magentas.size() * 100 / border.size())}});
    if (source.transparency != Transparency::None)
        return found(OwnTransparency, {});
    if (const auto backgrounds = backgroundsOn(border, source.pixels, tolerance);
        !backgrounds.isEmpty())
        return found(OtherBorder, backgrounds);
    // Chroma subsampling and palettes leave even a wide magenta area slightly off.
    if (pixelsIn(source.pixels, ColorRange::around(magenta, source.lossy ? offMagenta : 0))
            .count() > 0)
        return found(MagentaInside, {{magenta, percentNear(border, magenta, tolerance)}});
    return {};
}

QString KeyGuess::explanation() const {
    switch (reason) {
    case Reason::OwnTransparency: return Text::tr("The file has transparency of its own.");
    case Reason::MagentaInside:
        return Text::tr("The border has no single color, but the picture contains magenta.");
    case Reason::Nothing:
        return Text::tr("No background color was found, so the picture stays opaque.");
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

Recipe recipeFor(const SourceImage& source, const KeyGuess& guess) {
    Recipe recipe{.keys = {}, .edges = defaultEdges(source)};
    for (const Candidate& key : guess.keys)
        recipe.keys << key.color;
    return recipe;
}

std::optional<QRgb> nearestLikelyKey(const SourceImage& source, QRgb wanted) {
    std::vector<QRgb> close = samplesOf(source.pixels);
    std::erase_if(close, [wanted](QRgb pixel) { return !isNear(pixel, wanted, noiseTolerance); });
    if (const auto color = commonest(close))
        return color;
    const KeyGuess guess = guessKey(source);
    return guess.keys.isEmpty() ? commonest(borderOf(source.pixels)) : guess.keys[0].color;
}

} // namespace spritemask
