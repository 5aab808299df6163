#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>
#include <spritemask/project/sprite.h>

#include <QTest>

using namespace spritemask;
using namespace spritemask::test;
using Reason = KeyGuess::Reason;
using Effect = TouchUp::Effect;
using Shape = TouchUp::Shape;

namespace {

SourceImage sourceOf(const QStringList& rows) {
    return SourceImage::fromImage(picture(rows));
}
SourceImage face() {
    return sourceOf({".....", ".kkk.", ".k.k.", ".kkk.", "....."});
}

} // namespace

class KeyTest : public QObject {
    Q_OBJECT
private slots:
    void theBorderChoosesTheKey() {
        const QImage art = makeArt(Art::Outlined, {80, 60}, 1);
        for (const auto& [color, reason] : {std::pair(magenta, Reason::MagentaBorder),
                                            {qRgb(254, 2, 254), Reason::MagentaBorder},
                                            {qRgb(0, 128, 128), Reason::OtherBorder}}) {
            QImage keyed = flattened(art, color);
            keyed.setPixel(0, 59, black);
            const KeyGuess guess = guessKey(SourceImage::fromImage(keyed));
            QCOMPARE(guess.reason, reason);
            QCOMPARE(guess.keys.size(), 1);
            QCOMPARE(guess.keys[0].color, color);
        }
        QCOMPARE(guessKey(SourceImage::fromImage(art)).reason, Reason::OwnTransparency);
        QCOMPARE(guessKey(*decodeImage(qtEncoded(flattened(art, magenta), "jpeg", 75))).reason,
                 Reason::MagentaBorder);
        QCOMPARE(guessKey(sourceOf({"rgbyk", "w...r", "kybgw"})).reason, Reason::MagentaInside);
        QCOMPARE(guessKey(sourceOf({"gggbbb", "gkkkkb", "gkkkkb", "gggbbb"})).keys.size(), 2);
    }

    void aFullTextureHasNoKey() {
        QRandomGenerator random(1);
        for (const int colors : {1, 2, 3, 200}) {
            QImage texture(32, 32, QImage::Format_RGB32);
            for (int i = 0; i < 32 * 32; ++i)
                texture.setPixel(i % 32, i / 32,
                                 qRgb(20, 50 + std::max(0, random.bounded(-colors, colors)), 30));
            QCOMPARE(guessKey(SourceImage::fromImage(texture)).reason, Reason::Nothing);
        }
    }

    void aLoneOffColorPixelIsALeftoverUntilToleranceOne() {
        QImage image = picture({"....k", ".....", "....."});
        image.setPixel(1, 1, qRgb(254, 0, 254));
        const SourceImage source = SourceImage::fromImage(image);
        const Mask marked = leftovers(buildCutOut(source, {}), {magenta});
        QVERIFY(marked.count() == 1 && marked.test(1, 1));
        QCOMPARE(buildCutOut(source, {.tolerance = 1}).visible.count(), 1);
        QCOMPARE(nearestLikelyKey(source, qRgb(250, 0, 250)), magenta);
    }

    void blackArtOnTransparentBlackSurvives() {
        const SourceImage source = sourceOf({"    ", " kk ", "    "});
        COMPARE_PIXELS(cutOutOf(source, recipeFor(source, guessKey(source))), source.pixels);
        QVERIFY(!keyAt(source, {0, 0}));
        COMPARE_PIXELS(cutOutOf(source, {.touchUps = {{Effect::Clear, Shape::Region, {{0, 0}}}}}),
                       source.pixels);
    }

    void anIndexClearsOneOfTwoEqualEntries() {
        QImage indexed(3, 1, QImage::Format_Indexed8);
        indexed.setColorTable({magenta, magenta, black});
        for (int x = 0; x < 3; ++x)
            indexed.setPixel(x, 0, x);
        QCOMPARE(silhouette(cutOutOf(SourceImage::fromImage(indexed), {{PaletteIndex{1}}})),
                 QStringList{"#.#"});
        QCOMPARE(silhouette(cutOutOf(SourceImage::fromImage(indexed), {})), QStringList{"..#"});
    }

    void outsideOnlyKeepsEnclosedPixels() {
        QCOMPARE(buildCutOut(face(), {}).visible.count(), 8);
        for (const Edges edges : {Edges::Exact, Edges::Clean, Edges::Soft})
            QCOMPARE(cutOutOf(face(), {.outsideOnly = true, .edges = edges}).pixel(2, 2), magenta);
    }

    void exactEdgesChangeNoVisiblePixel() {
        QRandomGenerator random(2);
        const QImage image = makeNoise({70, 30}, random, true);
        const QImage result =
            cutOutOf(SourceImage::fromImage(image), {.keys = {magenta, black}, .tolerance = 30});
        for (int y = 0; y < 30; ++y)
            for (int x = 0; x < 70; ++x)
                QVERIFY(isClear(result.pixel(x, y)) || result.pixel(x, y) == image.pixel(x, y));
    }

    void noKeyHidesUnderTransparentPixels() {
        const QImage result = cutOutOf(sourceOf({".....", ".r...", "....."}), {});
        for (int y = 0; y < 3; ++y)
            for (int x = 0; x < 5; ++x)
                QCOMPARE(result.pixel(x, y),
                         x > 2 ? 0 : qRgba(255, 0, 0, x == 1 && y == 1 ? 255 : 0));
    }

    void touchUpsSurviveAChangeOfKeyOrTolerance() {
        Recipe recipe{
            .touchUps = {{Effect::Keep, Shape::Region, {{2, 2}}},
                         {Effect::Clear, Shape::Stroke, {{1, 1}, {3, 1}}},
                         {.effect = Effect::Paint, .points = {{0, 4}}, .color = qRgb(255, 0, 0)}}};
        for (const int tolerance : {0, 90}) {
            recipe.tolerance = tolerance;
            COMPARE_PIXELS(cutOutOf(face(), recipe),
                           picture({"     ", "     ", " k.k ", " kkk ", "r    "}));
        }
        recipe.keys = {black};
        COMPARE_PIXELS(cutOutOf(face(), recipe),
                       picture({".....", ".   .", ". . .", ".   .", "r...."}));
    }

    void fillRecolorsARegionAndTheKeyClears() {
        const auto filledWith = [](QRgb color) {
            return cutOutOf(face(),
                            {.touchUps = {{Effect::Paint, Shape::Region, {{1, 1}}, 1, 0, color}}});
        };
        COMPARE_PIXELS(filledWith(white), picture({"     ", " www ", " w w ", " www ", "     "}));
        QCOMPARE(silhouette(filledWith(magenta)).join("").count('#'), 0);
    }

    void growingARecipeEqualsBuildingItAnew() {
        QRandomGenerator random(3);
        const SourceImage source =
            SourceImage::fromImage(flattened(makeArt(Art::Outlined, {90, 70}, 3), magenta));
        const QImage original = source.pixels.copy();
        Sprite sprite(source);
        QList<TouchUp> touchUps;
        for (int step = 0; step < 600; ++step) {
            const int x = random.bounded(-5, 95);
            const QPoint point(x, random.bounded(-5, 75));
            const int choice = random.bounded(10);
            if (choice == 0 && !touchUps.isEmpty())
                touchUps.removeLast();
            else if (choice < 5 || touchUps.isEmpty() || touchUps.last().shape == Shape::Region)
                touchUps << TouchUp{
                    Effect(step % 3),         Shape(step % 5 / 4), {point}, 1 + step % 9, 0,
                    opaque(random.generate())};
            else
                touchUps.last().points << point;
            Recipe recipe;
            for (const TouchUp& touchUp : std::as_const(touchUps))
                recipe.touchUps << touchUp;
            sprite.setRecipe(recipe);
            COMPARE_PIXELS(sprite.cutOut().toImage(), cutOutOf(source, recipe));
        }
        COMPARE_PIXELS(source.pixels, original);
    }
};

QTEST_GUILESS_MAIN(KeyTest)
#include "key_test.moc"
