#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/exporting.h>

#include <spritemask/codec/decode.h>
#include <spritemask/codec/encode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/spellings.h>

#include <QBuffer>
#include <QImageReader>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;
using enum OutputKind;

namespace {

QByteArray fileOf(OutputKind kind, const QString& extension, const Subject& subject,
                  const TargetOptions& settings = {}) {
    return encoded(kind, "out." + extension, {subject}, settings)->first();
}

template <typename Convert>
QImage mapped(QImage image, const Convert& convert) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, convert(image.pixel(x, y)));
    return image;
}

bool isHidden(QRgb color) {
    return color == magenta || qAlpha(color) < 128;
}

QImage paletted() {
    QImage image(5, 2, QImage::Format_Indexed8);
    image.setColorTable({black, qRgb(9, 9, 9), magenta, black, white});
    for (int i = 0; i < 10; ++i)
        image.setPixel(i % 5, i / 5, std::array{2, 0, 3, 4, 2}[i % 5]);
    return image;
}

} // namespace

class ImageExportTest : public QObject {
    Q_OBJECT
private slots:
    void theTableIsInTheOrderOfItsKinds() {
        QCOMPARE(qsizetype(formats().size()), outputNames.all().size());
        for (const Format& format : formats()) {
            QCOMPARE(&formatOf(format.kind), &format);
            QCOMPARE(format.preview(subjectOf(paletted()).cutOut, {}).size(), QSize(5, 2));
            for (const QString& extension : format.extensions)
                if (format.kind != OutputKind::SceneAnimation)
                    QCOMPARE(
                        encoded(format.kind, "out." + extension, {subjectOf(paletted())})->size(),
                        format.pair != nullptr ? 2 : 1);
        }
    }

    void qtReadsBackEveryPicture() {
        QRandomGenerator random(1);
        for (const QSize size : awkwardSizes()) {
            QImage image = makeNoise(size, random, true);
            image.setPixel(0, 0, white);
            const Subject subject = subjectOf(image);
            for (const QString& type : formatOf(OutputKind::Mask).extensions) {
                COMPARE_PIXELS(qtImageFrom(fileOf(OutputKind::Mask, type, subject)),
                               mapped(image, [](QRgb c) { return isHidden(c) ? white : black; }));
                COMPARE_PIXELS(
                    qtImageFrom(fileOf(OutputKind::Mask, type, subject, {.invertMask = true})),
                    mapped(image, [](QRgb c) { return isHidden(c) ? black : white; }));
            }
            for (const QString& type : formatOf(Blacked).extensions) {
                COMPARE_PIXELS(
                    qtImageFrom(fileOf(Blacked, type, subject)),
                    mapped(image, [](QRgb c) { return isHidden(c) ? black : opaque(c); }));
                COMPARE_PIXELS(
                    qtImageFrom(fileOf(OutputKind::Keyed, type, subject)),
                    mapped(image, [](QRgb c) { return isHidden(c) ? magenta : opaque(c); }));
            }
            for (const QString& type : formatOf(Alpha).extensions) {
                const QByteArray file = fileOf(Alpha, type, subject);
                // Qt reads a WebP of under some 40 bytes of pixels as cut off.
                if (type != "webp" || size.width() > 1)
                    COMPARE_PIXELS(qtImageFrom(file),
                                   mapped(image, [](QRgb c) { return c == magenta ? 0 : c; }));
                QCOMPARE(decodeImage(file)->pixels, subject.cutOut.toImage());
            }
        }
    }

    void aWebpIsExact() {
        QRandomGenerator random(1);
        for (const QSize size : {QSize(1, 70), {64, 64}, {65, 129}, {130, 1}, {700, 300}}) {
            QImage flat(size, QImage::Format_ARGB32);
            flat.fill(0x12345678U);
            const QImage sheet = makeKeyedSheet({700, 300}, 1).copy({{}, size});
            for (const QImage& image : {flat, makeNoise(size, random, true), sheet,
                                        mapped(sheet, [](QRgb c) { return c & 0xffc0c0c0; })})
                QCOMPARE(decodeImage(encodeWebp(image))->pixels,
                         image.convertToFormat(QImage::Format_ARGB32));
        }
        const Subject large = subjectOf(makeKeyedSheet({700, 401}, 2));
        const QByteArray file = fileOf(Alpha, "webp", large);
        QCOMPARE(decodeImage(file)->pixels, large.cutOut.toImage());
    }

    void aPngOfManyStripsIsOneValidStream() {
        const QImage shaded = makeKeyedSheet({2100, 1100}, 2);
        for (const QImage& sheet :
             {shaded, mapped(shaded, [](QRgb c) { return c == magenta ? c : c & 0xffc0c0c0; })}) {
            const Subject subject = subjectOf(sheet);
            const QByteArray file = fileOf(Alpha, "png", subject);
            const QImage read = qtImageFrom(file);
            const QImage expected = subject.cutOut.toImage();
            COMPARE_PIXELS(read, expected);
            const spritemask::Mask nearArt = subject.cutOut.visible.grown();
            for (int y = 0; y < read.height(); y += 7)
                for (int x = 0; x < read.width(); ++x)
                    QVERIFY(nearArt.test(x, y) ? read.pixel(x, y) == expected.pixel(x, y)
                                               : opaque(read.pixel(x, y)) != magenta);
            QCOMPARE(file, fileOf(Alpha, "png", subject));
        }
    }

    void masksHaveWin32sLayout() {
        const Subject subject = subjectOf(picture({"w........w", ".w........"}));
        const QByteArray bits = QByteArray::fromHex("BFC000007F800000");
        const QByteArray bmp = fileOf(OutputKind::Mask, "bmp", subject);
        QCOMPARE(bmp.mid(14, 4), QByteArray::fromHex("28000000"));
        QCOMPARE(int(bmp[28]), 1);
        QCOMPARE(bmp.mid(54), QByteArray::fromHex("00000000FFFFFF00") + bits);
        QCOMPARE(int(fileOf(Blacked, "bmp", subject)[28]), 24);
        const QByteArray cursor = fileOf(Icon, "cur", subject, {.hotspot = {9, 1}});
        QCOMPARE(cursor.left(14), QByteArray::fromHex("000002000100"
                                                      "0a020000"
                                                      "09000100"));
        QCOMPARE(cursor.right(8), bits);
    }

    void iconsAreReadBackOrRefusedWithTheLimit() {
        QRandomGenerator random(2);
        for (const QSize size : awkwardSizes() + QList{QSize(256, 256)}) {
            const Subject subject = subjectOf(makeNoise(size, random));
            COMPARE_PIXELS(QImage::fromData(fileOf(Icon, "ico", subject), "ico"),
                           subject.cutOut.toImage());
        }
        VERIFY_FAILS(encoded(Icon, "a.ico", {subjectOf(makeNoise({300, 2}, random))}),
                     "at most 256×256");
        VERIFY_FAILS(encoded(Icon, "a.cur", {subjectOf(paletted())}, {.hotspot = {5, 0}}),
                     "outside");
    }

    void artInTheNewKeyMovesByOneStep() {
        const QImage keyed = qtImageFrom(fileOf(
            OutputKind::Keyed, "bmp", subjectOf(picture({".gk"})), {.newKey = qRgb(0, 255, 0)}));
        QCOMPARE(keyed.pixel(0, 0), qRgb(0, 255, 0));
        QCOMPARE(colorDistance(keyed.pixel(1, 0), qRgb(0, 255, 0)), 1);
        QCOMPARE(keyed.pixel(2, 0), black);
    }

    void indexedKeepsThePaletteAndEveryIndex() {
        QImage expected = paletted();
        expected.setColor(2, withAlpha(magenta, 0));
        const QImage png = QImage::fromData(fileOf(Indexed, "png", subjectOf(paletted())));
        const QByteArray gif = fileOf(Indexed, "gif", subjectOf(paletted()));
        COMPARE_PIXELS(qtImageFrom(gif), expected);
        for (const QImage& image : {png, decodeImage(gif)->indices}) {
            QCOMPARE(image.colorTable().mid(0, 5), expected.colorTable());
            for (int x = 0; x < 5; ++x)
                QCOMPARE(image.pixelIndex(x, 1), expected.pixelIndex(x, 1));
        }
        QRandomGenerator random(1);
        Subject colorful = subjectOf(makeNoise({40, 40}, random));
        VERIFY_FAILS(encoded(Indexed, "a.png", {colorful}), "at most 256 colors");
        COMPARE_PIXELS(qtImageFrom(fileOf(Indexed, "png", subjectOf(picture({"r.g"})))),
                       picture({"r g"}));
        VERIFY_FAILS(encoded(Indexed, "a.gif", {subjectOf(paletted(), {{magenta, white}})}),
                     "one transparent palette entry");
        VERIFY_FAILS(
            encoded(Indexed, "a.png",
                    {subjectOf(paletted(), {.touchUps = {{TouchUp::Effect::Keep, {}, {{0, 0}}}}})}),
            "entry 2");
    }

    void animatedGifsKeepPixelsAndTiming() {
        Subject subject = subjectOf(qtImage(samplePath("bird.bmp")));
        subject.frames = *slice(subject.cutOut, {});
        subject.animations = {{"fly", {5, 0, 2}, 30}};
        QByteArray file = fileOf(OutputKind::Animation, "gif", subject);
        QBuffer buffer(&file);
        QImageReader reader(&buffer);
        const SourceImage reopened = *decodeImage(file);
        QCOMPARE(reopened.frames.size(), 3);
        for (int step = 0; step < 3; ++step) {
            const QImage expected = subject.cutOut.toImage().copy(
                subject.frames[subject.animations[0].steps[step].frame].rect);
            COMPARE_PIXELS(reader.read(), expected);
            COMPARE_PIXELS(reopened.pixels.copy(reopened.frames[step].rect), expected);
            QCOMPARE(reopened.frames[step].milliseconds, step == 1 ? 40 : 30);
        }
        QCOMPARE(reader.loopCount(), -1);
        subject.animations[0].fps = 60;
        VERIFY_FAILS(encoded(OutputKind::Animation, "a.gif", {subject}), "at most 50 frames");
    }

    void aGifOfManyColorsIsQuantizedClosely() {
        const Subject subject = subjectOf(makeKeyedSheet({256, 128}, 3));
        const QImage read = qtImageFrom(fileOf(OutputKind::Animation, "gif", subject));
        QCOMPARE(wrongMaskPixels(read, subject.cutOut.toImage()), 0);
        QCOMPARE_LT(meanError(read, subject.cutOut.toImage()), 1.5);
    }
};

QTEST_GUILESS_MAIN(ImageExportTest)
#include "image_export_test.moc"
