#include "key_request.h"

#include "options.h"

#include <spritemask/base/fail.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>

namespace spritemask::cli {
namespace {

/// Without the #, which each shell would want quoted in its own way.
QString keyOption(const Key& key) {
    return "--key " + keyName(key).remove('#');
}

void addGuess(const SourceImage& image, bool wasAskedFor, Recipe& recipe, QStringList& notes) {
    const KeyGuess guess = guessKey(image);
    if (guess.isDoubtful && !wasAskedFor) {
        QStringList options;
        for (const KeyGuess::Candidate& key : guess.keys)
            options << keyOption(key.key);
        fail(
            Text::tr(
                "which color is transparent? %1 To accept that, add %2 or --key auto; to keep every pixel, --key none."),
            guess.explanation(), options.join(' '));
    }
    if (guess.reason == KeyGuess::Reason::Nothing)
        notes << guess.explanation();
    recipe.keys << recipeFor(image, guess).keys;
}

QString unmatchedMessage(const SourceImage& image, const Key& key) {
    if (std::holds_alternative<Checkerboard>(key))
        return Text::tr("no checkerboard was found");
    const auto color = colorOf(key, image);
    if (!color)
        return image.indices.isNull()
                   ? filled(Text::tr("%1 needs a palette, and this picture has none"), keyName(key))
                   : filled(Text::tr("there is no %1; the palette has %2 entries"), keyName(key),
                            image.indices.colorCount());
    const auto likely = nearestLikelyKey(image, *color);
    return likely ? filled(Text::tr("no pixel is %1; the nearest likely key is %2 (%3)"),
                           keyName(key), colorName(*likely), keyOption(*likely))
                  : filled(Text::tr("no pixel is %1"), keyName(key));
}

} // namespace

KeyRequest::KeyRequest(const QStringList& keys, const Recipe& settings, Unmatched unmatched)
    : m_recipe(settings), m_unmatched(unmatched) {
    for (const QString& text : keys) {
        const QString word = text.trimmed().toLower();
        const auto point = word.startsWith("at:") ? parsePoint(word.sliced(3)) : std::nullopt;
        if (word == "none" && keys.size() > 1)
            fail(Text::tr("--key none cannot go with other keys"));
        if (word == "auto" || word == "none")
            m_choices << (word == "auto" ? Choice(Guessed()) : NoKey());
        else if (const auto key = parseKey(word))
            m_choices << *key;
        else if (point)
            m_choices << *point;
        else
            Arguments::reject(
                "key", text,
                Text::tr("a color such as FF00FF, index:N, at:X,Y, checker, auto or none"));
    }
}

void KeyRequest::add(const Choice& choice, const SourceImage& image, Recipe& recipe,
                     QStringList& notes) const {
    if (const auto* key = std::get_if<Key>(&choice)) {
        if (!keyOccurs(image, *key, recipe)) {
            if (m_unmatched == Unmatched::Error ||
                (std::holds_alternative<PaletteIndex>(*key) && !colorOf(*key, image)))
                throw Error{unmatchedMessage(image, *key)};
            notes << unmatchedMessage(image, *key);
        }
        recipe.keys << *key;
    } else if (const auto* point = std::get_if<QPoint>(&choice)) {
        const QPoint at(point->x() + (point->x() < 0 ? image.size().width() : 0),
                        point->y() + (point->y() < 0 ? image.size().height() : 0));
        if (!image.pixels.valid(at))
            fail(Text::tr("at:%1,%2 is outside the %3 picture"), point->x(), point->y(),
                 image.size());
        if (const auto picked = keyAt(image, at))
            recipe.keys << (recipe.isLiteral() ? Key(opaque(image.pixels.pixel(at))) : *picked);
        else
            notes << filled(
                Text::tr("the pixel at %1,%2 is transparent already, so it gives no key"), at.x(),
                at.y());
    } else if (std::holds_alternative<Guessed>(choice)) {
        addGuess(image, true, recipe, notes);
    }
}

Recipe KeyRequest::recipeFor(const SourceImage& image, QStringList& notes) const {
    Recipe recipe = m_recipe;
    recipe.keys.clear();
    if (m_choices.isEmpty())
        addGuess(image, false, recipe, notes);
    for (const Choice& choice : m_choices)
        add(choice, image, recipe, notes);
    return recipe;
}

} // namespace spritemask::cli
