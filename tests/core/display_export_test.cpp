#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/exporting.h>

#include <spritemask/base/text.h>
#include <spritemask/export/formats/displays/c_file.h>
#include <spritemask/image/pixels.h>

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <bit>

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

QString sourceOf(OutputKind kind, const Subject& subject, const TargetOptions& options = {}) {
    return encoded(kind, kind == OutputKind::Mask ? "a.xbm" : "a.c", {subject}, options)->first();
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
        QCOMPARE(arrayIn(sourceOf(Arduboy, subject), "car_arduboy_mask"),
                 (QList{1, 2, 0, 0, 0, 0, 0, 0, 0, 1}));
        QCOMPARE(arrayIn(sourceOf(Arduboy, subject), "car_arduboy_bitmap"),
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

    void monoHasBothBitOrders() {
        const QString source = sourceOf(Mono, subjectOf(picture({"w........k", ".w........"})));
        QCOMPARE(arrayIn(source, "car_mono_bitmap"), (QList{0x80, 0, 0x40, 0}));
        QCOMPARE(arrayIn(source, "car_mono_mask"), (QList{0x80, 0x40, 0x40, 0}));
        QCOMPARE(arrayIn(source, "car_xbm_bitmap"), (QList{1, 0, 2, 0}));
        QCOMPARE(arrayIn(source, "car_xbm_mask"), (QList{1, 2, 2, 0}));
    }

    void theThresholdLeavesNoSpriteInvisible() {
        const auto litOf = [](const QString& row, const TargetOptions& options = {}) {
            return arrayIn(sourceOf(Mono, subjectOf(picture({row})), options), "_mono_bitmap")
                .first();
        };
        QCOMPARE(litOf("rrrrrrrr"), 0xff);
        QCOMPARE(litOf("krrrwrrk"), 0x7e);
        QCOMPARE(litOf("kkkkwkkk"), 0x08);
        QCOMPARE(litOf("kkkk...."), 0xf0);
        QCOMPARE(litOf("bbbbyyyy"), 0x0f);
        QCOMPARE(litOf("krrrwrrk", {.threshold = 128}), 0x08);
        QCOMPARE(litOf("kww.....", {.invertsLight = true}), 0x80);
        for (const int gray : {0, 64, 128, 192, 255}) {
            const Subject flat =
                subjectOf(imageOf({8, 8}, [&](int, int) { return qRgb(gray, gray, gray); }));
            int lit = 0;
            for (const int byte : arrayIn(sourceOf(Mono, flat, {.dithers = true}), "_mono_bitmap"))
                lit += std::popcount(unsigned(byte));
            QCOMPARE(lit, (gray + 1) / 4);
        }
    }

    void noArrayIsTooLongForAvr() {
        QRandomGenerator random(3);
        Subject sheet = subjectOf(makeNoise({64 * 70, 64}, random));
        sheet.frames = *slice(sheet.cutOut, {Slicing::Method::Grid, {64, 64}});
        const QString colors = sourceOf(Adafruit, sheet);
        QCOMPARE(arrayIn(colors, "car_bitmap_69").size(), 64 * 64);
        VERIFY_CONTAINS(colors, "const uint16_t* const car_bitmap[] = {");
        const QString plus = sourceOf(ArduboyPlus, sheet);
        QCOMPARE(arrayIn(plus, "car_plus_mask_69").size(), 2 + 2 * 64 * 8);
        VERIFY_CONTAINS(plus, "drawPlusMask(x, y, car_plus_mask[frame], 0)");
    }

    void headersAndSourcesLinkInBothLanguages() {
        const QString compiler = QStandardPaths::findExecutable("cc");
        if (compiler.isEmpty())
            QSKIP("there is no cc");
        const Folder folder;
        putFile(folder / "lvgl.h", lvglHeader);
        QByteArray includes;
        QStringList sources;
        for (const OutputKind kind : {Arduboy, Adafruit, ArduboyPlus, Mono, Lvgl}) {
            const QString name = toText(int(kind));
            putFile(folder / name + ".h",
                    encoded(kind, "a.h", {subjectOf(picture({"w..k"}))})->first());
            sources << putFile(folder / name + ".c",
                               sourceOf(kind, subjectOf(picture({"w..k"}), {}, "bus")).toUtf8());
            includes += "#include \"" + name.toUtf8() + ".h\"\n";
        }
        sources << putFile(folder / "other.c",
                           includes + "int other(void) { return car_image.header.w; }\n");
        sources << putFile(folder / "main.c", includes + includes + R"(
            extern const uint16_t bus_bitmap[];
            extern const uint8_t bus_arduboy_bitmap[];
            extern const lv_image_dsc_t bus_image;
            int other(void);
            int main(void) {
                return !(car_bitmap[0] == 0xffff && bus_bitmap[0] == 0xffff && car_arduboy_bitmap[0] == 4 &&
                         bus_arduboy_bitmap[0] == 4 && bus_image.header.w == other());
            })");
        for (const char* language : {"c", "c++"}) {
            const Run built =
                run(compiler, QStringList{"-o", folder / "program", "-x", language} + sources);
            QVERIFY2(built.status == 0, qPrintable(built.errors));
            QCOMPARE(run(folder / "program", {}).status, 0);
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
        Subject many = subjectOf(makeNoise({257, 8}, random));
        many.frames = *slice(many.cutOut, {Slicing::Method::Grid, {1, 8}});
        VERIFY_FAILS(encoded(Arduboy, "a.h", {many}), "at most 256 frames");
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
            for (const OutputKind kind :
                 {OutputKind::Mask, Adafruit, Arduboy, ArduboyPlus, Mono, Lvgl})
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
