#include <spritemask/key/notes.h>

#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/noise.h>

#include <QSet>
#include <QVector3D>

namespace spritemask {
namespace {

bool isMix(QRgb color, QRgb art, QRgb key) {
    const auto fromKey = [key](QRgb rgb) {
        return QVector3D(float(qRed(rgb) - qRed(key)), float(qGreen(rgb) - qGreen(key)),
                         float(qBlue(rgb) - qBlue(key)));
    };
    const QVector3D full = fromKey(art);
    const float share = QVector3D::dotProduct(fromKey(color), full) / (full.lengthSquared() + 1);
    return share > 0 && share < 0.8F &&
           (fromKey(color) - full * share).lengthSquared() * 30 < full.lengthSquared();
}

/// A few pixels that miss the key by a hair, with no art beside them.
std::optional<QString> strayNote(const CutOut& cutOut, QRgb key) {
    constexpr int hair = 8;
    constexpr int most = 64;
    const Mask close = pixelsIn(cutOut.pixels, ColorRange::around(key, hair)) & cutOut.visible;
    if (const qint64 count = close.count(); count == 0 || count > most)
        return {};
    const Mask stray = close.without(cutOut.visible.without(close).grown());
    const QRect bounds = stray.bounds(stray.rect());
    if (bounds.isNull())
        return {};
    const QPoint first(stray.find(bounds.top(), 0, stray.width(), true), bounds.top());
    const QRgb color = opaque(cutOut.pixels.pixel(first));
    return filled(
        Text::tr(
            "the %1 pixel at %2,%3 is nearly the key, and stays visible; --tolerance %4 clears it"),
        colorName(color), first.x(), first.y(), colorDistance(color, key));
}

} // namespace

bool hasFringe(const CutOut& cutOut, const QList<QRgb>& keys) {
    constexpr int rowsExamined = 128;
    const Rows<const QRgb> pixels(cutOut.pixels);
    const int height = cutOut.size().height();
    return std::ranges::any_of(keys, [&](QRgb key) {
        int edges = 0;
        int mixed = 0;
        QSet<QRgb> shades;
        const auto examine = [&](const QRgb* edge, std::ptrdiff_t inward) {
            if (opaque(edge[-inward]) != key)
                return;
            ++edges;
            if (isMix(*edge, edge[inward], key) || isMix(*edge, edge[2 * inward], key)) {
                ++mixed;
                shades << *edge;
            }
        };
        for (int y = 0; y < height; y += divideUp(height, rowsExamined))
            cutOut.visible.forEachRun(y, [&](int begin, int end) {
                if (end - begin >= 3 && begin > 0)
                    examine(pixels[y] + begin, 1);
                if (end - begin >= 3 && end < cutOut.size().width())
                    examine(pixels[y] + end - 1, -1);
            });
        // A dark outline on black is a mix too, but has few shades.
        return mixed * 4 > edges && shades.size() >= (isNeutral(key) ? 24 : 6);
    });
}

QStringList notesOnExact(const CutOut& cutOut, const QList<QRgb>& keys) {
    if (hasFringe(cutOut, keys))
        return {Text::tr("the art has a fringe of the key's color; --edges soft softens it")};
    QStringList notes;
    for (const QRgb key : keys)
        if (const auto note = strayNote(cutOut, key))
            notes << *note;
    return notes;
}

} // namespace spritemask
