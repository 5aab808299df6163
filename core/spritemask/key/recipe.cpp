#include <spritemask/key/recipe.h>

#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {
constexpr QStringView indexPrefix = u"index:";
}

std::optional<Key> parseKey(const QString& text) {
    if (!text.trimmed().startsWith(indexPrefix, Qt::CaseInsensitive))
        return parseColor(text);
    bool isNumber = false;
    const int index = text.trimmed().sliced(indexPrefix.size()).toInt(&isNumber);
    if (!isNumber || index < 0 || index > 255)
        return {};
    return PaletteIndex{index};
}

QString keyName(const Key& key) {
    if (const auto* index = std::get_if<PaletteIndex>(&key))
        return indexPrefix.toString() + QString::number(index->value);
    return colorName(std::get<QRgb>(key));
}

std::optional<QRgb> colorOf(const Key& key, const SourceImage& source) {
    const auto* index = std::get_if<PaletteIndex>(&key);
    if (index == nullptr)
        return std::get<QRgb>(key);
    if (index->value >= source.indices.colorCount())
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
    return opaque(source.pixels.pixel(point));
}

} // namespace spritemask
