#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>
#include <spritemask/sheet/slicing.h>

#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

SourceImage real(const QString& name) {
    return *loadImage(publicPath("real/" + name));
}

qint64 hiddenCount(const SourceImage& source, const Recipe& recipe) {
    return (~buildCutOut(source, recipe).visible).count();
}

constexpr QRgb yellow = 0xffffff00;

} // namespace

class PublicDataTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (publicPath({}).isEmpty())
            QSKIP("SPRITEMASK_PUBLIC_DATA is not set");
    }

    void bmpSuiteIsReadOrRefusedByName() {
        int right = 0;
        for (const QString& line : QString(bytesOfFile(publicPath("bmpsuite/manifest.tsv")))
                                       .trimmed()
                                       .split('\n')
                                       .mid(1)) {
            const QStringList fields = line.split('\t');
            const auto source = loadImage(publicPath("bmpsuite/" + fields[0]));
            if (fields[0].contains("huff")) {
                VERIFY_FAILS(source, "Huffman");
                continue;
            }
            VERIFY_OK(source);
            QString wrong = "no reference";
            for (const QString& reference : fields[1].split(','))
                if (!wrong.isEmpty())
                    wrong = difference(source->pixels, qtImage(publicPath("bmpsuite/" + reference)),
                                       fields[2].toInt());
            QVERIFY2(wrong.isEmpty(), qPrintable(fields[0] + ": " + wrong));
            ++right;
        }
        QCOMPARE(right, 67);
    }

    void guessedKeysClearTheKnownCounts() {
        const QList<std::pair<QString, int>> files{
            {"sdl_icon.bmp", 656},          {"sdl_ship.bmp", 2341},
            {"allegro_alexlogo.bmp", 5896}, {"allegro_planet.pcx", 654},
            {"allegrogl_a1.bmp", 252},      {"winfile_wbbitmap.bmp", 1973 + 5801},
            {"vc_mainfrmb.bmp", 5328}};
        for (const auto& [name, count] : files)
            QCOMPARE(hiddenCount(real(name), recipeFor(real(name), guessKey(real(name)))), count);
        QCOMPARE(guessKey(real("allegro_alexlogo.bmp")).reason, KeyGuess::Reason::MagentaBorder);
        QCOMPARE(guessKey(real("winfile_wbbitmap.bmp")).keys.size(), 2);
    }

    void outsideOnlyKeepsTheEyes() {
        QCOMPARE(hiddenCount(real("sdl_icon.bmp"), {.keys = {white}, .outsideOnly = true}), 654);
    }

    void theFontKeepsItsOwnAlpha() {
        const SourceImage font = real("allegro_font.tga");
        QImage expected = font.pixels;
        for (int y = 0; y < expected.height(); ++y)
            std::ranges::replace(Rows<QRgb>(expected).span(y), yellow, 0);
        QCOMPARE(hiddenCount(font, {{yellow}}) - hiddenCount(font, {.keys = {}}), 80449);
        COMPARE_PIXELS(cutOutOf(font, {{yellow}}), expected);
    }

    void softEdgesLeaveTheShipNoBlueHalo() {
        const auto bluePixels = [](Edges edges, QRgb backdrop) {
            const QImage shown = flattened(
                cutOutOf(real("sdl_ship.bmp"), {.keys = {qRgb(0, 0, 255)}, .edges = edges}),
                backdrop);
            int count = 0;
            for (int y = 0; y < shown.height(); ++y)
                count += int(std::ranges::count_if(Rows<const QRgb>(shown).span(y), [](QRgb c) {
                    return qBlue(c) - std::max(qRed(c), qGreen(c)) > 40;
                }));
            return count;
        };
        for (const QRgb backdrop : {black, white}) {
            QVERIFY(bluePixels(Edges::Exact, backdrop) > 100);
            QCOMPARE(bluePixels(Edges::Soft, backdrop), 0);
        }
    }

    void theToolbarHasFourteenFrames() {
        const QList<Frame> frames =
            *slice(buildCutOut(real("vc_mainfrmb.bmp"), {{qRgb(192, 192, 192)}}), {},
                   {qRgb(192, 192, 192)});
        QCOMPARE(frames.size(), 14);
        for (int i = 0; i < 14; ++i)
            QCOMPARE(frames[i].rect, QRect(24 * i, 0, 24, 24));
    }

    void theFontGivesItsGlyphsInReadingOrder() {
        const CutOut font = buildCutOut(real("allegro_font.tga"), {{yellow}});
        for (const auto method : {Slicing::Method::Auto, Slicing::Method::Islands}) {
            const QList<Frame> frames = *slice(font, {method}, {yellow});
            // The first cell, the space, is empty.
            QCOMPARE(frames.size(), 95);
            for (int i = 1; i <= 95; ++i)
                QCOMPARE(font.visible.bounds(frames[i - 1].rect),
                         font.visible.bounds({i % 16 * 32, i / 16 * 32, 32, 32}));
        }
    }
};

QTEST_GUILESS_MAIN(PublicDataTest)
#include "public_data_test.moc"
