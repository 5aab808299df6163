#include <tests/support/enlarged.h>

#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/jpeg.h>

#include <spritemask/image/pixels.h>

#include <QColor>

#include <cmath>

namespace spritemask::test {
namespace {

double between(double least, double most, QRandomGenerator& random) {
    return least + random.bounded(most - least);
}

/// A box or an ellipse in three shades of one hue, lit from the top left, with a few specks.
void addPart(QImage& art, const QRect& area, QRandomGenerator& random) {
    const int hue = random.bounded(360);
    const int saturation = random.bounded(40, 200);
    const bool isRound = random.bounded(3) > 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const double u = 2 * (x + 0.5 - area.left()) / area.width() - 1;
            const double v = 2 * (y + 0.5 - area.top()) / area.height() - 1;
            const int shade =
                random.bounded(30) == 0 ? random.bounded(3) : int(u + v < 0.5) + int(u + v < -0.6);
            if (!isRound || u * u + v * v <= 1)
                art.setPixel(x, y, QColor::fromHsv(hue, saturation, 110 + 60 * shade).rgb());
        }
    }
}

struct Share {
    int block = 0;
    float weight = 0;
};

/// For each pixel of the enlargement along one axis, the blocks that it is mixed from.
QList<QList<Share>> sharesOf(int blocks, const Enlarging& how, QRandomGenerator& random) {
    const auto margin = [&] { return between(1.5, 3, random) * how.pitch; };
    QList<double> lines{margin()};
    for (int i = 0; i < blocks; ++i)
        lines << lines.last() + how.pitch * (1 + between(-1, 1, random) * how.unevenness);
    QList<QList<Share>> pixels(int(lines.last() + margin()));
    for (int x = 0; x < pixels.size(); ++x) {
        const auto shareAfter = [&](double line) {
            const double past = (x + 0.5 - line) / how.pitch;
            if (how.isBilinear)
                return std::clamp(past + 0.5, 0.0, 1.0);
            return how.blur > 0 ? std::erfc(-past / how.blur / std::sqrt(2.0)) / 2
                                : double(past >= 0);
        };
        for (int i = 0; i < blocks; ++i)
            if (const double weight = shareAfter(lines[i]) - shareAfter(lines[i + 1]);
                weight > 1e-4)
                pixels[x] << Share{i, float(weight)};
    }
    return pixels;
}

CutOut trimmed(const CutOut& art) {
    const QRect bounds = art.visible.bounds(art.rect());
    return bounds.isEmpty() ? CutOut() : art.cropped(bounds);
}

} // namespace

CutOut asCutOut(const QImage& art) {
    return CutOut::unkeyed(SourceImage::fromImage(art));
}

QImage makePixelArt(QRandomGenerator& random) {
    const int width = random.bounded(16, 49);
    const int height = random.bounded(16, 49);
    QImage art(width, height, QImage::Format_ARGB32);
    art.fill(0U);
    for (int part = random.bounded(4, 9); part > 0; --part) {
        const int partWidth = random.bounded(4, width * 2 / 3);
        const int partHeight = random.bounded(4, height * 2 / 3);
        const int left = random.bounded(1, width - partWidth);
        addPart(art, {left, random.bounded(1, height - partHeight), partWidth, partHeight}, random);
    }
    const Mask inside = asCutOut(art).visible;
    const Mask outline = inside.grown().without(inside);
    for (int y = 0; y < height; ++y)
        outline.forEachPixel(y, [&](int x) { art.setPixel(x, y, qRgb(28, 20, 36)); });
    return art;
}

CutOut enlarged(const QImage& art, const Enlarging& how, QRandomGenerator& random) {
    const auto columns = sharesOf(art.width(), how, random);
    const auto rows = sharesOf(art.height(), how, random);
    QImage large(int(columns.size()), int(rows.size()), QImage::Format_ARGB32);
    const Rows<const QRgb> in(art);
    const Rows<QRgb> out(large);
    for (int y = 0; y < large.height(); ++y) {
        for (int x = 0; x < large.width(); ++x) {
            float red = 0, green = 0, blue = 0, alpha = 0;
            for (const Share& row : rows[y]) {
                for (const Share& column : columns[x]) {
                    const QRgb color = in[row.block][column.block];
                    const float weight = row.weight * column.weight * float(qAlpha(color));
                    red += weight * float(qRed(color));
                    green += weight * float(qGreen(color));
                    blue += weight * float(qBlue(color));
                    alpha += weight;
                }
            }
            const auto level = [](float value) { return int(std::lround(value)); };
            out[y][x] = alpha < 1 ? 0
                                  : qRgba(level(red / alpha), level(green / alpha),
                                          level(blue / alpha), level(alpha));
        }
    }
    if (how.jpegQuality == 0)
        return asCutOut(large);
    // The mask is the true one, so that this measures finding blocks and not keying.
    const QImage lossy =
        qtImageFrom(jpegOf(flattened(large, qRgb(128, 128, 128)), how.jpegQuality, {2, 2}));
    return {lossy.convertToFormat(QImage::Format_ARGB32), asCutOut(large).mask()};
}

Enlarging randomEnlarging(Damage damage, QRandomGenerator& random) {
    Enlarging how{.pitch = between(3, 20, random), .isBilinear = damage == Damage::Bilinear};
    const bool isBlurred = damage == Damage::Blurred || damage == Damage::Jpeg;
    if (isBlurred || damage == Damage::Uneven)
        how.unevenness = between(0.05, 0.2, random);
    if (isBlurred)
        how.blur = between(0.05, 0.2, random);
    if (damage == Damage::Jpeg)
        how.jpegQuality = random.bounded(70, 96);
    return how;
}

Recovery recoveryOf(const CutOut& result, const QImage& art) {
    constexpr int tolerance = 32;
    const CutOut ours = trimmed(result);
    const CutOut truth = trimmed(asCutOut(art));
    if (ours.size() != truth.size())
        return {};
    const Mask both = ours.visible & truth.visible;
    int right = 0;
    double errors = 0;
    for (int y = 0; y < both.height(); ++y) {
        both.forEachPixel(y, [&](int x) {
            const int error = colorDistance(ours.pixels.pixel(x, y), truth.pixels.pixel(x, y));
            right += int(error <= tolerance);
            errors += error;
        });
    }
    return {true, right / double((ours.visible | truth.visible).count()),
            errors / double(both.count())};
}

} // namespace spritemask::test
