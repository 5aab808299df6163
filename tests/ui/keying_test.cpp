#include <tests/support/art.h>
#include <tests/ui/editor.h>

#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>

#include <QColorDialog>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

using namespace spritemask;
using namespace spritemask::test;

class KeyingTest : public QObject {
    Q_OBJECT

    const Profile m_profile;
    const Folder m_folder;

    QString fileOf(const QImage& image) const {
        return putFile(m_folder / "art.png", qtEncoded(image, "png"));
    }
    QString face() const {
        return fileOf(picture({".......", ".kkkkk.", ".k.k.k.", ".kkkkk.", "......g"}));
    }

private slots:
    void init() { forgetSettings(); }

    void hoveringPreviewsAndAClickSets() {
        Editor editor({face()});
        VERIFY_CONTAINS(editor.find<QLabel>("why")->text(), "#FF00FF fills 95% of the border");
        editor.hover(editor.source(), {1, 1});
        QCOMPARE(silhouette(editor.cutOut())[1], "#.....#");
        QVERIFY(!editor.document().isModified());
        QTRY_COMPARE(editor.find<QLabel>("pixel")->text(), "1, 1 · #000000");
        editor.hover(editor.scene(), {0, 0});
        QCOMPARE(silhouette(editor.cutOut())[1], ".#####.");

        editor.click(editor.source(), {6, 4}, Qt::ShiftModifier);
        QVERIFY((editor.sprite().recipe.keys == QList<Key>{magenta, qRgb(0, 255, 0)}));
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.sprite().recipe.keys == QList<Key>{magenta});
    }

    void theColorCanBeTypedOrChosen() {
        Editor editor({face()});
        editor.type("keys", "0, 255, 0 clBlack");
        QVERIFY((editor.sprite().recipe.keys == QList<Key>{qRgb(0, 255, 0), black}));
        editor.type("keys", "pinkish");
        QCOMPARE(editor.sprite().recipe.keys.size(), 2);
        editor.expect([](QDialog& dialog) {
            qobject_cast<QColorDialog*>(&dialog)->setCurrentColor(Qt::red);
            dialog.accept();
        });
        editor.click("keySwatch");
        QVERIFY(editor.sprite().recipe.keys == QList<Key>{qRgb(255, 0, 0)});
    }

    void aSecondBackgroundIsOffered() {
        Editor editor({fileOf(picture({"......ggg", ".kkkkkkkg", "......ggg"}))});
        QCOMPARE(editor.find<QPushButton>("offer")->text(), "Also clear #00FF00");
        editor.click("offer");
        QCOMPARE(silhouette(editor.cutOut()).join("").count('#'), 7);
        QVERIFY(!editor.find<QPushButton>("offer")->isVisible());
    }

    void leftoversAreMarkedAndCountedUntilTheToleranceTakesThem() {
        QImage image = qtImage(face());
        image.setPixel(3, 0, qRgb(254, 0, 254));
        Editor editor({fileOf(image)});
        editor.press(Qt::Key_L);
        QCOMPARE(editor.find<QLabel>("leftovers")->text(), "Leftover pixels: 1");
        QCOMPARE(editor.window().grab().toImage().pixel(editor.pointOf(editor.result(), {3, 0})),
                 qRgb(0, 255, 80));
        editor.type("tolerance", "1");
        QCOMPARE(editor.find<QLabel>("leftovers")->text(), "Leftover pixels: 0");
    }

    void aSliderDragIsOneUndoStep() {
        Editor editor({face()});
        auto* slider = editor.find<QSlider>("toleranceSlider");
        const QPoint handle = slider->mapTo(&editor.window(), QPoint(5, slider->height() / 2));
        const int steps = editor.document().history().count();
        QTest::mousePress(editor.window().windowHandle(), Qt::LeftButton, {}, handle);
        for (const int x : {10, 20, 30})
            QTest::mouseMove(editor.window().windowHandle(), handle + QPoint(x, 0));
        QVERIFY(editor.document().currentBuilt()->recipe().tolerance > 0 &&
                editor.sprite().recipe.tolerance == 0);
        QTest::mouseRelease(editor.window().windowHandle(), Qt::LeftButton, {},
                            handle + QPoint(30, 0));
        QVERIFY(editor.sprite().recipe.tolerance > 0);
        QCOMPARE(editor.document().history().count(), steps + 1);
    }

    void escapeCancelsADragOfTheTolerance() {
        Editor editor({face()});
        QWindow* window = editor.window().windowHandle();
        auto* slider = editor.find<QSlider>("toleranceSlider");
        const QPoint handle = slider->mapTo(&editor.window(), QPoint(5, slider->height() / 2));
        const int steps = editor.document().history().count();
        QTest::mousePress(window, Qt::LeftButton, {}, handle);
        QTest::mouseMove(window, handle + QPoint(20, 0));
        QCOMPARE_GT(editor.document().currentBuilt()->recipe().tolerance, 0);
        QTest::keyClick(window, Qt::Key_Escape);
        QTest::mouseMove(window, handle + QPoint(30, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, handle + QPoint(30, 0));
        QCOMPARE(editor.document().currentBuilt()->recipe().tolerance, 0);
        QCOMPARE(slider->value(), 0);
        QCOMPARE(editor.find<QSpinBox>("tolerance")->value(), 0);
        QCOMPARE(editor.document().history().count(), steps);
    }

    void everyTouchUpToolWorks() {
        Editor editor({face()});
        const auto use = [&](Qt::Key tool, QPoint from, QPoint to) {
            editor.press(tool);
            editor.drag(editor.result(), from, to);
        };
        use(Qt::Key_K, {2, 2}, {2, 2});
        use(Qt::Key_X, {6, 4}, {6, 4});
        use(Qt::Key_E, {1, 3}, {5, 3});
        use(Qt::Key_R, {5, 3}, {5, 4});
        use(Qt::Key_B, {0, 0}, {2, 0});
        COMPARE_PIXELS(editor.cutOut(),
                       picture({"kkk    ", " kkkkk ", " k.k k ", "     k ", "     . "}));
        editor.press(Qt::Key_G);
        editor.click(editor.source(), {6, 4}, Qt::AltModifier);
        editor.click(editor.source(), {4, 2});
        QCOMPARE(editor.cutOut().pixel(4, 2), qRgb(0, 255, 0));

        editor.press(Qt::Key_E);
        editor.grab(editor.source(), {0, 0}, {6, 0});
        editor.press(Qt::Key_Escape);
        editor.release(editor.source(), {6, 0});
        QCOMPARE(editor.sprite().recipe.touchUps.size(), 6);
        QCOMPARE(editor.cutOut().pixel(0, 0), black);
    }

    void aTouchUpShowsInTheSourceToo() {
        Editor editor({face()});
        editor.press(Qt::Key_B);
        editor.click(editor.source(), {3, 0});
        QCOMPARE(editor.source()->render({3, 0, 1, 1}, 1).pixel(0, 0), black);
    }

    void aFringeIsSoftenedInOneClick() {
        Editor editor({fileOf(flattened(makeArt(Art::Shaded, {120, 90}, 1), magenta))});
        QVERIFY(editor.find<QPushButton>("soften")->isVisible());
        editor.click("soften");
        QVERIFY(editor.document().currentBuilt()->cutOut().hasPartialAlpha);
        QVERIFY(!editor.find<QPushButton>("soften")->isVisible());
    }

    void aClickOnGrainClearsAllOfTheBackground() {
        Editor editor({samplePath("hero.png")});
        const QImage found = editor.cutOut();
        editor.press(Qt::Key_F5);
        editor.type("keys", "none");
        editor.click(editor.source(), {600, 40});
        COMPARE_PIXELS(editor.cutOut(), found);
    }

    void aMaskBesideThePictureIsOffered() {
        const Folder folder;
        QCOMPARE(folder.cli({"export", "car.bmp", "--blacked", "van.bmp", "--mask", "van_mask.bmp"})
                     .status,
                 0);
        Editor editor({folder / "van.bmp"});
        QVERIFY(editor.find<QPushButton>("maskOffer")->isVisible());
        editor.click("maskOffer");
        COMPARE_PIXELS(editor.cutOut(),
                       cutOutOf(SourceImage::fromImage(qtImage(folder / "car.bmp")), {}));
        QVERIFY(!editor.find<QPushButton>("maskOffer")->isVisible());
    }

    void slowCleaningRunsInTheBackgroundAndEndsExact() {
        const QString file =
            putFile(m_folder / "art.jpg", qtEncoded(makeKeyedSheet({1200, 1000}, 1), "jpeg", 80));
        Editor editor({file});
        QVERIFY(editor.document().currentBuilt()->edges() != Edges::Exact);
        editor.press(Qt::Key_F7);
        editor.hover(editor.source(), {64, 64});
        editor.hover(editor.scene(), {0, 0});
        editor.click("outsideOnly");
        QCOMPARE(m_folder.cli({"export", file, "--outside-only", "--alpha", "cli.png"}).status, 0);
        COMPARE_PIXELS(editor.cutOut(), qtImage(m_folder / "cli.png"));
    }
};

QTEST_MAIN(KeyingTest)
#include "keying_test.moc"
