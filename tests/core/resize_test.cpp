#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/enlarged.h>

#include <spritemask/resize/recolor.h>
#include <spritemask/resize/scale.h>
#include <spritemask/resize/true_pixels.h>

#include <QSet>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

using Frames = QList<FinishedFrame>;

const Sizing automatic{.pixelSize = Sizing::anyPixelSize};
constexpr QRgb red = qRgb(255, 0, 0);
constexpr QRgb blue = qRgb(0, 0, 255);

QImage sprite(quint32 seed) {
    QRandomGenerator random(seed);
    return makePixelArt(random);
}

QImage times(const QImage& art, int factor) {
    return art.scaled(art.size() * factor);
}

QImage plain(QSize size, QRgb color) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

QImage resized(const QImage& art, const Sizing& sizing) {
    return resizeFrames({{asCutOut(art)}}, sizing)->frames.first().art.toImage();
}

QSet<QRgb> colorsOf(const Frames& frames) {
    QSet<QRgb> colors;
    for (const FinishedFrame& frame : frames)
        for (int y = 0; y < frame.art.size().height(); ++y)
            frame.art.visible.forEachPixel(
                y, [&](int x) { colors << opaque(frame.art.pixels.pixel(x, y)); });
    return colors;
}

/// The visible part, as it lies from the pivot.
QRect placeOf(const FinishedFrame& frame) {
    return frame.art.visible.bounds(frame.art.rect()).translated(-frame.pivot);
}

/// One picture in frames with different margins, its pivot on the same spot of the art.
Frames withMargins(const QImage& art, QPoint pivot) {
    Frames frames;
    for (int margin = 0; margin < 7; ++margin) {
        const QPoint corner(margin, margin * 3 % 7);
        frames << FinishedFrame{asCutOut(art.copy({-corner, art.size() + QSize(9, 9)})),
                                pivot + corner};
    }
    return frames;
}

} // namespace

class ResizeTest : public QObject {
    Q_OBJECT
private slots:
    void theDefaultChangesNothing() {
        const QImage art = makeArt(Art::Shaded, {40, 30}, 1);
        COMPARE_PIXELS(resized(art, {}), art);
        QVERIFY(resizeFrames({}, automatic)->frames.isEmpty());
    }

    void aWholeEnlargementComesBackExactly() {
        for (const int factor : {2, 3, 4, 5, 8, 13, 24}) {
            QImage art = sprite(quint32(factor));
            // Colors this close are noise anywhere else.
            art.setPixel(0, 0, qRgb(90, 90, 90));
            art.setPixel(1, 0, qRgb(91, 90, 90));
            const SizedFrames sized = *resizeFrames({{asCutOut(times(art, factor))}}, automatic);
            QCOMPARE(qRound(sized.pixelSize * 10), factor * 10);
            COMPARE_PIXELS(sized.frames.first().art.toImage(), art);
            QCOMPARE(sized.notes, QStringList());
        }
    }

    void damagedEnlargementsComeBack() {
        constexpr int cases = 30;
        int good = 0;
        for (int i = 0; i < cases; ++i) {
            QRandomGenerator random{quint32(i)};
            const QImage art = makePixelArt(random);
            const CutOut large =
                enlarged(art, randomEnlarging(Damage(i % damageCount), random), random);
            const CutOut result = resizeFrames({{large}}, automatic)->frames.first().art;
            QVERIFY(!result.hasPartialAlpha);
            good += int(recoveryOf(result, art).isGood());
        }
        QVERIFY2(good >= cases - 1, qPrintable(QString::number(good)));
    }

    void noisyFramesShareOnePalette() {
        QRandomGenerator random(3);
        const QImage art = makePixelArt(random);
        Frames frames;
        for (int i = 0; i < 4; ++i)
            frames << FinishedFrame{enlarged(
                art, {.pitch = 9, .unevenness = 0.1, .blur = 0.1, .jpegQuality = 85}, random)};
        QVERIFY(hasMoreColorsThan(frames, 1000));
        const Frames result = resizeFrames(frames, automatic)->frames;
        QVERIFY(colorsOf(result).size() <= colorsOf({{asCutOut(art)}}).size() + 3);
        for (const FinishedFrame& frame : result)
            QVERIFY(recoveryOf(frame.art, art).isGood());
    }

    void aFrameWithFewEdgesTakesTheOthersPixelSize() {
        const Frames frames{{asCutOut(times(sprite(1), 6))},
                            {asCutOut(plain({24, 12}, red))},
                            {asCutOut(plain({18, 18}, 0))}};
        const Frames result = resizeFrames(frames, automatic)->frames;
        COMPARE_PIXELS(result[1].art.toImage(), plain({4, 2}, red));
        COMPARE_PIXELS(result[2].art.toImage(), plain({3, 3}, 0));
    }

    void artThatIsNotBlockyIsLeftAlone() {
        QRandomGenerator random(5);
        // Tiles are as regular as blocks, but have detail inside.
        QImage tiles(320, 320, QImage::Format_ARGB32);
        for (int y = 0; y < 320; ++y)
            for (int x = 0; x < 320; ++x)
                tiles.setPixel(x, y,
                               opaque(0x010101U * quint32((x / 32 * 7 + y / 32 * 3) % 5 * 45 +
                                                          random.bounded(60))));
        QList<QImage> pictures{tiles, plain({100, 100}, red), plain({9, 9}, 0), plain({1, 1}, red)};
        for (quint32 seed = 0; seed < 12; ++seed)
            pictures << sprite(seed) << makeArt(Art(seed % 4), {120, 90}, seed);
        for (const QImage& art : pictures) {
            const SizedFrames sized = *resizeFrames({{asCutOut(art)}}, automatic);
            COMPARE_PIXELS(sized.frames.first().art.toImage(), art);
            QCOMPARE(sized.pixelSize, 1);
            VERIFY_CONTAINS(sized.notes.join(' '), "not drawn in blocks");
        }
    }

    void aGivenPixelSizeIsAHint() {
        const QImage art = sprite(2);
        COMPARE_PIXELS(resized(times(art, 8), {.pixelSize = 7}), art);
        COMPARE_PIXELS(resized(times(art, 8), {.pixelSize = 4}), times(art, 2));
        COMPARE_PIXELS(resized(art, {.pixelSize = 1}), art);
        QCOMPARE(resized(makeArt(Art::Shaded, {200, 120}, 1), {.pixelSize = 5}).size(),
                 QSize(40, 24));
    }

    void framesStayInRegister() {
        // The pivot is in the middle of a block, where rounding could go either way.
        const Frames blocky = withMargins(times(sprite(4), 6), {33, 63});
        const Frames smooth = withMargins(makeArt(Art::Shaded, {90, 70}, 2), {45, 70});
        for (const Frames& frames : {blocky, smooth}) {
            for (const Sizing& sizing : QList<Sizing>{automatic,
                                                      {.pixelSize = 6},
                                                      {.scale = 0.37},
                                                      {.scale = 2},
                                                      {.fit = {31, 40}}}) {
                const Frames result = resizeFrames(frames, sizing)->frames;
                for (const FinishedFrame& frame : result) {
                    // Only the frames with room all round show the whole of the filter's skirt.
                    const QRect shown = frame.art.rect().translated(-frame.pivot) &
                                        result[3].art.rect().translated(-result[3].pivot);
                    const QRect inner = shown.adjusted(3, 3, -3, -3);
                    COMPARE_PIXELS(frame.art.toImage().copy(inner.translated(frame.pivot)),
                                   result[3].art.toImage().copy(inner.translated(result[3].pivot)),
                                   1);
                }
            }
        }
    }

    void pixelArtIsScaledByWholeBlocks() {
        const QImage art = sprite(6);
        const SizedFrames tripled = *resizeFrames({{asCutOut(art), {5, 7}}}, {.scale = 3});
        COMPARE_PIXELS(tripled.frames.first().art.toImage(), times(art, 3));
        QCOMPARE(tripled.frames.first().pivot, QPoint(15, 21));
        COMPARE_PIXELS(resized(times(art, 12), {.scale = 0.25}), times(art, 3));
        COMPARE_PIXELS(resized(times(art, 7), {.pixelSize = Sizing::anyPixelSize, .scale = 2}),
                       times(art, 2));
        VERIFY_CONTAINS(resizeFrames({{asCutOut(art)}}, {.scale = 1.5})->notes.join(' '),
                        "not a whole number");
    }

    void smoothScalingLeavesNoFringe() {
        // The key is still there under the mask, as it is after exact keying.
        const CutOut shape = asCutOut(makeArt(Art::Outlined, {300, 260}, 3));
        const CutOut keyed{paintMask(shape.visible, qRgb(10, 200, 30), magenta), shape.visible};
        for (const double scale : {0.13, 0.5, 1.7}) {
            const Frames result = *scaleFrames({{keyed}}, scale, ScaleStyle::Smooth);
            QCOMPARE(colorsOf(result), QSet{qRgb(10, 200, 30)});
            QVERIFY(result.first().art.hasPartialAlpha);
            const double area = double(result.first().art.mask().count()) / scale / scale;
            QVERIFY(std::abs(area / double(shape.visible.count()) - 1) < 0.05);
        }
    }

    void reducingAveragesAndKeepsATileOpaque() {
        QImage stripes = plain({200, 200}, black);
        for (int y = 0; y < 200; ++y)
            for (int x = y % 2; x < 200; x += 2)
                stripes.setPixel(x, y, white);
        COMPARE_PIXELS(resized(stripes, {.scale = 0.125}), plain({25, 25}, qRgb(128, 128, 128)), 1);
    }

    void fittedFramesHaveTheCellAndOneScale() {
        const Frames frames{{asCutOut(plain({6, 10}, red)), {3, 10}},
                            {asCutOut(plain({10, 4}, blue)), {5, 4}}};
        const Frames result = resizeFrames(frames, {.fit = {32, 36}})->frames;
        for (const FinishedFrame& frame : result) {
            QCOMPARE(frame.art.size(), QSize(32, 36));
            QCOMPARE(frame.pivot, QPoint(16, 36));
        }
        QCOMPARE(placeOf(result[0]), QRect(-9, -30, 18, 30));
        QCOMPARE(placeOf(result[1]), QRect(-15, -12, 30, 12));
    }

    void fittingGoesByTheVisiblePixels() {
        const QImage art = plain({300, 150}, qRgba(0, 0, 255, 200)).copy(-200, -300, 800, 800);
        const FinishedFrame fitted =
            resizeFrames({{asCutOut(art)}}, {.fit = {64, 64}})->frames.first();
        QCOMPARE(fitted.art.visible.bounds(fitted.art.rect()).width(), 64);
        QCOMPARE(fitted.art.pixels.pixel(32, 32), qRgba(0, 0, 255, 200));
    }

    void anIconFitsItsSquare() {
        const QImage art = picture({"rb", "br", "rr"});
        COMPARE_PIXELS(fitInSquare(asCutOut(art), 16)->toImage(),
                       times(art, 5).copy(-3, 0, 16, 16));
        COMPARE_PIXELS(fitInSquare(asCutOut(plain({100, 50}, red)), 16)->toImage(),
                       plain({16, 8}, red).copy(0, -4, 16, 16));
    }

    void resultsPastTheLimitsAreRefused() {
        const Frames one{{asCutOut(plain({300, 300}, red))}};
        VERIFY_FAILS(resizeFrames(one, {.scale = 256}), "the limit is");
        VERIFY_FAILS(resizeFrames(one, {.fit = {60'000, 60'000}}), "the limit is");
        VERIFY_FAILS(resizeFrames(Frames(50, one.first()), {.scale = 10}), "450 million");
        VERIFY_FAILS(resizeFrames(one, {.scale = 0}), "the scale must");
        VERIFY_FAILS(resizeFrames(one, {.scale = qQNaN()}), "the scale must");
        VERIFY_FAILS(resizeFrames(one, {.pixelSize = 0.5}), "the pixel size must");
        VERIFY_FAILS(resizeFrames({{}}, automatic), "no pixels");
    }

    void anyFramesGiveSoundResults() {
        QRandomGenerator random(9);
        for (int i = 0; i < 150; ++i) {
            Frames frames;
            for (int count = random.bounded(1, 4); count > 0; --count) {
                const QSize size{random.bounded(1, 20), random.bounded(1, 20)};
                const QPoint pivot{random.bounded(-30, 30), random.bounded(-30, 30)};
                frames << FinishedFrame{asCutOut(makeNoise(size, random, i % 2 == 0)), pivot};
            }
            Sizing sizing{.scale = 0.02 + random.bounded(3.0), .colors = i % 4};
            if (i % 3 > 0)
                sizing.pixelSize = i % 3 == 1 ? Sizing::anyPixelSize : 1 + random.bounded(30.0);
            if (i % 5 == 0)
                sizing.fit = {random.bounded(1, 40), random.bounded(1, 40)};
            const Frames result = resizeFrames(frames, sizing)->frames;
            QCOMPARE(result.size(), frames.size());
            QVERIFY(sizing.colors == 0 || colorsOf(result).size() <= sizing.colors);
            for (const FinishedFrame& frame : result) {
                QVERIFY(!frame.art.size().isEmpty());
                QCOMPARE(frame.art.pixels.size(), frame.art.size());
                QVERIFY(sizing.fit.isEmpty() || frame.art.size() == sizing.fit);
            }
        }
    }

    void colorsAreReducedToOnePalette() {
        const Frames frames{{asCutOut(makeArt(Art::Shaded, {80, 80}, 1))},
                            {asCutOut(makeArt(Art::Shaded, {80, 80}, 2))}};
        const Frames result = resizeFrames(frames, {.colors = 12})->frames;
        QCOMPARE(colorsOf(result).size(), 12);
        QVERIFY(result[1].art.visible == frames[1].art.visible);
        COMPARE_PIXELS(resized(sprite(1), {.colors = 64}), sprite(1));
    }

    void colorsTradePlaces() {
        const QImage art = picture({"rb ", "kbr"});
        const Frames frames{{asCutOut(art)}};
        const SizedFrames sized = *resizeFrames(frames, {.swaps = {{red, blue}, {blue, red}}});
        COMPARE_PIXELS(sized.frames.first().art.toImage(), picture({"br ", "krb"}));
        QCOMPARE(sized.notes, QStringList());
        COMPARE_PIXELS(frames.first().art.toImage(), picture({"rb ", "kbr"}));
        COMPARE_PIXELS(resized(plain({2, 2}, withAlpha(red, 90)), {.swaps = {{red, blue}}}),
                       plain({2, 2}, withAlpha(blue, 90)));
        VERIFY_CONTAINS(resizeFrames(frames, {.swaps = {{qRgb(250, 0, 0), blue}}})->notes.join(' '),
                        "no #FA0000 to replace; the nearest color is #FF0000");
    }

    void aSwapReachesFilteredEdges() {
        QImage art = plain({40, 40}, withAlpha(black, 200));
        for (int i = 0; i < 40; ++i)
            art.setPixel(i, i, red);
        for (const QRgb color : colorsOf(
                 resizeFrames({{asCutOut(art)}}, {.scale = 0.5, .swaps = {{red, blue}}})->frames))
            QCOMPARE(qRed(color), 0);
    }

    void cancelingStopsTheWork() {
        const Progress progress = Progress::tracked();
        progress.cancel();
        QCOMPARE(resizeFrames({{asCutOut(times(sprite(1), 4))}}, automatic, progress).error().kind,
                 Error::Kind::Canceled);
    }

    void generatedArtHasItsKnownPixelSize() {
        if (publicPath("wild/blocky").isEmpty())
            QSKIP("SPRITEMASK_PUBLIC_DATA is not set");
        const QList<std::pair<QString, int>> sizes{{"bat", 37},      {"lockers", 5},
                                                   {"onigiri", 9},   {"onigiri-small", 1},
                                                   {"ppa-blob", 35}, {"ppa-pumpkin", 17}};
        for (const auto& [name, size] : sizes)
            QCOMPARE(qRound(findPixelSize(
                                {{asCutOut(qtImage(publicPath("wild/blocky/" + name + ".png")))}})
                                .value_or(1)),
                     size);
    }
};

QTEST_GUILESS_MAIN(ResizeTest)
#include "resize_test.moc"
