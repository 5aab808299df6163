#include "request.h"

#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/color.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>
#include <spritemask/project/edits.h>

#include <QRegularExpression>

namespace spritemask::cli {
namespace {

QString keyOption(QRgb color) {
    return "--key '" + colorName(color) + '\'';
}

void addGuess(const SourceImage& image, bool wasAskedFor, Recipe& recipe, QStringList& notes) {
    const KeyGuess guess = guessKey(image);
    if (guess.reason == KeyGuess::Reason::OtherBorder && !wasAskedFor) {
        QStringList options;
        for (const KeyGuess::Candidate& key : guess.keys)
            options << keyOption(key.color);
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

std::optional<Slicing> parseSlicing(const QString& text) {
    if (const auto method = slicingNames.parse(text);
        method == Slicing::Method::Auto || method == Slicing::Method::Islands)
        return Slicing{*method};
    const auto size = QRegularExpression(R"(^\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*$)").match(text);
    const QSize cell(size.captured(1).toInt(), size.captured(2).toInt());
    return cell.isEmpty() ? std::nullopt : std::optional(Slicing{Slicing::Method::Grid, cell});
}

bool leavesArtOut(const QRect& lastCell, const Slicing& grid, const Mask& art) {
    const int border = std::max(grid.margin, grid.spacing);
    return !QRect({}, lastCell.bottomRight() + QPoint(border, border))
                .contains(art.bounds(art.rect()) | lastCell);
}

std::optional<double> parseFps(QString text) {
    const double fps = text.replace(',', '.').toDouble();
    return fps >= Animation::slowestFps && fps <= Animation::fastestFps ? std::optional(fps)
                                                                        : std::nullopt;
}

} // namespace

KeyRequest::KeyRequest(const Arguments& arguments, Unmatched unmatched)
    : m_recipe{{},
               arguments.integer("tolerance", 0, 255).value_or(0),
               arguments.has("outside-only")},
      m_edges(arguments.value("edges", filled(Text::tr("one of %1"), edgesNames.all().join(", ")),
                              [](const QString& text) { return edgesNames.parse(text); })),
      m_unmatched(unmatched) {
    const QStringList keys = arguments.values("key");
    for (const QString& text : keys) {
        const QString word = text.trimmed().toLower();
        const auto point = word.startsWith("at:") ? parsePoint(word.sliced(3)) : std::nullopt;
        if (word == "none" && keys.size() > 1)
            fail(Text::tr("--key none cannot go with other keys"));
        if (const auto key = parseKey(word))
            m_choices << *key;
        else if (point)
            m_choices << *point;
        else if (word == "auto" || word == "none")
            m_choices << (word == "auto" ? Choice(Guessed()) : NoKey());
        else
            Arguments::reject("key", text,
                              Text::tr("a color such as '#FF00FF', index:N, at:X,Y, auto or none"));
    }
}

void KeyRequest::add(const Choice& choice, const SourceImage& image, Recipe& recipe,
                     QStringList& notes) const {
    if (const auto* key = std::get_if<Key>(&choice)) {
        if (!keyOccurs(image, *key, recipe)) {
            if (m_unmatched == Unmatched::Error || !colorOf(*key, image))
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
            recipe.keys << *picked;
        else
            notes << filled(
                Text::tr("the pixel at %1,%2 is transparent already, so it gives no key"), at.x(),
                at.y());
    } else if (std::holds_alternative<Guessed>(choice)) {
        addGuess(image, true, recipe, notes);
    }
}

Recipe KeyRequest::recipeFor(const Source& source, QStringList& notes) const {
    Recipe recipe = m_recipe;
    recipe.edges = m_edges.value_or(defaultEdges(source.image));
    QStringList own;
    attempt(
        [&] {
            if (m_choices.isEmpty())
                addGuess(source.image, false, recipe, own);
            for (const Choice& choice : m_choices)
                add(choice, source.image, recipe, own);
        },
        displayPath(source.path))
        .check();
    for (const QString& text : own)
        notes << displayPath(source.path) + ": " + text;
    return recipe;
}

SpriteRequest::SpriteRequest(const Arguments& arguments, KeyRequest::Unmatched unmatched)
    : m_keys(arguments, unmatched),
      m_slicing(
          arguments.value("frames", Text::tr("a size such as 16x16, auto or blobs"), parseSlicing)),
      m_fps(arguments.value("fps",
                            filled(Text::tr("a number from %1 to %2"),
                                   QString::number(Animation::slowestFps),
                                   QString::number(Animation::fastestFps)),
                            parseFps)) {
    if (m_slicing && m_slicing->method == Slicing::Method::Grid) {
        m_slicing->margin = arguments.integer("margin", 0, maxSide).value_or(0);
        m_slicing->spacing = arguments.integer("spacing", 0, maxSide).value_or(0);
    } else if (arguments.has("margin") || arguments.has("spacing")) {
        fail(Text::tr("--margin and --spacing need --frames WxH"));
    }
}

Subject SpriteRequest::load(const Input& input, const Progress& progress) const {
    const Source source{input.path, *loadImage(input.path, progress)};
    QStringList notes;
    Project project;
    ProjectSprite& sprite =
        project[addSprite(project, input.name, source, m_keys.recipeFor(source, notes))];
    return *attempt(
        [&] {
            const CutOut cutOut = buildCutOut(source.image, sprite.recipe, progress);
            if (m_slicing) {
                sprite.frames = *slice(cutOut, *m_slicing, keyColors(sprite.recipe, source.image));
                sprite.animations.clear();
                if (m_slicing->method == Slicing::Method::Grid &&
                    leavesArtOut(sprite.frames.last().rect, *m_slicing, cutOut.visible))
                    notes
                        << displayPath(input.path) + ": " +
                               Text::tr(
                                   "the grid does not reach all of the art; check its size, margin and spacing");
            }
            if (m_fps && !sprite.frames.isEmpty()) {
                sprite.animations = {Animation::ofAll(sprite.name, sprite.frames.size())};
                sprite.animations.first().fps = m_fps;
            }
            Subject subject = Subject::of(sprite, cutOut);
            subject.notes = notes;
            return subject;
        },
        displayPath(input.path));
}

} // namespace spritemask::cli
