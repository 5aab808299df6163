#include <tests/support/check.h>
#include <tests/ui/editor.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>

using namespace spritemask;
using namespace spritemask::test;

namespace {

/// Five rows of six magenta boxes on green, each with a figure of its own.
QImage boxedSheet() {
    QImage sheet(6 * 41 + 1, 5 * 41 + 1, QImage::Format_RGB32);
    sheet.fill(qRgb(0, 128, 0));
    QPainter painter(&sheet);
    for (int i = 0; i < 30; ++i) {
        const QPoint corner(1 + i % 6 * 41, 1 + i / 6 * 41);
        painter.fillRect(QRect(corner, QSize(40, 40)), QColor(magenta));
        painter.setBrush(QColor(200, 8 * i, 40));
        painter.drawEllipse(QRect(corner + QPoint(8, 4 + i % 6), QSize(22, 28)));
    }
    return sheet;
}

QStringList namesOf(const QList<Animation>& animations) {
    QStringList names;
    for (const Animation& animation : animations)
        names << animation.name;
    return names;
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT
    const Profile m_profile;

    static void animateRows(Editor& editor) {
        editor.click("AnimateRowsButton");
        for (const char* name : {"idle", "walk", "fall"})
            editor.enter(name);
    }

private slots:
    void init() { forgetSettings(); }

    void aSheetBecomesAGodotCharacterInTenActions_data() {
        QTest::addColumn<QString>("sheet");
        QTest::newRow("the sample") << samplePath("hero.png");
        QTest::newRow("from an image model") << publicPath("wild/generated/ssh-combat.png");
    }
    void aSheetBecomesAGodotCharacterInTenActions() {
        QFETCH(const QString, sheet);
        if (sheet.isEmpty())
            QSKIP("the public files are not at hand");
        const Folder folder;
        Editor editor;
        editor.expectFileDialog(putFile(folder / "hero.png", bytesOfFile(sheet)));
        editor.click("welcomeOpen");
        QVERIFY(editor.sheet()->isVisible() && !editor.scene()->isVisible());
        animateRows(editor);
        QCOMPARE(namesOf(editor.sprite().animations).first(3),
                 (QStringList{"idle", "walk", "fall"}));
        editor.press(Qt::Key_Escape);
        editor.expect([](QDialog& dialog) {
            tick(dialog, OutputKind::Atlas);
            tick(dialog, OutputKind::Godot);
            QTRY_VERIFY(dialog.findChild<QLabel*>("previewCaption")->text().contains(u'×'));
            confirm(dialog);
        });
        editor.click("ExportButton");
        // One in the file dialog, and three in the export dialog.
        QCOMPARE_LE(editor.actions() + 4, 10);

        QCOMPARE(folder
                     .cli({"export", "hero.png", "--key", "auto", "--row-names", "idle,walk,fall",
                           "--godot", "cli/hero_frames.tres"})
                     .status,
                 0);
        for (const QString file : {"hero_frames.tres", "hero_frames.png"})
            QCOMPARE(bytesOfFile(folder / file), bytesOfFile(folder / "cli/" + file));

        editor.expectMessage("Don't Save");
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.window().open({folder / "car.bmp"});
        editor.settle();
        editor.expect(
            [](QDialog& dialog) { expectFiles(dialog, {"car_frames.tres", "car_frames.png"}); });
        editor.click("ExportButton");
    }

    void aBoxedSheetGivesThreeChosenAnimationsInFifteenActions() {
        const Folder folder;
        Editor editor;
        editor.expectFileDialog(putFile(folder / "boxes.png", qtEncoded(boxedSheet(), "png")));
        editor.click("welcomeOpen");
        QCOMPARE(editor.sprite().frames.size(), 30);
        for (const auto& [row, name] : {std::pair(0, "idle"), {2, "fly"}, {4, "fall"}}) {
            editor.drag(editor.sheet(), {10, 20 + 41 * row}, {140, 25 + 41 * row});
            editor.click("AddAnimationButton");
            editor.enter(name);
        }
        QCOMPARE(editor.sprite().frames.size(), 30);
        QCOMPARE(editor.sprite().animations[1].steps, (QList<Step>{12, 13, 14, 15}));
        editor.expect([](QDialog& dialog) {
            auto* used = dialog.findChild<QWidget*>("usedFramesOnly");
            QTest::mouseClick(used, Qt::LeftButton, {}, {8, used->height() / 2});
            confirm(dialog);
        });
        editor.click("ExportButton");
        QCOMPARE_LE(editor.actions() + 3, 15);
        const QJsonObject atlas =
            QJsonDocument::fromJson(bytesOfFile(folder / "boxes_atlas.json")).object();
        QCOMPARE(atlas["frames"].toObject().size(), 12);
        QCOMPARE(atlas["animations"].toObject().keys(), (QStringList{"fall", "fly", "idle"}));
    }

    void stepsAreReorderedDuplicatedTimedAndRemoved() {
        Editor editor({samplePath("hero.png")});
        animateRows(editor);
        const auto steps = [&] { return editor.sprite().animations[0].steps; };
        QWindow* window = editor.window().windowHandle();
        const QPoint first = editor.pointOf("timeline", 0, 1);
        const QPoint afterThird = editor.pointOf("timeline", 0, 3) + QPoint(20, 0);
        QTest::mousePress(window, Qt::LeftButton, {}, first);
        QTest::mouseMove(window, afterThird);
        QTest::mouseRelease(window, Qt::LeftButton, {}, afterThird);
        QCOMPARE(steps(), (QList<Step>{1, 2, 0, 3}));
        editor.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(steps(), (QList<Step>{1, 2, 0, 0, 3}));
        editor.doubleClickAt(editor.pointOf("timeline", 0, 2));
        editor.enter("250");
        editor.clickAt(editor.pointOf("timeline", 0, 1));
        editor.press(Qt::Key_Delete);
        QCOMPARE(steps(), (QList<Step>{{2, 250}, 0, 0, 3}));
        editor.type("fps", "12");
        QTest::keyClick(editor.find<QComboBox>("loop"), Qt::Key_End);
        QVERIFY((editor.sprite().animations[0] == Animation{"idle", steps(), 12, Loop::PingPong}));

        editor.action("MirrorAnimation")->trigger();
        editor.enter("idle_left");
        QVERIFY((editor.sprite().animations[3] ==
                 Animation{"idle_left", steps(), 12, Loop::PingPong, true}));
    }

    void aFrameIsNudgedInThePreview() {
        Editor editor({samplePath("hero.png")});
        animateRows(editor);
        editor.clickAt(editor.pointOf("timeline", 1, 2));
        auto* preview = editor.find<ui::Canvas>("preview");
        const QRect whole({}, preview->contentSize());
        const QImage plain = preview->render(whole, 1);
        editor.press(Qt::Key_F3);
        QVERIFY(preview->render(whole, 1) != plain);
        editor.drag(preview, {40, 40}, {44, 37});
        editor.press(Qt::Key_Left);
        QCOMPARE(editor.sprite().frames[5].nudge, QPoint(3, -3));
        QCOMPARE(preview->contentSize(), whole.size());
    }

    void framesAreMergedSplitExcludedCopiedAndPlaced() {
        Editor editor({samplePath("hero.png")});
        const QList<Frame> found = editor.sprite().frames;
        QCOMPARE(found.size(), 15);
        editor.drag(editor.sheet(), {10, 60}, {200, 70});
        editor.press(Qt::Key_J);
        QCOMPARE(editor.sprite().frames[0].rect, found[0].rect | found[1].rect);
        editor.press(Qt::Key_S);
        QCOMPARE(editor.sprite().frames[1].rect, found[1].rect);
        editor.click(editor.sheet(), found[0].rect.center());
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.sprite().frames.size(), 14);

        editor.click(editor.sheet(), found[2].rect.center());
        editor.press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->image().size(), found[2].rect.size());
        editor.press(Qt::Key_P);
        QVERIFY((editor.project().scene.placements.last().shown == Shown{Shown::Kind::Frame, 1}));
    }

    void theGridShownIsTheOneFoundAndSlicingAgainKeepsTheWork() {
        Editor editor({samplePath("bird.bmp")});
        editor.press(Qt::Key_F);
        const QList<Frame> found = editor.sprite().frames;
        QCOMPARE(found.size(), 6);
        editor.click("sliceByGrid");
        QVERIFY(editor.sprite().frames == found);

        editor.click(editor.sheet(), {80, 48});
        editor.type("frameName", "<b>up");
        editor.click(editor.sheet(), {48, 16}, Qt::ShiftModifier);
        editor.click("AddAnimationButton");
        editor.enter("flap");
        QCOMPARE(editor.sprite().animations[0].steps, (QList<Step>{5, 1}));
        editor.sheet()->setFocus();
        editor.press(Qt::SHIFT | Qt::Key_F);
        QCOMPARE(editor.sprite().frames[5].name, "<b>up");
        QCOMPARE(editor.sprite().animations[0].steps, (QList<Step>{5, 1}));
    }

    void steppingThroughColumnCountsKeepsTheAnimations() {
        Editor editor({samplePath("hero.png")});
        animateRows(editor);
        const ProjectSprite before = editor.sprite();
        const qsizetype columns =
            std::ranges::max(before.animations, {}, [](const Animation& each) {
                return each.steps.size();
            }).steps.size();
        for (int count = 1; count <= columns; ++count)
            editor.type("columns", toText(count));
        QVERIFY(editor.sprite().frames == before.frames);
        QVERIFY(editor.sprite().animations == before.animations);
    }

    void thePreviewHasRoomForAMirroredStep() {
        Editor editor({samplePath("hero.png")});
        animateRows(editor);
        editor.document().editCurrentSprite(
            {}, [](ProjectSprite& sprite) { sprite.frames.last().nudge = {150, 0}; });
        editor.settle();
        const auto shownPixels = [&](int animation) {
            editor.clickAt(editor.pointOf("timeline", animation,
                                          int(editor.sprite().animations[animation].steps.size())));
            const auto* preview = editor.find<ui::Canvas>("preview");
            const QImage shown = preview->render({{}, preview->contentSize()}, 1);
            return CutOut::unkeyed(SourceImage::fromImage(shown)).visible.count();
        };
        const qint64 whole = shownPixels(2);
        editor.action("MirrorAnimation")->trigger();
        editor.enter("back");
        QCOMPARE(shownPixels(3), whole);
    }

    void exportingAgainFollowsTheProject() {
        const Folder folder;
        Editor editor({folder / "car.bmp"});
        editor.expect(confirm);
        editor.click("ExportButton");
        editor.expectMessage("Don't Save");
        editor.press(Qt::CTRL | Qt::Key_N);

        editor.window().open({putFile(folder / "fox.png", bytesOfFile(samplePath("hero.png")))});
        editor.settle();
        animateRows(editor);
        editor.expect([](QDialog& dialog) {
            expectFiles(dialog, {"fox_atlas.png", "fox_atlas.json"});
            dialog.findChild<QListWidget*>("targetAnimations")
                ->item(0)
                ->setCheckState(Qt::Unchecked);
            confirm(dialog);
        });
        editor.click("ExportButton");
        editor.clickAt(editor.pointOf("timeline", 2));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.project().targets.first().options.animations, QStringList{"walk"});

        editor.window().open({folder / "bird.bmp"});
        editor.settle();
        bool wasAsked = false;
        editor.expect([&](QDialog& dialog) {
            wasAsked = true;
            dialog.reject();
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(wasAsked);
    }

    void framesAreDrawnMovedAndResized() {
        Editor editor({samplePath("bird.bmp")});
        editor.press(Qt::Key_F6);
        editor.press(Qt::Key_M);
        editor.drag(editor.sheet(), {0, 0}, {23, 31});
        editor.press(Qt::Key_V);
        editor.drag(editor.sheet(), {12, 16}, {15, 20});
        QCOMPARE(editor.sprite().frames[0].rect, QRect(3, 4, 24, 32));
        editor.drag(editor.sheet(), {26, 20}, {20, 20});
        QCOMPARE(editor.sprite().frames[0].rect, QRect(3, 4, 18, 32));
    }

    void sizeAndColorsAreLive() {
        Editor editor({samplePath("hero.png")});
        editor.showTab(2);
        editor.type("fit", "32x40");
        QCOMPARE(editor.find<QLabel>("sizeResult")->text(), "Frames are 32×40.");
        editor.type("scale", "2");
        QVERIFY((editor.sprite().sizing == Sizing{.scale = 2}));
    }

    void aFileForEachAnimationIsAChoiceAndItsGifPlays() {
        const Folder folder;
        Editor editor({putFile(folder / "fox.png", bytesOfFile(samplePath("hero.png")))});
        animateRows(editor);
        editor.expect([](QDialog& dialog) {
            tick(dialog, OutputKind::Atlas);
            tick(dialog, OutputKind::Animation);
            QTest::keyClick(dialog.findChild<QComboBox*>("split"), Qt::Key_Down);
            dialog.findChild<QListWidget*>("targetAnimations")
                ->item(0)
                ->setCheckState(Qt::Unchecked);
            expectFiles(dialog, {"fox_animation_walk.gif", "fox_animation_fall.gif"});
            auto* preview = dialog.findChild<ui::Canvas*>("exportPreview");
            QTRY_VERIFY(!preview->contentSize().isEmpty());
            const QRect whole({}, preview->contentSize());
            const QImage first = preview->render(whole, 1);
            QTRY_VERIFY(preview->render(whole, 1) != first);
        });
        editor.click("ExportButton");
    }
};

QTEST_MAIN(SheetTest)
#include "sheet_test.moc"
