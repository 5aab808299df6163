#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/codec/decode.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/formats/gif/gif_encoder.h>
#include <spritemask/codec/formats/png/png_filter_kernel.h>
#include <spritemask/image/quantize.h>

#include <QSet>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

CutOut cutOutFrom(const QImage& image) {
    return CutOut::unkeyed(SourceImage::fromImage(image));
}

QSet<QRgb> colorsOf(const CutOut& cutOut) {
    QSet<QRgb> colors;
    for (int y = 0; y < cutOut.size().height(); ++y)
        cutOut.visible.forEachPixel(y, [&](int x) { colors << opaque(cutOut.pixels.pixel(x, y)); });
    return colors;
}

/// As the PNG specification words it.
int predicted(PngFilter filter, int left, int up, int corner) {
    if (filter != PngFilter::Paeth)
        return filter == PngFilter::Sub ? left : filter == PngFilter::Up ? up : 0;
    const int estimate = left + up - corner;
    return std::min({left, up, corner},
                    [=](int a, int b) { return std::abs(estimate - a) < std::abs(estimate - b); });
}

} // namespace

// The encoders on their own, and the quantizer.
class EncodeTest : public QObject {
    Q_OBJECT
private slots:
    void anImageMayHaveAnyFormat() {
        QRandomGenerator random(1);
        const QImage noise = makeNoise({13, 7}, random, true);
        for (int format = QImage::Format_Mono; format < QImage::NImageFormats; ++format) {
            const QImage image = noise.convertToFormat(QImage::Format(format));
            // Qt lets the padding of some opaque formats through as alpha.
            const QImage expected =
                (image.hasAlphaChannel() ? image : image.convertToFormat(QImage::Format_RGB888))
                    .convertToFormat(QImage::Format_ARGB32);
            for (const QByteArray& file : {encodePng(image), encodeBmp(image), encodeWebp(image)})
                COMPARE_PIXELS(decodeImage(file)->pixels, expected, 1);
            COMPARE_PIXELS(decodeImage(encodeGif(image))->pixels, hardened(expected), 1);
        }
        VERIFY_FAILS(attempt([] { return encodePng(QImage()); }), "empty");
        VERIFY_FAILS(attempt([] { return encodeBmp(QImage()); }), "empty");
        VERIFY_FAILS(attempt([] { return encodeWebp(QImage()); }), "empty");
        VERIFY_FAILS(attempt([] { return encodeGif(QImage()); }), "empty");
    }

    void anIndexPastThePaletteIsBlack() {
        QImage image(2, 1, QImage::Format_Indexed8);
        image.setColorTable({qRgb(255, 0, 0)});
        image.bits()[0] = 0;
        image.bits()[1] = 8;
        COMPARE_PIXELS(qtImageFrom(encodePng(image)), picture({"rk"}));
        COMPARE_PIXELS(decodeImage(encodeGif(image))->pixels, picture({"rk"}));
    }

    void thePngFilterMatchesAPlainLoop() {
        forEachSimdTarget([] {
            QRandomGenerator random(2);
            for (int round = 0; round < 300; ++round) {
                const int step = std::array{1, 3, 4}[round % 3];
                const int length = 1 + round;
                // Few levels make ties, and the extremes make overflows.
                const auto anyRow = [&] {
                    std::vector<uchar> bytes(step + length + pngRowSlack);
                    std::generate_n(bytes.begin() + step, length, [&] {
                        return uchar(round % 2 == 0 ? random.bounded(256) : random.bounded(-3, 4));
                    });
                    return bytes;
                };
                const std::vector row = anyRow();
                const std::vector above = anyRow();
                for (const PngFilter filter :
                     {PngFilter::None, PngFilter::Sub, PngFilter::Up, PngFilter::Paeth}) {
                    std::vector<uchar> expected{uchar(filter)};
                    for (int i = 0; i < length; ++i)
                        expected.push_back(uchar(
                            row[step + i] - predicted(filter, row[i], above[step + i], above[i])));
                    std::vector<uchar> actual(1 + length + pngRowSlack);
                    filterRow(filter, std::span(row).subspan(step, length), above.data() + step,
                              step, actual.data());
                    actual.resize(expected.size());
                    QCOMPARE(actual, expected);
                }
            }
        });
    }

    void aGifKeepsEachFramesTimeAndWhetherItLoops() {
        const QList<double> times{50, 500, 20, 1230};
        for (const bool loops : {true, false}) {
            const auto frame = [](int index) {
                return cutOutFrom(picture({QString("rg b"[index])}));
            };
            const SourceImage read = *decodeImage(encodeGif(GifAnimation{
                .size = {1, 1}, .milliseconds = times, .loops = loops, .frame = frame}));
            COMPARE_PIXELS(read.pixels, picture({"rg b"}));
            QCOMPARE(read.playsOnce, !loops);
            for (int i = 0; i < times.size(); ++i)
                QCOMPARE(read.frames[i].milliseconds, times[i]);
        }
        VERIFY_FAILS(attempt([] { return encodeGif(GifAnimation{}); }), "no frames");
    }

    void fewEnoughColorsStayExact() {
        QRandomGenerator random(3);
        const std::array pictures{cutOutFrom(makeNoise({15, 9}, random, true)),
                                  cutOutFrom(picture({"r g", "b k"}))};
        const QSet<QRgb> colors = colorsOf(pictures[0]) + colorsOf(pictures[1]);
        const QList<QRgb> palette = choosePalette(pictures, int(colors.size()));
        QCOMPARE(QSet<QRgb>(palette.begin(), palette.end()), colors);
        for (const CutOut& each : pictures)
            COMPARE_PIXELS(withPalette(each, palette).toImage(), each.toImage());
        QVERIFY(choosePalette(std::array{cutOutFrom(picture({"  "}))}, 4).isEmpty());
    }

    void onePaletteServesAllPicturesAndImprovesWithItsSize() {
        QRandomGenerator random(4);
        // The noise has more colors than the histogram has bins.
        const std::array pictures{cutOutFrom(makeArt(Art::Shaded, {90, 70}, 1)),
                                  cutOutFrom(makeNoise({400, 300}, random))};
        double lastError = 255;
        for (const int count : {1, 2, 16, 256}) {
            const QList<QRgb> palette = choosePalette(pictures, count);
            const CutOut art = withPalette(pictures[0], palette);
            const CutOut noise = withPalette(pictures[1], palette);
            QCOMPARE((colorsOf(art) + colorsOf(noise)).size(), count);
            QCOMPARE(art.toImage().convertToFormat(QImage::Format_Alpha8),
                     pictures[0].toImage().convertToFormat(QImage::Format_Alpha8));
            const double error = meanError(noise.toImage(), pictures[1].toImage());
            QVERIFY(error < std::exchange(lastError, error));
        }
        // A plain grid of 256 boxes, each 40 levels wide, would be 10 off on average.
        QVERIFY(lastError < 10);
    }

    void grainGoesAndASmallDetailStays() {
        QRandomGenerator random(5);
        const std::array<QRgb, 3> inks{qRgb(200, 60, 40), qRgb(40, 90, 200), qRgb(240, 240, 20)};
        QImage clean(64, 64, QImage::Format_ARGB32);
        QImage grainy = clean.copy();
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x) {
                const QRgb ink = x < 2 && y < 2 ? inks[2] : inks[x / 32];
                clean.setPixel(x, y, ink);
                grainy.setPixel(x, y, ink + random.bounded(-3, 4) * 0x010101);
            }
        }
        const CutOut art = cutOutFrom(grainy);
        COMPARE_PIXELS(withPalette(art, choosePalette({&art, 1}, 3)).toImage(), clean, 3);
    }

    void theNearestColorMatchesAPlainSearch() {
        QRandomGenerator random(6);
        const auto distance = [](QRgb a, QRgb b) {
            const auto squared = [](int value) { return value * value; };
            return 3 * squared(qRed(a) - qRed(b)) + 4 * squared(qGreen(a) - qGreen(b)) +
                   2 * squared(qBlue(a) - qBlue(b));
        };
        for (const int count : {1, 7, 256}) {
            QList<QRgb> palette(count);
            random.fillRange(palette.data(), count);
            NearestColor nearest(palette);
            for (int i = 0; i < 3000; ++i) {
                const QRgb color = random.generate();
                const auto best = std::ranges::min_element(
                    palette, {}, [&](QRgb entry) { return distance(entry, color); });
                QCOMPARE(nearest.indexOf(color), best - palette.begin());
            }
        }
    }
};

QTEST_GUILESS_MAIN(EncodeTest)
#include "encode_test.moc"
