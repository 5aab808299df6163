#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/image/color.h>
#include <spritemask/image/flood.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>

#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

template <typename Predicate>
Mask maskWhere(QSize size, const Predicate& isSet) {
    Mask mask(size);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            mask.set(x, y, isSet(QPoint(x, y)));
    return mask;
}

Mask plainFlood(const Mask& pool) {
    const QRect inner = pool.rect().adjusted(1, 1, -1, -1);
    Mask reached(pool.size());
    for (Mask before; before != reached;) {
        before = reached;
        reached = maskWhere(pool.size(), [&](QPoint p) {
            const auto isReached = [&](int dx, int dy) {
                return before.contains(p + QPoint(dx, dy));
            };
            return pool.contains(p) && (!inner.isValid() || !inner.contains(p) || isReached(1, 0) ||
                                        isReached(-1, 0) || isReached(0, 1) || isReached(0, -1));
        });
    }
    return reached;
}

} // namespace

class MaskTest : public QObject {
    Q_OBJECT
private slots:
    void matchingEqualsAPlainLoopOnEveryTarget() {
        forEachSimdTarget([] {
            QRandomGenerator random(1);
            for (int width = 1; width < 200; width += 3) {
                const QImage image = makeNoise({width, 3}, random, true);
                const int tolerance = width % 2 * random.bounded(160);
                const QRgb other = image.pixel(0, 0);
                const std::array ranges{ColorRange::around(magenta, tolerance),
                                        ColorRange::around(other, 0)};
                const Mask expected = maskWhere(image.size(), [&](QPoint p) {
                    return colorDistance(image.pixel(p), magenta) <= tolerance ||
                           colorDistance(image.pixel(p), other) == 0;
                });
                QVERIFY(pixelsIn(image, ranges) == expected);
                QVERIFY(pixelsOutside(image, ranges) == ~expected);
            }
        });
    }

    void wordOperationsEqualPlainLoops() {
        QRandomGenerator random(2);
        for (int round = 0; round < 60; ++round) {
            const int width = random.bounded(1, 150);
            const QSize size(width, random.bounded(1, 12));
            const Mask mask =
                maskWhere(size, [&](QPoint) { return random.bounded(100) < round * 5 / 3; });
            QVERIFY(connectedToBorder(mask) == plainFlood(mask));
            QVERIFY(mask.grown() == maskWhere(size, [&](QPoint p) {
                        return !mask.bounds({p - QPoint(1, 1), QSize(3, 3)}).isNull();
                    }));
            const QRect part(QPoint(random.bounded(width), 0), mask.rect().bottomRight());
            QVERIFY(mask.cropped(part) == maskWhere(part.size(), [&](QPoint p) {
                        return mask.contains(p + part.topLeft());
                    }));
            QCOMPARE(mask.count() + (~mask).count(), areaOf(size));
        }
    }

    void parallelWorkPassesOnErrorsAndCancels() {
        VERIFY_FAILS(attempt([] {
                         parallelFor(100, [](int i) {
                             if (i == 40)
                                 fail("forty");
                         });
                     }),
                     "forty");
        const Progress progress = Progress::tracked();
        const auto result =
            attempt([&] { parallelFor(1000, [&](int) { progress.cancel(); }, progress); });
        QCOMPARE(result.error().kind, Error::Kind::Canceled);
    }

    void colorsAreReadAsPeopleWriteThem() {
        for (const char* text :
             {"#FF00FF", "ff00ff", "#f0f", "0xFF00FF", "255,0,255", " 255, 0, 255 ",
              "rgb(255,0,255)", "Magenta", "$00FF00FF", "clFuchsia"})
            QCOMPARE(parseColor(text), magenta);
        QCOMPARE(parseColor("$00CC9933"), qRgb(0x33, 0x99, 0xcc));
        QCOMPARE(parseColor("clGreen"), qRgb(0, 128, 0));
        QCOMPARE(parseColor("clSkyBlue"), qRgb(0xa6, 0xca, 0xf0));
        for (const char* text : {"", "#12", "#FF00FF80", "256,0,0", "1,2", "transparent",
                                 "clBtnFace", "$FF000005", "0x12"})
            QVERIFY2(!parseColor(text), text);
    }
};

QTEST_GUILESS_MAIN(MaskTest)
#include "mask_test.moc"
