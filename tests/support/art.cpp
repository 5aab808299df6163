#include <tests/support/art.h>

#include <spritemask/image/pixels.h>

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace spritemask::test {
namespace {

QImage blank(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0U);
    return image;
}

QColor colorAwayFrom(QRgb key, QRandomGenerator& random) {
    QRgb color = key;
    while (colorDistance(color, key) < 110)
        color = opaque(random.generate());
    return color;
}

QColor colorNear(QRgb key, QRandomGenerator& random) {
    const auto channel = [&](int value) { return std::abs(value - random.bounded(40, 100)); };
    return {channel(qRed(key)), channel(qGreen(key)), channel(qBlue(key))};
}

QPainterPath blob(const QRectF& box, double roughness, QRandomGenerator& random) {
    const int corners = random.bounded(7, 16);
    QPolygonF outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        const double radius = 0.5 * (1 - random.bounded(roughness));
        outline << box.center() +
                       QPointF(std::cos(angle) * box.width(), std::sin(angle) * box.height()) *
                           radius;
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

QBrush shading(const QRectF& box, const QColor& color, int darkness) {
    QRadialGradient gradient(box.center() - QPointF(box.width(), box.height()) / 6,
                             std::max(box.width(), box.height()) * 0.7);
    gradient.setStops({{0, color}, {1, color.darker(darkness)}});
    return gradient;
}

} // namespace

QImage makeArt(Art kind, QSize size, quint32 seed, QRgb key) {
    QRandomGenerator random(seed);
    QImage image = blank(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, kind != Art::Outlined);
    for (int i = 0; i < areaOf(size) / 1300; ++i) {
        const int width = random.bounded(10, 44);
        const int height = random.bounded(10, 44);
        const int left = random.bounded(4, size.width() - width - 4);
        const QRectF box(left, random.bounded(4, size.height() - height - 4), width, height);
        const QColor color = kind == Art::NearKey && i % 2 == 0 ? colorNear(key, random)
                                                                : colorAwayFrom(key, random);
        QPainterPath path = blob(box, 0.45, random);
        if (i % 3 == 0)
            (path = {}).addEllipse(box);
        if (kind == Art::Lines) {
            painter.strokePath(path, QPen(color.darker(130), 1 + random.bounded(1.2)));
        } else if (kind == Art::Outlined) {
            painter.fillPath(path, color);
            painter.strokePath(path, QPen(i % 2 == 0 ? QColor(Qt::black) : color.darker(280), 0));
        } else {
            painter.fillPath(path, shading(box, color, random.bounded(100, 220)));
        }
    }
    painter.end();
    return image.convertToFormat(QImage::Format_ARGB32);
}

QImage makeFigure(QSize size, double density, QRandomGenerator& random) {
    QImage image = blank(size);
    QPainter painter(&image);
    const QRectF whole = QRectF(image.rect()).adjusted(1, 1, -1, -1);
    for (int part = 0; part < 5; ++part) {
        const QSizeF extent =
            whole.size() *
            std::min(1.0, std::sqrt(density) * (part == 0 ? 1.2 : 0.3 + random.bounded(0.4)));
        const double left = 1 + random.bounded(whole.width() - extent.width() + 0.01);
        const QRectF box({left, 1 + random.bounded(whole.height() - extent.height() + 0.01)},
                         extent);
        const QColor color = colorAwayFrom(magenta, random);
        painter.setPen(QPen(color.darker(300), 0));
        painter.setBrush(part % 2 == 0 ? shading(box, color, 200) : QBrush(color));
        painter.drawPath(blob(box, 0.75 * (1 - density), random));
    }
    painter.end();
    image.convertTo(QImage::Format_ARGB32);
    const Rows<QRgb> rows(image);
    for (int y = 0; y < size.height(); ++y)
        for (QRgb& pixel : rows.span(y))
            if (random.bounded(12) == 0)
                pixel = qRgba(qRed(pixel) * 7 / 8, qGreen(pixel) * 7 / 8, qBlue(pixel) * 7 / 8,
                              qAlpha(pixel));
    return image;
}

QImage makeKeyedSheet(QSize size, quint32 seed) {
    QRandomGenerator random(seed);
    QImage sheet(size, QImage::Format_RGB32);
    sheet.fill(magenta);
    QPainter painter(&sheet);
    const int side = std::min({size.width(), size.height(), 128});
    for (int y = 0; y < size.height(); y += side)
        for (int x = 0; x < size.width(); x += side)
            painter.drawImage(x, y, makeFigure({side, side}, 0.15 + random.bounded(0.75), random));
    return sheet;
}

QImage makeNoise(QSize size, QRandomGenerator& random, bool hasAlpha) {
    QImage image(size, QImage::Format_ARGB32);
    bool isKey = false;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            isKey ^= random.bounded(7) == 0;
            const QRgb color = random.generate();
            image.setPixel(x, y, isKey ? magenta : hasAlpha ? color : opaque(color));
        }
    }
    return image;
}

QImage flattened(const QImage& art, QRgb background) {
    QImage flat = art.convertToFormat(QImage::Format_ARGB32);
    const Rows<QRgb> rows(flat);
    for (int y = 0; y < flat.height(); ++y) {
        for (QRgb& pixel : rows.span(y)) {
            const auto mix = [alpha = qAlpha(pixel)](int a, int b) {
                return (a * alpha + b * (255 - alpha) + 127) / 255;
            };
            pixel = qRgb(mix(qRed(pixel), qRed(background)), mix(qGreen(pixel), qGreen(background)),
                         mix(qBlue(pixel), qBlue(background)));
        }
    }
    return flat.convertToFormat(QImage::Format_RGB32);
}

QImage hardened(const QImage& art) {
    QImage hard = art;
    const Rows<QRgb> rows(hard);
    for (int y = 0; y < hard.height(); ++y)
        for (QRgb& pixel : rows.span(y))
            pixel = qAlpha(pixel) >= 128 ? opaque(pixel) : 0;
    return hard;
}

int wrongMaskPixels(const QImage& actual, const QImage& truth) {
    int wrong = 0;
    for (int y = 0; y < truth.height(); ++y)
        for (int x = 0; x < truth.width(); ++x)
            wrong +=
                (qAlpha(actual.pixel(x, y)) >= 128) != (qAlpha(truth.pixel(x, y)) >= 128) ? 1 : 0;
    return wrong;
}

double meanError(const QImage& actual, const QImage& truth) {
    qint64 sum = 0;
    for (const QRgb background : {black, white}) {
        const QImage a = flattened(actual, background);
        const QImage b = flattened(truth, background);
        for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
            sum += std::abs(a.constBits()[i] - b.constBits()[i]);
    }
    return double(sum) / double(6 * areaOf(truth.size()));
}

} // namespace spritemask::test
