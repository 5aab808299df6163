#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/encode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/spellings.h>
#include <spritemask/project/sprite.h>

#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

void plainDraw(QImage& canvas, const Sprite& sprite, QPoint position, DrawMode mode) {
    const QRect area = QRect(position, sprite.size()) & canvas.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb s = sprite.source().pixels.pixel(QPoint(x, y) - position);
            const QRgb d = canvas.pixel(x, y);
            const auto mix = [a = qAlpha(s)](int above, int below) {
                return (above * a + below * (255 - a) + 127) / 255;
            };
            if (mode == DrawMode::SrcInvert)
                canvas.setPixel(x, y, opaque(s ^ d));
            else if (opaque(s) != magenta)
                canvas.setPixel(x, y,
                                qRgb(mix(qRed(s), qRed(d)), mix(qGreen(s), qGreen(d)),
                                     mix(qBlue(s), qBlue(d))));
        }
    }
}

} // namespace

class BlitTest : public QObject {
    Q_OBJECT

    const Sprite m_sprite = *Sprite::load(dataPath("gdi/sprite.bmp"));

    QImage drawn(QPoint position, DrawMode mode,
                 QImage::Format format = QImage::Format_RGB32) const {
        QImage canvas = qtImage(dataPath("gdi/background.bmp")).convertToFormat(format);
        m_sprite.draw(canvas, position, mode, qRgb(0x33, 0x99, 0xcc));
        return canvas;
    }

private slots:
    void maskAndBlackedEqualGdi() {
        COMPARE_PIXELS(qtImageFrom(encodeBmp(m_sprite.mask())), qtImage(dataPath("gdi/mask.png")));
        COMPARE_PIXELS(m_sprite.blacked(), qtImage(dataPath("gdi/image.png")));
    }

    void compositesAndTheAndStepEqualGdi() {
        forEachSimdTarget([this] {
            for (const QPoint at : {QPoint(100, 100), {0, 0}, {-10, -7}, {140, 125}, {500, 500}}) {
                COMPARE_PIXELS(
                    drawn(at, DrawMode::Normal),
                    qtImage(dataPath(filled("gdi/composite_%1_%2.png", at.x(), at.y()))));
                COMPARE_PIXELS(
                    drawn(at, DrawMode::MaskOnly),
                    qtImage(dataPath(filled("gdi/after-and_%1_%2.png", at.x(), at.y()))));
            }
        });
    }

    void copyModesEqualGdi() {
        const QStringList names = drawModeNames.all().mid(2);
        QCOMPARE(names.size(), 15);
        for (const QString& name : names)
            COMPARE_PIXELS(
                drawn({20, 30}, parseDrawMode(name.mid(2).toUpper()).value_or(DrawMode::Normal)),
                qtImage(dataPath("gdi/modes/" + name + ".png")));
    }

    void anyCanvasFormatAndPositionWorks() {
        for (const auto format :
             {QImage::Format_ARGB32, QImage::Format_ARGB32_Premultiplied, QImage::Format_RGB888,
              QImage::Format_RGBA8888, QImage::Format_RGBA64})
            COMPARE_PIXELS(drawn({-10, -7}, DrawMode::Normal, format),
                           qtImage(dataPath("gdi/composite_-10_-7.png")));
        QImage indexed =
            drawn({500, 500}, DrawMode::Normal).convertToFormat(QImage::Format_Indexed8);
        QImage expected = indexed.convertToFormat(QImage::Format_RGB32);
        m_sprite.draw(indexed, {3, 4});
        plainDraw(expected, m_sprite, {3, 4}, DrawMode::Normal);
        COMPARE_PIXELS(indexed, expected);
        for (const int far : {std::numeric_limits<int>::max(), std::numeric_limits<int>::min()})
            COMPARE_PIXELS(drawn({far, far}, DrawMode::Normal),
                           qtImage(dataPath("gdi/background.bmp")));
    }

    void changingTheKeyLosesNothing() {
        Sprite sprite = m_sprite;
        sprite.setKey(black);
        QVERIFY(sprite.mask() != m_sprite.mask());
        sprite.setKey(magenta);
        COMPARE_PIXELS(sprite.blacked(), m_sprite.blacked());
    }

    void alphaBlendsOverTransparency() {
        QImage half(20, 1, QImage::Format_ARGB32);
        half.fill(qRgba(200, 100, 0, 128));
        const Sprite sprite(SourceImage::fromImage(half));
        QImage canvas(20, 1, QImage::Format_ARGB32);
        canvas.fill(0U);
        sprite.draw(canvas, {});
        QCOMPARE(canvas.pixel(19, 0), qRgba(200, 100, 0, 128));
        sprite.draw(canvas, {});
        QCOMPARE(canvas.pixel(0, 0), qRgba(200, 100, 0, 192));
    }

    void crowdsEqualAPlainLoopOnEveryTarget() {
        QRandomGenerator random(3);
        for (const int count : {1, 7, 60, 700}) {
            QList<Sprite> sprites;
            for (int i = 0; i < 12; ++i) {
                const int width = random.bounded(1, 140);
                sprites << Sprite(SourceImage::fromImage(
                    makeNoise({width, random.bounded(1, 80)}, random, i == 0)));
            }
            const QImage background = makeNoise({201, 150}, random);
            QImage expected = background;
            std::vector<Blit> blits;
            for (int i = 0; i < count; ++i) {
                const Sprite& sprite =
                    sprites[random.bounded(count > 100 && i % 100 != 0 ? 1 : 0, 12)];
                const int x = random.bounded(-90, 210);
                blits.push_back(sprite.blit({x, random.bounded(-60, 160)},
                                            i % 300 == 5 ? DrawMode::SrcInvert : DrawMode::Normal));
                plainDraw(expected, sprite, blits.back().position, blits.back().mode);
            }
            forEachSimdTarget([&] {
                QImage canvas = background;
                draw(canvas, blits);
                COMPARE_PIXELS(canvas, expected);
            });
        }
    }
};

QTEST_GUILESS_MAIN(BlitTest)
#include "blit_test.moc"
