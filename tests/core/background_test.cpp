#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/effects.h>
#include <tests/support/jpeg.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>

#include <QCryptographicHash>
#include <QPainter>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

constexpr QRgb green = qRgb(10, 245, 14);

SourceImage fault(const QString& name) {
    return *loadImage(dataPath("faults/keying/" + name + ".png"));
}

QImage withNoSettings(const SourceImage& source) {
    return cutOutOf(source, recipeFor(source, guessKey(source)));
}

QImage withNoSettings(const QImage& image) {
    return withNoSettings(SourceImage::fromImage(image));
}

/// In hundredths of the picture.
double wrongShare(const QImage& result, const QImage& truth) {
    return 100.0 * wrongMaskPixels(result, truth) / double(areaOf(truth.size()));
}

/// Outlined faces, whose eyes are white, on transparency.
QImage faces() {
    QImage art(320, 200, QImage::Format_ARGB32);
    art.fill(0U);
    QPainter painter(&art);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(40, 20, 10), 3));
    for (const QPoint center : {QPoint(85, 100), {235, 100}}) {
        painter.setBrush(QColor(220, 130, 60));
        painter.drawEllipse(center, 60, 70);
        painter.setBrush(Qt::white);
        for (const int side : {-22, 22})
            painter.drawEllipse(center + QPoint(side, -15), 12, 12);
    }
    return art;
}

} // namespace

class BackgroundTest : public QObject {
    Q_OBJECT
private slots:
    void unevenBackgroundsGoWithNoSettings() {
        for (const QString name : {"grainy", "painted-pink", "mottled", "green-with-alpha"}) {
            const QImage truth = qtImage(dataPath("faults/keying/" + name + ".truth.png"));
            const QImage result = withNoSettings(fault(name));
            QVERIFY2(wrongShare(result, truth) < 0.5, qPrintable(name));
            QVERIFY2(meanError(result, truth) < 1, qPrintable(name));
        }
    }

    void theResultDoesNotHangOnWhichPixelWasClicked() {
        const SourceImage source = fault("mottled");
        const auto keyedOn = [&](const Key& key) {
            return cutOutOf(source, {.keys = {key}, .edges = Edges::Soft});
        };
        const QImage first = keyedOn(qRgb(3, 248, 5));
        COMPARE_PIXELS(keyedOn(qRgb(3, 248, 6)), first);
        COMPARE_PIXELS(keyedOn(qRgb(0, 255, 0)), first);
        for (int x = 0; x < source.size().width(); x += 13)
            COMPARE_PIXELS(keyedOn(keyAt(source, {x, 1}).value_or(black)), first);
    }

    void aStrayPixelIsNamed() {
        const Keyed keyed = applyRecipe(fault("stray-pixel"), {.edges = Edges::Auto});
        QCOMPARE(keyed.edges, Edges::Exact);
        VERIFY_CONTAINS(keyed.notes.join(' '), "#FE00FE pixel at 2,2");
    }

    void aSpriteDoesNotDependOnItsNeighbors() {
        for (const auto& [alone, together, edges] :
             {std::tuple("disc-alone", "disc-with-neighbor", Edges::Soft),
              {"sprite-alone", "sprite-with-dither", Edges::Clean}}) {
            const CutOut expected = buildCutOut(fault(alone), {.edges = edges});
            const QRect area = expected.visible.bounds(expected.rect());
            QVERIFY(!area.isEmpty());
            COMPARE_PIXELS(cutOutOf(fault(together), {.edges = edges}).copy(area),
                           expected.toImage().copy(area));
        }
    }

    void aFlatKeyStaysExactAndItsFringeIsMentioned() {
        const SourceImage source = SourceImage::fromImage(flattened(faces(), magenta));
        const Keyed keyed = applyRecipe(source, recipeFor(source, guessKey(source)));
        COMPARE_PIXELS(keyed.cutOut.toImage(), cutOutOf(source, {}));
        VERIFY_CONTAINS(keyed.notes.join(' '), "--edges soft");
    }

    void aPaintedStudioGreenIsBeyondDoubt() {
        const QRgb studio = qRgb(0, 177, 64);
        const QImage art = makeEffectArt(Effect::None, {256, 256}, 1, studio);
        const KeyGuess guess = guessKey(SourceImage::fromImage(paintedOver(art, {studio, 5}, 1)));
        QCOMPARE(guess.keys.size(), 1);
        QVERIFY(!guess.isDoubtful);
    }

    void eyesStayOnWhite() {
        const QImage result = withNoSettings(paintedOver(faces(), {qRgb(252, 252, 252), 2, 2}, 1));
        QCOMPARE_LT(wrongShare(result, faces()), 0.5);
        QCOMPARE(qAlpha(result.pixel(63, 85)), 255);
    }

    void aPaintedCheckerboardGoesThroughJpeg() {
        QImage flat(faces().size(), QImage::Format_RGB32);
        for (int y = 0; y < flat.height(); ++y)
            for (int x = 0; x < flat.width(); ++x)
                flat.setPixel(x, y,
                              (x * 2 / 25 + y * 2 / 25) % 2 == 0 ? qRgb(250, 250, 250)
                                                                 : qRgb(215, 215, 215));
        QPainter(&flat).drawImage(0, 0, faces());
        const SourceImage source = *decodeImage(jpegOf(flat, 85, {2, 2}));
        QCOMPARE(guessKey(source).reason, KeyGuess::Reason::Checkerboard);
        QCOMPARE_LT(wrongShare(withNoSettings(source), faces()), 1.0);
    }

    void aSheetColorGoesWithItsBoxesButStaysInTheArt() {
        QImage sheet(100, 40, QImage::Format_RGB32);
        constexpr QRgb teal = qRgb(0, 128, 128);
        sheet.fill(teal);
        QPainter painter(&sheet);
        for (const int x : {3, 35, 67}) {
            painter.fillRect(x, 4, 30, 32, QColor(magenta));
            painter.setBrush(QColor(teal));
            painter.drawEllipse(x + 5, 9, 20, 22);
        }
        const QImage result = withNoSettings(sheet);
        QVERIFY(isClear(result.pixel(0, 0)) && isClear(result.pixel(4, 5)));
        QCOMPARE(result.pixel(18, 20), teal);
    }

    void aRuledLineGoesButAColumnOfPolesStays() {
        QImage art(300, 200, QImage::Format_ARGB32);
        art.fill(0U);
        QPainter painter(&art);
        for (const int top : {4, 72, 140}) {
            painter.fillRect(30, top, 4, 56, Qt::black);
            painter.fillRect(190, top, 56, 56, Qt::darkBlue);
        }
        const QImage truth = art.copy();
        painter.fillRect(120, 0, 2, 200, Qt::black);
        QCOMPARE(wrongMaskPixels(withNoSettings(paintedOver(art, {.grain = 5}, 1)), truth), 0);
    }

    void aThickPillarIsNoRuledLine() {
        QImage art(300, 200, QImage::Format_ARGB32);
        art.fill(0U);
        QPainter painter(&art);
        painter.fillRect(30, 0, 8, 200, Qt::darkGray);
        painter.fillRect(150, 50, 90, 90, Qt::darkBlue);
        QCOMPARE(wrongMaskPixels(withNoSettings(paintedOver(art, {.grain = 5}, 1)), art), 0);
    }

    void anOutlineIsNoBackground() {
        QRandomGenerator random(1);
        QImage door(40, 64, QImage::Format_RGB32);
        door.fill(black);
        for (int y = 1; y < 63; ++y)
            for (int x = 1; x < 39; ++x)
                door.setPixel(x, y, qRgb(120 + random.bounded(60), 70, 30));
        QVERIFY(guessKey(SourceImage::fromImage(door)).keys.isEmpty());
    }

    void effectsTurnTranslucentAndArtInTheKeysHueStaysOpaque() {
        for (const Effect effect : {Effect::Glow, Effect::Smoke, Effect::Shadow, Effect::KeyHue}) {
            const QImage truth = makeEffectArt(effect, {512, 512}, 7, green);
            const QImage flat = paintedOver(truth, {green, 5, 12}, 7);
            const QImage byTolerance = cutOutOf(SourceImage::fromImage(flat), {{green}, 40});
            QCOMPARE_LT(meanError(withNoSettings(flat), truth) * 2, meanError(byTolerance, truth));
        }
    }

    void aClickMakesAnOutlinedPaneSeeThrough() {
        QImage art(80, 80, QImage::Format_ARGB32);
        art.fill(0U);
        QPainter painter(&art);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(10, 10, 60, 60, Qt::black);
        painter.fillRect(14, 14, 52, 52, QColor(255, 255, 255, 100));
        const SourceImage source = SourceImage::fromImage(flattened(art, magenta));
        QCOMPARE(qAlpha(cutOutOf(source, {}).pixel(40, 40)), 255);
        COMPARE_PIXELS(
            cutOutOf(
                source,
                {.touchUps = {{TouchUp::Effect::SeeThrough, TouchUp::Shape::Region, {{40, 40}}}}}),
            art, 2);
    }

    void edgesHaveTheSameBytesOnEveryProcessor() {
        forEachSimdTarget([] {
            QCryptographicHash hash(QCryptographicHash::Sha1);
            for (const char* name : {"grainy", "painted-pink", "disc-with-neighbor"}) {
                const SourceImage source = fault(name);
                const QImage result =
                    cutOutOf(source, {.keys = recipeFor(source, guessKey(source)).keys,
                                      .edges = Edges::Soft});
                hash.addData(QByteArrayView(result.constBits(), result.sizeInBytes()));
            }
            QCOMPARE(hash.result().toHex(), "1174ec278a81052f71aa04983bd496ad4cf69401");
        });
    }
};

QTEST_GUILESS_MAIN(BackgroundTest)
#include "background_test.moc"
