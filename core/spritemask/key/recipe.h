#pragma once

#include <spritemask/base/shared_list.h>
#include <spritemask/image/source_image.h>

#include <variant>

namespace spritemask {

/// Magenta.
constexpr QRgb traditionalKey = qRgb(255, 0, 255);

struct PaletteIndex {
    int value = 0;
    bool operator==(const PaletteIndex&) const = default;
};

/// A painted checkerboard of two grays.
struct Checkerboard {
    bool operator==(const Checkerboard&) const = default;
};

/// The color of a sheet or of grid lines. It is cleared around the boxes that the other keys, or
/// the file's transparency, fill. Inside them it is art.
struct SheetColor {
    QRgb color = 0;
    bool operator==(const SheetColor&) const = default;
};

/// Whatever guessKey finds in each picture, for an animation whose backgrounds differ.
struct EachPicture {
    bool operator==(const EachPicture&) const = default;
};

/// What stands for "see-through". Most often it is an opaque color.
using Key = std::variant<QRgb, PaletteIndex, Checkerboard, SheetColor, EachPicture>;

enum class Edges {
    /// A pixel matches or it does not, and no visible color changes.
    Exact,
    /// A hard mask, without compression noise or the key's tint.
    Clean,
    /// As Clean, and edge pixels get partial alpha.
    Soft,
    /// Exact for a lossless file on an exactly flat key. Otherwise Clean for hard-edged art and
    /// Soft for smooth art. Under a tolerance, it is defaultEdges.
    Auto
};

/// A correction by hand: a stroke through its points, or the region around its one point.
struct TouchUp {
    /// SeeThrough takes the background out of glass or smoke, which leaves it translucent.
    enum class Effect { Keep, Clear, Paint, SeeThrough };
    enum class Shape { Stroke, Region };
    static constexpr int largestSize = 256;

    Effect effect = Effect::Keep;
    Shape shape = Shape::Stroke;
    QList<QPoint> points;
    /// A stroke's width.
    int size = 1;
    /// How far a region's colors may be from that of its point. It is not the recipe's, so the
    /// region stays the same when that changes.
    int tolerance = 0;
    QRgb color = qRgb(0, 0, 0);

    bool operator==(const TouchUp&) const = default;
};

/// Everything that turns a source into a cut-out.
struct Recipe {
    QList<Key> keys = {traditionalKey};
    /// The largest difference in any channel that still matches. At 0, unless the edges are exact,
    /// a key stands for the background of about that color, grain included.
    int tolerance = 0;
    /// Clears only what is connected to the picture's border.
    bool outsideOnly = false;
    Edges edges = Edges::Exact;
    SharedList<TouchUp> touchUps = {};

    /// Whether a color matches by the tolerance alone, whatever the background is like.
    bool isLiteral() const { return edges == Edges::Exact || tolerance > 0; }
    bool operator==(const Recipe&) const = default;
};

inline Edges defaultEdges(const SourceImage& source) {
    return source.lossy ? Edges::Clean : Edges::Exact;
}

/// Reads a color as parseColor does, "index:N", "checker", "sheet:" and a color, or "auto".
std::optional<Key> parseKey(const QString& text);
/// As parseKey reads it.
QString keyName(const Key& key);
/// Nothing for an index that the source's palette lacks, and for keys that are no one color.
std::optional<QRgb> colorOf(const Key& key, const SourceImage& source);
QList<QRgb> keyColors(const Recipe& recipe, const SourceImage& source);
/// The key that a click on a pixel means, which is the same all over one background. Nothing
/// outside the picture, or where it is already transparent: the color hidden there may well be the
/// art's too.
std::optional<Key> keyAt(const SourceImage& source, QPoint point);

} // namespace spritemask
