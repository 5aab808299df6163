#include <tests/ui/editor.h>

#include <QComboBox>
#include <QListView>
#include <QTabWidget>

using namespace spritemask;
using namespace spritemask::test;

class SceneTest : public QObject {
    Q_OBJECT

    const Profile m_profile;
    const Folder m_folder;

    static QPoint positionOf(Editor& editor, int index) {
        return editor.project().scene.placements[index].position;
    }

private slots:
    void init() { forgetSettings(); }

    void draggingPicksByOpaquePixels() {
        Editor editor({m_folder / "sample.spritemask"});
        editor.drag(editor.scene(), {86, 120}, {70, 100});
        QCOMPARE(positionOf(editor, 1), QPoint(84, 118));
        editor.drag(editor.scene(), {130, 146}, {140, 140});
        QCOMPARE(positionOf(editor, 1), QPoint(94, 112));
        editor.grab(editor.scene(), {140, 140}, {20, 20});
        editor.press(Qt::Key_Escape);
        editor.release(editor.scene(), {20, 20});
        QCOMPARE(editor.document().shown().scene.placements[1].position, QPoint(94, 112));
        QCOMPARE(editor.document().history().count(), 1);
    }

    void placementsAreNudgedTypedReorderedDuplicatedAndDeleted() {
        Editor editor({m_folder / "sample.spritemask"});
        editor.click(editor.scene(), {130, 146});
        editor.press(Qt::Key_Right);
        editor.press(Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(positionOf(editor, 1), QPoint(85, 110));
        editor.press(Qt::Key_PageDown);
        QCOMPARE(positionOf(editor, 0), QPoint(85, 110));
        editor.press(Qt::CTRL | Qt::Key_D);
        editor.press(Qt::SHIFT | Qt::Key_V);
        QVERIFY(editor.project().scene.placements[4].flip.vertical);
        editor.showTab(3);
        editor.type("x", "-30");
        QCOMPARE(positionOf(editor, 4), QPoint(-30, 118));
        QTest::keyClick(editor.find<QComboBox>("mode"), Qt::Key_Down);
        QCOMPARE(editor.project().scene.placements[4].mode, DrawMode::MaskOnly);
        editor.click(editor.scene(), {10, 146});
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.project().scene.placements.size(), 4);
        QCOMPARE(editor.project().sprites.size(), 2);
    }

    void aRubberBandSelectsSeveralWhichSnapTogether() {
        Editor editor({m_folder / "sample.spritemask"});
        editor.drag(editor.scene(), {60, 100}, {300, 170});
        QCOMPARE(editor.document().selection().placements.size(), 2);
        editor.press(Qt::SHIFT | Qt::Key_S);
        editor.drag(editor.scene(), {130, 146}, {141, 149});
        QCOMPARE(positionOf(editor, 1), QPoint(96, 120));
        QCOMPARE(positionOf(editor, 0), QPoint(262, 103));
    }

    void draggingWorksWhileAnimationsPlay() {
        Editor editor({m_folder / "sample.spritemask"});
        const ui::Playback& playback = editor.window().workspace().playback;
        editor.press(Qt::Key_Return);
        editor.grab(editor.scene(), {143, 41}, {60, 60});
        const double time = playback.time();
        QTRY_VERIFY(playback.time() > time);
        editor.release(editor.scene(), {60, 60});
        QCOMPARE(positionOf(editor, 2), QPoint(45, 43));
        editor.press(Qt::Key_Period);
        QVERIFY(!playback.isPlaying());
        const double paused = playback.time();
        editor.press(Qt::Key_Period);
        editor.press(Qt::Key_Comma);
        QCOMPARE(playback.time(), paused);
    }

    void whatAPlacementShowsIsChosenByPictureAndNoTabChangesByItself() {
        Editor editor({m_folder / "sample.spritemask"});
        editor.click(editor.scene(), {143, 41});
        QCOMPARE(editor.find<QTabWidget>("inspector")->currentIndex(), 0);
        editor.showTab(3);
        editor.clickAt(editor.pointOf("shown", 4));
        QVERIFY((editor.project().scene.placements[2].shown == Shown{Shown::Kind::Frame, 1}));
    }
};

QTEST_MAIN(SceneTest)
#include "scene_test.moc"
