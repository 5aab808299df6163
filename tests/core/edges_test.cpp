#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/jpeg.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/noise.h>

#include <QPainter>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

constexpr QSize artSize(150, 110);
constexpr std::array keys{magenta, qRgb(0, 255, 0), qRgb(0, 255, 255)};

template <typename Measure>
double bestWithATolerance(const SourceImage& source, QRgb key, const Measure& measure) {
    double best = 1e9;
    for (int tolerance = 0; tolerance < 200; tolerance += 10)
        best = std::min<double>(best, measure(cutOutOf(source, {{key}, tolerance})));
    return best;
}

/// A square that looks like a mix with magenta, alone and inside a green one.
QImage lookalikes() {
    QImage art(96, 48, QImage::Format_ARGB32);
    art.fill(0U);
    QPainter painter(&art);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(6.3, 6.7, 34, 34), QColor(128, 0, 128));
    painter.fillRect(QRectF(52.7, 6.3, 36, 36), QColor(20, 140, 60));
    painter.fillRect(QRect(62, 16, 16, 16), QColor(215, 50, 215));
    return art;
}

/// A disk in a flat tint or shade of the key, beside one in another color.
QImage disksNear(QRgb key, QRgb toward, int percent, bool isSmooth) {
    const auto mixed = [&](int (*channel)(QRgb)) {
        return channel(key) + (channel(toward) - channel(key)) * percent / 100;
    };
    QImage art(112, 64, QImage::Format_ARGB32);
    art.fill(0U);
    QPainter painter(&art);
    painter.setRenderHint(QPainter::Antialiasing, isSmooth);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(mixed(qRed), mixed(qGreen), mixed(qBlue)));
    painter.drawEllipse(QPointF(32.3, 31.6), 24, 24);
    painter.setBrush(QColor(150, 90, 60));
    painter.drawEllipse(QPointF(86.5, 30.2), 14, 14);
    return art;
}

/// Light gray specks, of which no tolerance gets many wrong and no shape gives a hint.
void spatter(QImage& art, const QRect& area) {
    QRandomGenerator random(1);
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x) {
            const int gray = random.bounded(170, 256);
            art.setPixel(x, y, random.bounded(2) == 0 ? qRgb(gray, gray, gray) : 0);
        }
}

} // namespace

class EdgesTest : public QObject {
    Q_OBJECT
private slots:
    void cleanBeatsAnyToleranceOnLossyFiles_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<bool>("isResaved");
        QTest::addColumn<double>("factor");
        QTest::newRow("JPEG") << QByteArray("jpeg") << false << 2.0;
        QTest::newRow("JPEG saved again as BMP") << QByteArray("jpeg") << true << 1.5;
        QTest::newRow("WebP") << QByteArray("webp") << false << 1.5;
    }

    void cleanBeatsAnyToleranceOnLossyFiles() {
        QFETCH(const QByteArray, format);
        QFETCH(const bool, isResaved);
        QFETCH(const double, factor);
        for (const QRgb key : keys) {
            double ours = 0;
            double plain = 0;
            for (const Art kind : {Art::Outlined, Art::Shaded, Art::Lines}) {
                const QImage truth = hardened(makeArt(kind, artSize, key, key));
                const QByteArray file = qtEncoded(flattened(truth, key), format, 80);
                const SourceImage source =
                    isResaved ? SourceImage::fromImage(qtImageFrom(file)) : *decodeImage(file);
                const QImage result = cutOutOf(source, {.keys = {key}, .edges = Edges::Clean});
                QCOMPARE(transparencyOf(result), Transparency::Hard);
                ours += wrongMaskPixels(result, truth);
                plain += bestWithATolerance(source, key, [&](const QImage& image) {
                    return wrongMaskPixels(image, truth);
                });
            }
            QCOMPARE_LE(ours * factor, plain);
        }
    }

    void cleanBeatsAnyToleranceOnAShadowedJpeg() {
        QImage truth(96, 96, QImage::Format_ARGB32);
        truth.fill(0U);
        QPainter painter(&truth);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const QPointF center : {QPointF(24, 24), {70.3, 25.5}, {25.6, 68.2}, {69, 70}}) {
            QRadialGradient shadow(center + QPointF(2, 3), 20);
            shadow.setStops({{0.6, QColor(0, 0, 0, 150)}, {1, QColor(0, 0, 0, 0)}});
            painter.fillRect(truth.rect(), shadow);
            painter.setBrush(QColor(230, 225, 215));
            painter.drawEllipse(center, 15, 15);
        }
        double ours = 0;
        double plain = 0;
        const auto wrong = [&](const QImage& image) { return wrongMaskPixels(image, truth); };
        for (const QRgb key : keys) {
            const SourceImage source = *decodeImage(qtEncoded(flattened(truth, key), "jpeg", 85));
            ours += wrong(cutOutOf(source, {.keys = {key}, .edges = Edges::Clean}));
            plain += bestWithATolerance(source, key, wrong);
        }
        QCOMPARE_LE(ours * 1.2, plain);
    }

    void atFullChromaHardEdgesLoseAFewPixelsAtMost() {
        for (const QRgb key : keys) {
            for (const Art kind : {Art::Outlined, Art::Lines, Art::NearKey}) {
                QImage truth = hardened(makeArt(kind, artSize, key, key));
                spatter(truth, {5, 5, 48, 48});
                const SourceImage source = *decodeImage(jpegOf(flattened(truth, key), 80, {1, 1}));
                const auto wrong = [&](const QImage& mask) { return wrongMaskPixels(mask, truth); };
                QCOMPARE_LE(wrong(cutOutOf(source, {.keys = {key}, .edges = Edges::Clean})),
                            bestWithATolerance(source, key, wrong) + 10);
            }
        }
    }

    void spatterDoesNotMakeASmoothSheetPassForHard() {
        for (const QRgb key : keys) {
            QImage truth = makeArt(Art::Shaded, artSize, key, key);
            const QRect shapes(80, 0, 70, 110);
            const auto wrongAmongShapes = [&] {
                const QImage result =
                    cutOutOf(*decodeImage(qtEncoded(flattened(truth, key), "jpeg", 80)),
                             {.keys = {key}, .edges = Edges::Clean});
                return wrongMaskPixels(result.copy(shapes), truth.copy(shapes));
            };
            const int alone = wrongAmongShapes();
            spatter(truth, {0, 0, 48, 110});
            QCOMPARE_LE(std::abs(wrongAmongShapes() - alone), alone / 10);
        }
    }

    void cleanBringsColorsCloserThanTheFileHasThem() {
        for (const QRgb key : keys) {
            const QImage truth = hardened(makeArt(Art::Shaded, artSize, key, key));
            const SourceImage source = *decodeImage(jpegOf(flattened(truth, key), 80, {2, 2}));
            const Mask art = CutOut::unkeyed(SourceImage::fromImage(truth)).visible;
            const QImage result = cutOutOf(source, {.keys = {key}, .edges = Edges::Clean});
            const Mask outline = (~art).grown() & art;
            const auto errorOf = [&](const QImage& image) {
                int sum = 0;
                for (int y = 0; y < outline.height(); ++y)
                    outline.forEachPixel(y, [&](int x) {
                        sum += colorDistance(image.pixel(x, y), truth.pixel(x, y));
                    });
                return sum;
            };
            QCOMPARE_LE(errorOf(result), errorOf(source.pixels) * 0.75);
        }
    }

    void cleanTakesTheTintOffTheEdge() {
        QImage truth(48, 48, QImage::Format_ARGB32);
        truth.fill(0U);
        QPainter(&truth).fillRect(9, 9, 29, 29, QColor(20, 110, 30));
        const QImage result =
            cutOutOf(*decodeImage(qtEncoded(flattened(truth, magenta), "jpeg", 85)),
                     {.edges = Edges::Clean});
        COMPARE_PIXELS(result, truth, 60);
    }

    void thinPartsOfAJpegLoseTheirStain() {
        const SourceImage source =
            *decodeImage(qtEncoded(qtImage(samplePath("car.bmp")), "jpeg", 60));
        QCOMPARE_GT(leftovers(buildCutOut(source, {.tolerance = 110}), {magenta}).count(), 50);
        QCOMPARE_LT(leftovers(buildCutOut(source, {.edges = Edges::Clean}), {magenta}).count(), 5);
        QCOMPARE(
            leftovers(buildCutOut(SourceImage::fromImage(picture({"wk"})), {{qRgb(192, 192, 192)}}),
                      {qRgb(192, 192, 192)})
                .count(),
            0);
    }

    void softBeatsAnyTolerance() {
        for (const QRgb key : keys) {
            for (const Art kind : {Art::Shaded, Art::Lines}) {
                const QImage truth = makeArt(kind, artSize, key, key);
                const SourceImage source = SourceImage::fromImage(flattened(truth, key));
                const auto error = [&](const QImage& result) { return meanError(result, truth); };
                const QImage result = cutOutOf(source, {.keys = {key}, .edges = Edges::Soft});
                QCOMPARE_LE(error(result) * 3, bestWithATolerance(source, key, error));
                COMPARE_PIXELS(flattened(result, key), source.pixels, 3);
            }
        }
    }

    void aBlurredShadowIsUnmixedToItsMiddle() {
        QImage truth(40, 20, QImage::Format_ARGB32);
        for (int y = 0; y < 20; ++y)
            for (int x = 0; x < 40; ++x)
                truth.setPixel(
                    x, y,
                    qRgba(0, 0, 0,
                          std::clamp(30 * (std::min({x, y, 39 - x, 19 - y}) - 2), 0, 120)));
        for (const QRgb key : keys)
            COMPARE_PIXELS(cutOutOf(SourceImage::fromImage(flattened(truth, key)),
                                    {.keys = {key}, .edges = Edges::Soft}),
                           truth, 2);
    }

    void hardEdgedArtIsLeftAsItIs() {
        for (const QRgb key : {magenta, white, qRgb(0, 128, 128)}) {
            const SourceImage source = SourceImage::fromImage(
                flattened(cutOutOf(*loadImage(samplePath("bird.bmp")), {}), key));
            for (const Edges edges : {Edges::Clean, Edges::Soft})
                COMPARE_PIXELS(cutOutOf(source, {.keys = {key}, .edges = edges}),
                               cutOutOf(source, {{key}}));
        }
    }

    void theInteriorIsLeftAloneThoughItResemblesTheKey() {
        const QImage keyed = flattened(lookalikes(), magenta);
        for (const SourceImage& source :
             {SourceImage::fromImage(keyed), *decodeImage(qtEncoded(keyed, "jpeg", 85))}) {
            for (const Edges edges : {Edges::Clean, Edges::Soft}) {
                const QImage result = cutOutOf(source, {.edges = edges});
                for (const QRect inside : {QRect(10, 10, 27, 27), QRect(56, 10, 29, 29)})
                    COMPARE_PIXELS(result.copy(inside), source.pixels.copy(inside));
            }
        }
    }

    void flatArtCloseToTheKeyIsKept_data() {
        QTest::addColumn<QRgb>("toward");
        QTest::addColumn<int>("percent");
        QTest::newRow("a faint tint") << white << 24;
        QTest::newRow("a tint") << white << 40;
        QTest::newRow("a shade") << black << 30;
    }

    void flatArtCloseToTheKeyIsKept() {
        QFETCH(const QRgb, toward);
        QFETCH(const int, percent);
        for (const QRgb key : keys) {
            const QImage smooth = disksNear(key, toward, percent, true);
            const QImage hard = disksNear(key, toward, percent, false);
            const Recipe soft{.keys = {key}, .edges = Edges::Soft};
            COMPARE_PIXELS(cutOutOf(SourceImage::fromImage(flattened(hard, key)), soft), hard);
            const SourceImage lossless = SourceImage::fromImage(flattened(smooth, key));
            QVERIFY(isExactlyFlat(lossless, key));
            const auto error = [&](const QImage& image) { return meanError(image, smooth); };
            QCOMPARE_LE(error(cutOutOf(lossless, soft)) * 5,
                        bestWithATolerance(lossless, key, error));
            for (const QImage& truth : {smooth, hard}) {
                for (const QSize cell : {QSize(2, 2), {1, 1}}) {
                    const SourceImage jpeg = *decodeImage(jpegOf(flattened(truth, key), 80, cell));
                    const QImage result = cutOutOf(jpeg, {.keys = {key}, .edges = Edges::Clean});
                    const QRect inside(20, 19, 25, 25);
                    COMPARE_PIXELS(result.copy(inside), jpeg.pixels.copy(inside));
                }
            }
        }
    }

    void shadedArtInTheKeysHueIsNoVeil() {
        for (const QRgb key : keys) {
            double ours = 0;
            double plain = 0;
            for (quint32 seed = 1; seed <= 3; ++seed) {
                const QImage truth = hardened(makeArt(Art::NearKey, {240, 160}, seed, key));
                const SourceImage jpeg = *decodeImage(jpegOf(flattened(truth, key), 75, {2, 2}));
                const auto wrong = [&](const QImage& mask) { return wrongMaskPixels(mask, truth); };
                ours += wrong(cutOutOf(jpeg, {.keys = {key}, .edges = Edges::Clean}));
                plain += bestWithATolerance(jpeg, key, wrong);
            }
            QCOMPARE_LE(ours * 2, plain);
        }
    }

    void theResultDoesNotDependOnWhereTilesMeet() {
        const QImage art = makeArt(Art::Shaded, artSize, 1, magenta);
        QImage sheet(640, 240, QImage::Format_ARGB32);
        sheet.fill(0U);
        const QRect inOneTile({16, 16}, artSize);
        const QRect acrossFour({448, 80}, artSize);
        for (const QRect place : {inOneTile, acrossFour})
            QPainter(&sheet).drawImage(place, art);
        const QImage result = cutOutOf(
            *decodeImage(qtEncoded(flattened(sheet, magenta), "jpeg", 80)), {.edges = Edges::Soft});
        COMPARE_PIXELS(result.copy(acrossFour), result.copy(inOneTile));
    }

    void tinyPicturesAreSafe() {
        QRandomGenerator random(1);
        for (const QSize size : {QSize(1, 1), {2, 1}, {1, 5}, {129, 3}, {3, 257}}) {
            const QImage noise = makeNoise(size, random);
            for (const SourceImage& source :
                 {SourceImage::fromImage(noise), *decodeImage(qtEncoded(noise, "jpeg", 80))}) {
                const Recipe recipe{
                    .keys = {magenta, black}, .outsideOnly = true, .edges = Edges::Soft};
                const CutOut result = buildCutOut(source, recipe);
                QCOMPARE(result.size(), size);
                QCOMPARE(result.pixels.size(), size);
                QVERIFY(result.visible ==
                        CutOut::unkeyed(SourceImage::fromImage(result.toImage())).visible);
                for (int x = 0; !source.lossy && x < size.width(); ++x)
                    QVERIFY(noise.pixel(x, 0) != magenta || !result.visible.test(x, 0));
            }
        }
    }
};

QTEST_GUILESS_MAIN(EdgesTest)
#include "edges_test.moc"
