#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/codec/decode.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/join.h>
#include <spritemask/codec/mask_pair.h>

#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

SourceImage sourceOf(const QImage& image) {
    return SourceImage::fromImage(image);
}

QImage filledWith(QSize size, QRgb color) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

/// White where the art is opaque.
QImage alphaOf(const QImage& art) {
    QImage mask = art.convertToFormat(QImage::Format_Alpha8);
    mask.reinterpretAsFormat(QImage::Format_Grayscale8);
    return mask;
}

QImage inverted(QImage image) {
    image.invertPixels();
    return image;
}

} // namespace

// Sources made of several pictures: numbered files, and a picture with its mask.
class SourcesTest : public QObject {
    Q_OBJECT
private slots:
    void joinedPicturesKeepTheirSizesAndPixels() {
        QRandomGenerator random(1);
        for (const bool hasAlpha : {false, true}) {
            QList<SourceImage> pictures;
            for (const QSize size : {QSize(5, 9), {40'000, 2}, {30'000, 3}, {1, 1}, {7, 4}})
                pictures << sourceOf(makeNoise(size, random, hasAlpha));
            const SourceImage joined = joinPictures(pictures);
            QCOMPARE(joined.frames.size(), pictures.size());
            for (int i = 0; i < pictures.size(); ++i) {
                QCOMPARE(joined.pixels.copy(joined.frames[i].rect), pictures[i].pixels);
                QCOMPARE(joined.frames[i].milliseconds, 0);
            }
            QCOMPARE(joined.transparency, hasAlpha ? Transparency::Partial : Transparency::None);
            QCOMPARE(transparencyOf(joined.pixels), joined.transparency);
            QVERIFY(!joined.lossy && joined.indices.isNull());
        }
    }

    void joiningKeepsOnePaletteAndAnyLoss() {
        const QImage art = picture({"rg.", "..b"}).convertToFormat(QImage::Format_Indexed8);
        const SourceImage same = joinPictures({sourceOf(art), sourceOf(art.copy(1, 0, 2, 1))});
        QCOMPARE(same.indices.pixelIndex(3, 0), art.pixelIndex(1, 0));
        QImage other = art;
        other.setColor(0, qRgb(1, 2, 3));
        QVERIFY(joinPictures({sourceOf(art), sourceOf(other)}).indices.isNull());
        QVERIFY(joinPictures({sourceOf(art), *decodeImage(qtEncoded(art, "jpeg"))}).lossy);
    }

    void joiningStopsAtTheLimits() {
        const auto join = [](int count, QSize size) {
            return attempt([&] {
                return joinPictures(QList<SourceImage>(count, sourceOf(filledWith(size, white))));
            });
        };
        VERIFY_FAILS(join(100'001, {1, 1}), "100000 frames");
        VERIFY_FAILS(join(401, {1000, 1000}), "401 million");
        VERIFY_FAILS(join(0, {1, 1}), "empty");
    }

    void ourMaskAndBlackedImageGiveTheCutOutBack() {
        QList<QImage> arts{picture({"rrr", "r r", "rrr"}), picture({"www", "w w", "www"}),
                           picture({"   ", " k ", "   "}), picture({"kr", "rk"}), picture({"  "})};
        for (const Art kind : {Art::Outlined, Art::Shaded, Art::Lines})
            arts << hardened(makeArt(kind, {90, 70}, 3));
        for (const QImage& art : std::as_const(arts)) {
            const CutOut cutOut = CutOut::unkeyed(sourceOf(art));
            COMPARE_PIXELS(withMask(*decodeImage(encodeBmp(cutOut.onColor(black))),
                                    *decodeImage(encodeBmp(cutOut.mask())))
                               .pixels,
                           art);
        }
    }

    void eitherPolarityServesOnAnyBackground() {
        for (quint32 seed = 0; seed < 12; ++seed) {
            const QImage art = hardened(makeArt(Art(seed % 3), {80, 64}, seed));
            for (const QRgb background : {black, white, magenta})
                for (const QImage& mask : {alphaOf(art), inverted(alphaOf(art))})
                    COMPARE_PIXELS(
                        withMask(sourceOf(flattened(art, background)), sourceOf(mask)).pixels, art);
        }
    }

    void grayIsAlpha() {
        const QImage art = makeArt(Art::Shaded, {80, 64}, 1);
        const SourceImage colors = sourceOf(art.convertToFormat(QImage::Format_RGB32));
        for (const QImage& mask : {alphaOf(art), inverted(alphaOf(art))}) {
            const SourceImage masked = withMask(colors, sourceOf(mask));
            COMPARE_PIXELS(masked.pixels, art);
            QCOMPARE(masked.transparency, Transparency::Partial);
        }
    }

    void aJpegMaskLosesItsNoise() {
        const QImage hard = makeArt(Art::Outlined, {120, 90}, 2);
        for (const int quality : {60, 75, 90})
            COMPARE_PIXELS(withMask(sourceOf(flattened(hard, black)),
                                    *decodeImage(qtEncoded(alphaOf(hard), "jpeg", quality)))
                               .pixels,
                           hard);
        const QImage soft = makeArt(Art::Shaded, {120, 90}, 2);
        const SourceImage masked = withMask(sourceOf(soft.convertToFormat(QImage::Format_RGB32)),
                                            *decodeImage(qtEncoded(alphaOf(soft), "jpeg", 85)));
        QCOMPARE(masked.transparency, Transparency::Partial);
        COMPARE_PIXELS(alphaOf(masked.pixels), alphaOf(soft), 32);
    }

    void aWrongMaskIsNamed() {
        const SourceImage art = sourceOf(picture({"rgb", "ygb"}));
        VERIFY_FAILS(attempt([&] { return withMask(art, sourceOf(picture({"kw"}))); }),
                     "the mask is 2×1 pixels, but its picture is 3×2");
        VERIFY_FAILS(attempt([&] { return withMask(art, art); }), "in color");
    }

    void theMaskMayBeHalfOfThePicture() {
        COMPARE_PIXELS(withMaskInHalf(sourceOf(picture({"krwk", "gkkw"})), Qt::Horizontal).pixels,
                       picture({" r", "g "}));
        COMPARE_PIXELS(
            withMaskInHalf(sourceOf(picture({"krg", "yyy", "kww"})), Qt::Vertical).pixels,
            picture({" rg"}));
    }

    void oneMaskServesEveryFrame() {
        const SourceImage walk =
            joinPictures({sourceOf(picture({"kr"})), sourceOf(picture({"kg"}))});
        const SourceImage masked = withMask(walk, sourceOf(picture({"wk"})));
        COMPARE_PIXELS(masked.pixels, picture({" r g"}));
        QCOMPARE(masked.frames, walk.frames);
    }

    void aMaskIsFoundBesideItsPicture() {
        const QByteArray art = encodePng(picture({"krg", "bkk"}));
        const QByteArray mask = encodeBmp(picture({"wkk", "kww"}));
        const auto isFound = [&](const QString& name, const QString& other,
                                 const QByteArray& bytes) {
            const QTemporaryDir folder;
            const QString path = putFile(folder.filePath(other), bytes);
            return maskBeside(putFile(folder.filePath(name), art)) == path;
        };
        for (const char* name : {"car_mask.bmp", "car-mask.png", "carm.gif", "CARA.BMP",
                                 "mask_car.bmp", "CarMask.bmp", "car.alpha.bmp"})
            QVERIFY2(isFound("car.png", name, mask), name);
        QVERIFY(isFound("car_blacked.png", "car_mask.bmp", mask));
        QVERIFY(!isFound("car.png", "bus_mask.bmp", mask));
        QVERIFY(!isFound("car.png", "car_a.png", art));
        QVERIFY(!isFound("car.png", "car_mask.bmp", encodeBmp(picture({"wk"}))));
    }

    void realPairsKeepTheirArt() {
        const QString folder = publicPath("wild/pairs");
        if (folder.isEmpty())
            QSKIP("SPRITEMASK_PUBLIC_DATA is not set");
        // Which tone is the art is from the folder's manifest.
        const QList<std::pair<QString, QRgb>> pairs{
            {"bomb", white}, {"moon", black}, {"palm", white}, {"pine", white}};
        for (const auto& [name, art] : pairs) {
            const QString path = folder + "/scorched-" + name + ".bmp";
            const QString maskPath = folder + "/scorched-" + name + "-mask.bmp";
            QCOMPARE(maskBeside(path), maskPath);
            QCOMPARE(maskBeside(maskPath), QString());
            const QImage mask = qtImage(maskPath).convertToFormat(QImage::Format_RGB32);
            QImage expected = qtImage(path).convertToFormat(QImage::Format_ARGB32);
            for (int y = 0; y < mask.height(); ++y)
                for (int x = 0; x < mask.width(); ++x)
                    expected.setPixel(
                        x, y,
                        withAlpha(expected.pixel(x, y),
                                  255 - std::abs(qGray(mask.pixel(x, y)) - qGray(art))));
            const SourceImage colors = *loadImage(path);
            COMPARE_PIXELS(withMask(colors, *loadImage(maskPath)).pixels, expected);
            for (const QImage& either : {alphaOf(expected), inverted(alphaOf(expected))}) {
                COMPARE_PIXELS(withMask(colors, sourceOf(either)).pixels, expected);
                const SourceImage both = sourceOf(joinPictures({colors, sourceOf(either)}).pixels);
                COMPARE_PIXELS(withMaskInHalf(both, Qt::Horizontal).pixels, expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "sources_test.moc"
