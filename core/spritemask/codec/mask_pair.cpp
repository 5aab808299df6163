// A mask does not say whether black or white is the art, so the picture is asked. A side that is
// pure black under the mask is the background of a blacked image. Failing that, the background is
// the side with less detail in the picture and more of its border.
#include <spritemask/codec/mask_pair.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/frame_sheet.h>
#include <spritemask/image/pixels.h>

#include <QDirIterator>
#include <QRegularExpression>

#include <array>
#include <numeric>

namespace spritemask {
namespace {

constexpr int middle = 128;
/// How far from black or white a tone still counts as that.
constexpr int nearEnd = 40;

/// A mask as one gray level for each pixel.
struct Tones {
    QImage levels;
    std::array<qint64, 256> counts{};
    qint64 colored = 0;
    bool hasTwoColors = true;

    qint64 between(int lowest, int highest) const {
        return std::accumulate(counts.begin() + lowest, counts.begin() + highest + 1, qint64(0));
    }
    qint64 grays() const { return between(nearEnd + 1, 254 - nearEnd); }
    bool isInColor() const { return !hasTwoColors && colored * 4 > areaOf(levels.size()); }
};

/// What shows through a mask's own transparency: the opposite of what is painted on it.
int backingOf(const SourceImage& mask) {
    qint64 lightness = 0;
    const Rows<const QRgb> in(mask.pixels);
    for (int y = 0; mask.transparency != Transparency::None && y < mask.size().height(); ++y)
        for (const QRgb color : in.span(y))
            lightness += (qGray(color) - middle) * qAlpha(color);
    return lightness < 0 ? 255 : 0;
}

Tones tonesOf(const SourceImage& mask) {
    Tones tones{.levels = newImage(mask.size(), QImage::Format_Grayscale8)};
    const int backing = backingOf(mask);
    const Rows<const QRgb> in(mask.pixels);
    const Rows<uchar> out(tones.levels);
    const QRgb first = in[0][0];
    QRgb second = first;
    for (int y = 0; y < mask.size().height(); ++y) {
        for (int x = 0; x < mask.size().width(); ++x) {
            const QRgb color = in[y][x];
            const int gray = qGray(color);
            out[y][x] = uchar((gray * qAlpha(color) + backing * (255 - qAlpha(color))) / 255);
            ++tones.counts[out[y][x]];
            constexpr int tint = 16;
            tones.colored += !isClear(color) && colorDistance(color, qRgb(gray, gray, gray)) > tint;
            second = second == first ? color : second;
            tones.hasTwoColors &= color == first || color == second;
        }
    }
    return tones;
}

qint64 outlineLength(const QImage& levels) {
    const Rows<const uchar> rows(levels);
    qint64 length = 0;
    for (int y = 1; y < levels.height(); ++y)
        for (int x = 1; x < levels.width(); ++x)
            length += (rows[y][x] < middle) != (rows[y][x - 1] < middle) ||
                      (rows[y][x] < middle) != (rows[y - 1][x] < middle);
    return length;
}

/// Levels up to `dark` become black and those from `light` on white.
void snap(QImage& levels, int dark, int light) {
    const Rows<uchar> rows(levels);
    parallelRows(levels.size(), [&](int y) {
        for (uchar& level : rows.span(y))
            level = level <= dark ? uchar(0) : level >= light ? uchar(255) : level;
    });
}

/// The levels that the mask was meant to have.
QImage levelsOf(const SourceImage& mask) {
    Tones tones = tonesOf(mask);
    if (tones.isInColor())
        fail(Text::tr("the mask is a picture in color; a mask is black, white and gray"));
    int darkest = 0;
    while (tones.counts[darkest] == 0)
        ++darkest;
    if (tones.hasTwoColors && (tones.colored > 0 || tones.grays() == 0) &&
        tones.counts[darkest] < areaOf(mask.size())) {
        snap(tones.levels, darkest, darkest + 1);
    } else if (mask.lossy) {
        // A smooth outline has a gray pixel at every other step; a hard one has them only by noise.
        const bool isHard = tones.grays() * 4 <= outlineLength(tones.levels);
        const int noise = isHard ? middle - 1 : std::clamp(int(mask.lossy->lumaStep), 8, 24);
        snap(tones.levels, noise, 255 - noise);
    }
    return tones.levels;
}

/// What the picture has under the dark or the light part of the mask.
struct Side {
    qint64 pixels = 0;
    qint64 notBlack = 0;
    qint64 border = 0;
    qint64 neighbors = 0;
    qint64 differences = 0;

    bool isBlack() const { return notBlack == 0; }
    double detail() const { return double(differences) / double(std::max<qint64>(1, neighbors)); }
};

bool isLightTheArt(const QImage& picture, const QImage& levels) {
    std::array<Side, 2> sides;
    uchar brightest = 0;
    const Rows<const QRgb> colors(picture);
    const Rows<const uchar> tones(levels);
    const QRect inner = picture.rect().adjusted(1, 1, -1, -1);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            Side& side = sides[tones[y][x] / middle];
            ++side.pixels;
            brightest = std::max(brightest, tones[y][x]);
            side.notBlack += opaque(colors[y][x]) != black;
            side.border += inner.isEmpty() || !inner.contains(x, y);
            for (const QPoint other : {QPoint(x - 1, y), QPoint(x, y - 1)}) {
                if (other.x() < 0 || other.y() < 0 || tones[other] / middle != tones[y][x] / middle)
                    continue;
                ++side.neighbors;
                side.differences += colorDistance(colors[y][x], colors[other]);
            }
        }
    }
    const auto& [dark, light] = sides;
    if (dark.pixels == 0)
        return !light.isBlack();
    // A faint mask, such as a shadow's, is alpha as it stands. A black one hides nothing.
    if (light.pixels == 0)
        return brightest > 0;
    if (light.isBlack() && !dark.isBlack())
        return false;
    if (dark.isBlack() && light.differences > 0)
        return true;
    constexpr double grain = 2;
    constexpr double detailWeight = 1.5;
    const double byDetail =
        (light.detail() - dark.detail()) / (light.detail() + dark.detail() + grain);
    const double byBorder = double(dark.border - light.border) / double(dark.border + light.border);
    return detailWeight * byDetail + byBorder > 0;
}

/// One mask under each frame of an animation.
QImage repeated(const QImage& levels, const SourceImage& picture) {
    QImage all = newImage(picture.size(), levels.format());
    all.fill(uint(*levels.constBits()));
    for (const Frame& frame : picture.frames)
        for (int y = 0; y < levels.height(); ++y)
            std::copy_n(levels.constScanLine(y), levels.width(),
                        all.scanLine(frame.rect.top() + y) + frame.rect.left());
    return all;
}

bool fits(const SourceImage& mask, const SourceImage& picture) {
    return mask.size() == picture.size() ||
           std::ranges::all_of(picture.framesOrWhole(), [&](const Frame& frame) {
               return frame.rect.size() == mask.size();
           });
}

/// The first or the second half of each frame. An odd line in the middle belongs to neither.
SourceImage halfOf(const SourceImage& picture, Qt::Orientation direction, bool isSecond) {
    const QList<Frame> frames = picture.framesOrWhole();
    QList<QSize> sizes;
    for (const Frame& frame : frames)
        sizes << (direction == Qt::Horizontal ? QSize(frame.rect.width() / 2, frame.rect.height())
                                              : QSize(frame.rect.width(), frame.rect.height() / 2));
    FrameSheet sheet(sizes);
    const bool keepsIndices =
        !picture.indices.isNull() && picture.transparency == Transparency::None;
    for (int i = 0; i < frames.size(); ++i) {
        QRect half(frames[i].rect.topLeft(), sizes[i]);
        if (isSecond)
            half.moveBottomRight(frames[i].rect.bottomRight());
        sheet.add(keepsIndices ? picture.indices.copy(half) : viewOf(picture.pixels, half),
                  frames[i].milliseconds);
    }
    SourceImage source = sheet.finish(picture.playsOnce);
    if (picture.lossy) {
        source.lossy = picture.lossy;
        source.lossy->luma = source.lossy->blue = source.lossy->red = {};
    }
    return source;
}

/// In lower case, the likeliest first.
QStringList maskNamesFor(const QString& name) {
    static const QRegularExpression role("[-_. ]?(blacked|black|sprite|image|img|color|rgb)$");
    QStringList names;
    for (const QString& stem : {name, QString(name).remove(role)})
        for (const char* word : {"mask", "alpha", "msk", "m", "a"})
            for (const char* joint : {"_", "-", ".", " ", ""})
                names << stem + joint + word << word + (joint + stem);
    return names;
}

/// Any gray picture can be a mask, so a name that only hints at one needs more: mostly black and
/// white, and some of each.
bool looksLikeMask(const SourceImage& mask, const QString& name) {
    const Tones tones = tonesOf(mask);
    if (name.contains("mask") || name.contains("alpha"))
        return !tones.isInColor();
    const qint64 all = areaOf(mask.size());
    return tones.colored * 10 < all && tones.grays() * 3 < all && tones.between(0, nearEnd) > 0 &&
           tones.between(255 - nearEnd, 255) > 0;
}

} // namespace

SourceImage withMask(const SourceImage& picture, const SourceImage& mask) {
    if (mask.isNull() || !fits(mask, picture))
        fail(Text::tr("the mask is %1 pixels, but its picture is %2"), mask.firstFrame().size(),
             picture.firstFrame().size());
    const QImage levels =
        mask.size() == picture.size() ? levelsOf(mask) : repeated(levelsOf(mask), picture);
    const bool isLight = isLightTheArt(picture.pixels, levels);
    SourceImage source = picture;
    source.pixels = newImage(picture.size());
    const Rows<const QRgb> in(picture.pixels);
    const Rows<const uchar> tones(levels);
    const Rows<QRgb> out(source.pixels);
    parallelRows(picture.size(), [&](int y) {
        for (int x = 0; x < levels.width(); ++x)
            out[y][x] = withAlpha(
                in[y][x], std::min(qAlpha(in[y][x]), isLight ? tones[y][x] : 255 - tones[y][x]));
    });
    source.transparency = transparencyOf(source.pixels);
    return source;
}

SourceImage withMaskInHalf(const SourceImage& picture, Qt::Orientation direction) {
    return withMask(halfOf(picture, direction, false), halfOf(picture, direction, true));
}

QString maskBeside(const QString& picturePath) {
    const QFileInfo file(picturePath);
    const QStringList names = maskNamesFor(file.completeBaseName().toLower());
    const QStringList extensions = imageExtensions();
    QList<std::pair<qsizetype, QString>> candidates;
    for (QDirIterator folder(file.path(), QDir::Files); folder.hasNext();) {
        const QFileInfo other = folder.nextFileInfo();
        const qsizetype rank = names.indexOf(other.completeBaseName().toLower());
        if (rank >= 0 && extensions.contains(other.suffix().toLower()))
            candidates.emplaceBack(rank, other.filePath());
    }
    if (candidates.isEmpty())
        return {};
    std::ranges::sort(candidates);
    const auto picture = loadImage(picturePath);
    for (const auto& [rank, path] : std::as_const(candidates)) {
        const auto mask = loadImage(path);
        if (picture && mask && fits(*mask, *picture) && looksLikeMask(*mask, names[rank]))
            return path;
    }
    return {};
}

} // namespace spritemask
