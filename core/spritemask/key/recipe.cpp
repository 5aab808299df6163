#include <spritemask/key/recipe.h>

#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/checkerboard.h>
#include <spritemask/key/find.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/pictures.h>

namespace spritemask {
namespace {
constexpr QStringView indexPrefix = u"index:";
constexpr QStringView sheetPrefix = u"sheet:";
constexpr QStringView checkerWord = u"checker";
constexpr QStringView eachPictureWord = u"auto";

/// Whether a pixel is in one of the tones of a checkerboard, or between them.
bool isOnSquares(const QImage& image, QRgb color) {
    const auto squares = findSquares(image);
    return squares &&
           colorDistance(color, squares->dark) + colorDistance(color, squares->light) <=
               2 * (colorDistance(squares->dark, squares->light) + squares->grain) &&
           isNeutral(color);
}

} // namespace

std::optional<Key> parseKey(const QString& text) {
    const QString word = text.trimmed().toLower();
    if (word == checkerWord)
        return Checkerboard();
    if (word == eachPictureWord)
        return EachPicture();
    if (word.startsWith(sheetPrefix)) {
        const auto color = parseColor(word.sliced(sheetPrefix.size()));
        return color ? std::optional<Key>(SheetColor{*color}) : std::nullopt;
    }
    if (!word.startsWith(indexPrefix))
        return parseColor(text);
    bool isNumber = false;
    const int index = word.sliced(indexPrefix.size()).toInt(&isNumber);
    if (!isNumber || index < 0 || index > 255)
        return {};
    return PaletteIndex{index};
}

QString keyName(const Key& key) {
    if (const auto* index = std::get_if<PaletteIndex>(&key))
        return indexPrefix.toString() + QString::number(index->value);
    if (const auto* sheet = std::get_if<SheetColor>(&key))
        return sheetPrefix.toString() + colorName(sheet->color);
    if (const auto* color = std::get_if<QRgb>(&key))
        return colorName(*color);
    return (std::holds_alternative<Checkerboard>(key) ? checkerWord : eachPictureWord).toString();
}

std::optional<QRgb> colorOf(const Key& key, const SourceImage& source) {
    if (const auto* color = std::get_if<QRgb>(&key))
        return *color;
    if (const auto* sheet = std::get_if<SheetColor>(&key))
        return sheet->color;
    const auto* index = std::get_if<PaletteIndex>(&key);
    if (index == nullptr || index->value >= source.indices.colorCount())
        return {};
    return opaque(source.indices.color(index->value));
}

QList<QRgb> keyColors(const Recipe& recipe, const SourceImage& source) {
    QList<QRgb> colors;
    for (const Key& key : recipe.keys)
        if (const auto color = colorOf(key, source); color && !colors.contains(*color))
            colors << *color;
    return colors;
}

std::optional<Key> keyAt(const SourceImage& source, QPoint point) {
    if (!source.pixels.valid(point) || isClear(source.pixels.pixel(point)))
        return {};
    for (const Frame& frame : source.frames)
        if (frame.rect.contains(point))
            return keyAt(pictureOf(source, frame), point - frame.rect.topLeft());
    const QRgb color = opaque(source.pixels.pixel(point));
    if (isOnSquares(source.pixels, color))
        return Checkerboard();
    const auto background = BackgroundFinder(source).about(color);
    return background ? background->color : color;
}

} // namespace spritemask
