#include <tests/support/effects.h>

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

namespace spritemask::test {
namespace {

constexpr int cellSide = 256;

QColor withOpacity(QColor color, double alpha) {
    color.setAlphaF(float(alpha));
    return color;
}

/// Draws one cell, around the painter's origin.
class Studio {
public:
    Studio(QPainter& painter, QRandomGenerator& random, QRgb key)
        : m_painter(painter), m_random(random), m_key(key) {}

    void draw(Effect effect) {
        switch (effect) {
        case Effect::None: return figure(false);
        case Effect::KeyHue: return figure(true);
        case Effect::Glow: {
            const QColor color = light();
            haze({0, 0}, {between(90, 120), between(90, 120)}, color, between(0.7, 1));
            figure(false);
            return orb({between(60, 75), between(-70, -40)}, between(30, 48), color);
        }
        case Effect::Sparks: figure(false); return sparks();
        case Effect::Smoke: smoke(); return figure(false);
        case Effect::Glass: figure(false); return bubble();
        case Effect::Shadow: shadow(); return figure(false);
        }
    }

private:
    double between(double low, double high) { return low + m_random.bounded(high - low); }

    QColor hueFromKey(double least, double most, double saturation, double value) {
        const int hue = std::max(0, m_key.hue()) + 360 + int(between(least, most));
        return QColor::fromHsv(hue % 360, int(saturation * 255), int(value * 255));
    }
    QColor paint() {
        const double saturation = between(0.1, 0.9);
        return hueFromKey(55, 305, saturation, between(0.35, 1));
    }
    QColor light() { return hueFromKey(70, 290, between(0.55, 1), 1); }

    void part(const QPainterPath& path, const QColor& color, const QPen& outline) {
        QLinearGradient shade(path.boundingRect().topLeft(), path.boundingRect().bottomRight());
        shade.setStops({{0, color.lighter(115)}, {1, color.darker(150)}});
        m_painter.fillPath(path, shade);
        m_painter.strokePath(path, outline);
    }

    void figure(bool wearsKeyHue) {
        const QPen outline =
            m_random.bounded(3) == 0 ? QPen(Qt::NoPen) : QPen(QColor(28, 22, 30), between(1.2, 3));
        const QColor limbs = paint();
        const QColor coat = wearsKeyHue ? hueFromKey(-30, 30, 0.65, 0.7) : paint();
        const auto limb = [&](QPointF from, QPointF to) {
            QPainterPath line(from);
            line.lineTo(to);
            part(QPainterPathStroker(QPen(Qt::black, 13, Qt::SolidLine, Qt::RoundCap))
                     .createStroke(line)
                     .simplified(),
                 limbs, outline);
        };
        for (const double side : {-1, 1}) {
            limb({side * 12, 35}, {side * between(14, 34), 84});
            limb({side * 18, -20}, {side * between(45, 60), between(-45, 20)});
        }
        QPainterPath body({-20, -32});
        body.lineTo(20, -32);
        body.quadTo({26, 10}, {between(30, 44), 48});
        body.quadTo({0, 60}, {-between(30, 44), 48});
        body.quadTo({-26, 10}, {-20, -32});
        part(body, coat, outline);
        QPainterPath head;
        head.addEllipse({0, -52}, 25, 23);
        part(head, QColor(238, 200, 160), outline);
        QPainterPath hat;
        hat.addPolygon(QList<QPointF>{{-34, -62}, {between(-14, 14), -108}, {34, -62}, {-34, -62}});
        part(hat, coat, outline);
        m_painter.setBrush(QColor(28, 22, 30));
        for (const double x : {-9, 9})
            m_painter.drawEllipse({x, -50}, 2.6, 3.8);
    }

    void haze(QPointF center, QSizeF radii, const QColor& color, double peak) {
        QRadialGradient fade({0, 0}, 1);
        for (int step = 0; step <= 16; ++step) {
            const double left = 1 - step * step / 256.0;
            fade.setColorAt(step / 16.0, withOpacity(color, peak * left * left));
        }
        m_painter.save();
        m_painter.translate(center);
        m_painter.scale(radii.width(), radii.height());
        m_painter.fillRect(QRectF(-1, -1, 2, 2), fade);
        m_painter.restore();
    }

    void orb(QPointF center, double radius, const QColor& color) {
        haze(center, {radius, radius}, color, 1);
        haze(center, {radius / 3, radius / 3}, Qt::white, 1);
    }

    void sparks() {
        const QColor color = light();
        for (int i = 0; i < 14; ++i) {
            const QPointF center{between(62, 104) * (i % 2 * 2 - 1), between(-100, 100)};
            orb(center, between(7, 22), color);
            const QPointF ray{between(-14, 14), between(-14, 14)};
            m_painter.setPen(QPen(withOpacity(color.lighter(130), 0.85), between(0.8, 2)));
            m_painter.drawLine(center - ray, center + ray);
            m_painter.setPen(Qt::NoPen);
        }
    }

    void smoke() {
        const int gray = m_random.bounded(50, 240);
        for (int i = 0; i < 16; ++i) {
            const double radius = between(22, 48);
            haze({between(-75, 75), between(-75, 75)}, {radius, radius}, QColor(gray, gray, gray),
                 between(0.2, 0.6));
        }
    }

    /// Nearly clear in the middle, and denser toward its sharp rim.
    void bubble() {
        const QPointF center{between(-45, 45), between(-10, 40)};
        const double radius = between(50, 75);
        const QColor color = hueFromKey(70, 290, between(0, 0.35), 1);
        QRadialGradient glass(center, radius);
        glass.setStops({{0, withOpacity(color, between(0.05, 0.25))},
                        {0.7, withOpacity(color, 0.3)},
                        {1, withOpacity(color, between(0.5, 0.8))}});
        m_painter.setBrush(glass);
        m_painter.drawEllipse(center, radius, radius);
        haze(center - QPointF(radius, radius) * 0.45, {14, 10}, Qt::white, 0.95);
    }

    void shadow() {
        const QPointF center{between(-15, 15), 86};
        const double darkness = between(0.3, 0.65);
        if (m_random.bounded(2) == 0)
            return haze(center, {105, 36}, Qt::black, darkness);
        m_painter.setBrush(withOpacity(Qt::black, darkness));
        m_painter.drawEllipse(center, 80, 22);
    }

    QPainter& m_painter;
    QRandomGenerator& m_random;
    QColor m_key;
};

} // namespace

QImage makeEffectArt(Effect effect, QSize size, quint32 seed, QRgb key) {
    QRandomGenerator random(seed);
    QImage image(size, QImage::Format_RGBA64_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int y = cellSide / 2; y < size.height(); y += cellSide) {
        for (int x = cellSide / 2; x < size.width(); x += cellSide) {
            painter.setTransform(QTransform::fromTranslate(x, y));
            Studio(painter, random, key).draw(effect);
        }
    }
    painter.end();
    return image.convertToFormat(QImage::Format_ARGB32);
}

QImage paintedOver(const QImage& art, const Backdrop& backdrop, quint32 seed) {
    QRandomGenerator random(seed);
    const QPointF brightest{random.bounded(1.0), random.bounded(1.0)};
    QImage flat(art.size(), QImage::Format_RGB32);
    const Rows<const QRgb> from(art);
    const Rows<QRgb> to(flat);
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            const QPointF away =
                QPointF(double(x) / art.width(), double(y) / art.height()) - brightest;
            const double drift =
                backdrop.shading * std::min(1.0, 2 * QPointF::dotProduct(away, away));
            const double alpha = qAlpha(from[y][x]) / 255.0;
            const auto mixed = [&](int (*channel)(QRgb)) {
                const int level = channel(backdrop.color);
                const int up = random.bounded(backdrop.grain + 1);
                const int down = random.bounded(backdrop.grain + 1);
                const double behind =
                    std::clamp(level + (level > 127 ? -drift : drift / 2) + up - down, 0.0, 255.0);
                return qRound(behind + (channel(from[y][x]) - behind) * alpha);
            };
            const std::array levels{mixed(qRed), mixed(qGreen), mixed(qBlue)};
            to[y][x] = qRgb(levels[0], levels[1], levels[2]);
        }
    }
    return flat;
}

} // namespace spritemask::test
