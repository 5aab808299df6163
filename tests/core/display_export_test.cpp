#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/exporting.h>

#include <spritemask/base/text.h>
#include <spritemask/export/formats/c_source.h>
#include <spritemask/image/pixels.h>

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;
using enum OutputKind;

namespace {

/// The numbers of the C array whose name ends as given.
QList<int> arrayIn(const QString& source, const QString& name) {
    const QString body =
        QRegularExpression(name + R"(\[[^=;]*= \{([^;]*)\};)").match(source).captured(1);
    QList<int> values;
    for (const QRegularExpressionMatch& number : QRegularExpression(R"(\w+)").globalMatch(body))
        values << number.captured().toInt(nullptr, 0);
    return values;
}

QString sourceOf(OutputKind kind, const Subject& subject) {
    return encoded(kind, kind == OutputKind::Mask ? "a.xbm" : "a.c", {subject})->first();
}

QRgb from565(int value, int alpha) {
    return qRgba((value >> 11) * 255 / 31, (value >> 5 & 63) * 255 / 63, (value & 31) * 255 / 31,
                 alpha);
}

template <typename PixelAt>
QImage imageOf(QSize size, const PixelAt& pixelAt) {
    QImage image(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, pixelAt(x, y));
    return image;
}

/// The declarations of LVGL 9 that an image uses.
constexpr const char* lvglHeader = R"(#include <stdint.h>
#define LV_IMAGE_HEADER_MAGIC 0x19
enum { LV_COLOR_FORMAT_RGB565A8 = 0x14 };
typedef struct { uint32_t magic : 8, cf : 8, flags : 16, w : 16, h : 16, stride : 16, reserved_2 : 16; } lv_image_header_t;
typedef struct { lv_image_header_t header; uint32_t data_size; const uint8_t* data; const void* reserved; } lv_image_dsc_t;
)";

} // namespace

class DisplayExportTest : public QObject {
    Q_OBJECT
private slots:
    void masksHaveEachConsumersBytes() {
        const Subject subject = subjectOf(picture({"w........k", ".w........"}));
        QCOMPARE(arrayIn(sourceOf(OutputKind::Mask, subject), "static unsigned char car_bits"),
                 (QList{1, 2, 2, 0}));
        QCOMPARE(arrayIn(sourceOf(Adafruit, subject), "car_mask"), (QList{0x80, 0x40, 0x40, 0}));
        QCOMPARE(arrayIn(sourceOf(Arduboy, subject), "car_mask"),
                 (QList{1, 2, 0, 0, 0, 0, 0, 0, 0, 1}));
        QCOMPARE(arrayIn(sourceOf(Arduboy, subject), "car_bitmap"),
                 (QList{10, 2, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0}));
        QCOMPARE(arrayIn(sourceOf(ArduboyPlus, subject), "car_plus_mask").mid(0, 6),
                 (QList{10, 2, 1, 1, 2, 2}));
    }

    void drawingAsTheLibrariesDoGivesTheSprite() {
        QRandomGenerator random(1);
        for (const QSize size : awkwardSizes()) {
            const int w = size.width();
            const int area = w * size.height();
            const Subject subject = subjectOf(makeNoise(size, random, true));
            const QImage expected = subject.cutOut.toImage();

            const QList<int> colors = arrayIn(sourceOf(Adafruit, subject), "_bitmap");
            const QList<int> mask = arrayIn(sourceOf(Adafruit, subject), "_mask");
            COMPARE_PIXELS(
                imageOf(size,
                        [&](int x, int y) {
                            return from565(
                                colors[y * w + x],
                                (mask[y * ((w + 7) / 8) + x / 8] << x % 8 & 0x80) != 0 ? 255 : 0);
                        }),
                hardened(expected), 5);

            const QList<int> planes = arrayIn(sourceOf(Lvgl, subject), "_map");
            QCOMPARE(planes.size(), 3 * area);
            COMPARE_PIXELS(imageOf(size,
                                   [&](int x, int y) {
                                       const qsizetype i = y * w + x;
                                       return from565(planes[2 * i] | planes[2 * i + 1] << 8,
                                                      planes[2 * qsizetype(area) + i]);
                                   }),
                           expected, 5);

            const QList<int> plus = arrayIn(sourceOf(ArduboyPlus, subject), "_plus_mask");
            const QList<int> image = arrayIn(sourceOf(Arduboy, subject), "_bitmap");
            const QList<int> cover = arrayIn(sourceOf(Arduboy, subject), "_mask");
            for (qsizetype i = 0; i < cover.size(); ++i)
                QVERIFY(plus[2 + 2 * i] == image[2 + i] && plus[3 + 2 * i] == cover[i] &&
                        (image[2 + i] & ~cover[i]) == 0);
            const QImage drawn = imageOf(size, [&](int x, int y) {
                return withAlpha((image[2 + y / 8 * w + x] >> y % 8 & 1) != 0 ? white : black,
                                 (cover[y / 8 * w + x] >> y % 8 & 1) * 255);
            });
            QCOMPARE(wrongMaskPixels(drawn, expected), 0);
            COMPARE_PIXELS(drawn, formatOf(Arduboy).preview(subject.cutOut, {}));
        }
    }

    void framesFollowEachOther() {
        Subject subject = subjectOf(picture({"w..k"}));
        subject.frames = {{{0, 0, 2, 1}}, {{2, 0, 2, 1}}};
        QCOMPARE(arrayIn(sourceOf(ArduboyPlus, subject), "_plus_mask"),
                 (QList{2, 1, 1, 1, 0, 0, 0, 0, 0, 1}));
        QCOMPARE(arrayIn(sourceOf(Adafruit, subject), "_mask"), (QList{0x80, 0x40}));
    }

    void tooLargeIsRefusedWithTheLimit() {
        QRandomGenerator random(2);
        for (const OutputKind kind : {Arduboy, ArduboyPlus})
            VERIFY_FAILS(encoded(kind, "a.h", {subjectOf(makeNoise({256, 8}, random))}),
                         "at most 255");
    }

    void everyFileCompilesWhateverTheName() {
        const QString compiler = QStandardPaths::findExecutable("cc");
        if (compiler.isEmpty())
            QSKIP("there is no cc");
        QCOMPARE(cIdentifier("2 niño & \"car\""), "sprite_2_nino_car");
        QVERIFY(cIdentifier("車") != cIdentifier("鳥"));
        const Folder folder;
        putFile(folder / "lvgl.h", lvglHeader);
        QStringList files;
        for (const QString& name : QStringList{"2 niño & \"car\"", "*/ <a>", "int", "", "%1@\n?\?/",
                                               QString(250, u'車')}) {
            Subject subject = subjectOf(picture({"w..k"}), {}, name);
            if (files.size() % 2 == 1)
                subject.frames = {{{0, 0, 1, 1}, name}, {{2, 0, 2, 1}}};
            for (const OutputKind kind : {OutputKind::Mask, Adafruit, Arduboy, ArduboyPlus, Lvgl})
                files << putFile(folder / (toText(files.size()) + ".c"),
                                 sourceOf(kind, subject).toUtf8());
        }
        for (const QStringList& language : {QStringList{"-std=c99", "-pedantic"}, {"-x", "c++"}}) {
            const Run compiled = run(
                compiler,
                language + QStringList{"-Wall", "-Wno-unused", "-Werror", "-fsyntax-only"} + files);
            QVERIFY2(compiled.status == 0, qPrintable(compiled.errors));
        }
    }
};

QTEST_GUILESS_MAIN(DisplayExportTest)
#include "display_export_test.moc"
