#include <tests/support/art.h>
#include <tests/ui/editor.h>

#include <spritemask/image/match.h>

#include <QApplication>
#include <QScreen>
#include <QWheelEvent>

using namespace spritemask;
using namespace spritemask::test;

// CTest runs this at several display scales.
class CanvasTest : public QObject {
    Q_OBJECT

    const Profile m_profile;
    const Folder m_folder;

    /// What has really been painted, unlike QWidget::grab, which paints anew.
    static QImage onScreen(Editor& editor, QWidget* widget) {
        editor.settle();
        const QImage window =
            editor.window().screen()->grabWindow(editor.window().winId()).toImage();
        const double ratio = widget->devicePixelRatioF();
        return window.copy({widget->mapTo(&editor.window(), QPoint(2, 2)) * ratio,
                            (widget->size() - QSize(4, 4)) * ratio});
    }

private slots:
    void init() { forgetSettings(); }

    void everyPixelIsEquallyLarge() {
        Editor editor(
            {putFile(m_folder / "bars.png",
                     qtEncoded(picture({"rgrgrgrgrgrg", "grgrgrgrgrgr", "rgrgrgrgrgrg"}), "png"))});
        for (const int scale : {1, 2, 3, 5}) {
            editor.source()->zoomTo({scale, 1});
            const QImage shown =
                editor.window().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const QPoint first =
                editor.pointOf(editor.source(), {0, 0}) * shown.devicePixelRatio() - QPoint(8, 8);
            const QImage around = shown.copy({first, QSize(12 * scale + 16, 3 * scale + 16)});
            const Mask bars = pixelsIn(around, ColorRange::around(qRgb(255, 0, 0), 0)) |
                              pixelsIn(around, ColorRange::around(qRgb(0, 255, 0), 0));
            COMPARE_PIXELS(around.copy(bars.bounds(bars.rect())),
                           editor.sprite().source.image.pixels.scaled(12 * scale, 3 * scale));
        }
    }

    void draggingLeavesNoTrails() {
        Editor editor({m_folder / "sample.spritemask"});
        for (const ui::Zoom zoom : {ui::Zoom{2, 1}, {1, 3}}) {
            editor.scene()->zoomTo(zoom);
            const QPoint grip = editor.project().scene.placements[1].position + QPoint(46, 28);
            editor.grab(editor.scene(), grip, grip + QPoint(45, -30));
            editor.window().workspace().playback.step(1);
            const QImage pieceByPiece = onScreen(editor, editor.scene());
            QVERIFY(editor.document().shown() != editor.project());
            editor.scene()->update();
            COMPARE_PIXELS(pieceByPiece, onScreen(editor, editor.scene()));
            editor.release(editor.scene(), grip + QPoint(45, -30));
        }
    }

    void theLoupeLeavesNoTrails() {
        Editor editor({m_folder / "car.bmp"});
        const QImage before = onScreen(editor, editor.source());
        for (const QPoint pixel : {QPoint(3, 3), {50, 20}, {90, 45}}) {
            editor.hover(editor.source(), pixel);
            QVERIFY(onScreen(editor, editor.source()) != before);
        }
        editor.hover(editor.scene(), {5, 5});
        COMPARE_PIXELS(onScreen(editor, editor.source()), before);
    }

    void theWheelZoomsAtThePointerAndSpacePans() {
        Editor editor({m_folder / "car.bmp"});
        ui::Canvas* source = editor.source();
        const QPointF at = source->viewport().toWidget({70, 10, 1, 1}).center();
        const double before = source->viewport().pixelSize();
        QWheelEvent wheel(at, source->mapToGlobal(at), {}, {0, 240}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(source, &wheel);
        QVERIFY(source->viewport().pixelSize() > before);
        QCOMPARE(source->viewport().pixelAt(at), QPoint(70, 10));
        QCOMPARE(editor.result()->viewport().pixelSize(), source->viewport().pixelSize());

        const QPoint start = editor.pointOf(source, {70, 10});
        QWindow* window = editor.window().windowHandle();
        QTest::mouseMove(window, start);
        QTest::keyPress(window, Qt::Key_Space);
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, start + QPoint(-40, 20));
        QTest::mouseRelease(window, Qt::LeftButton, {}, start + QPoint(-40, 20));
        QTest::keyRelease(window, Qt::Key_Space);
        QCOMPARE(source->viewport().pixelAt(at + QPointF(-40, 20)), QPoint(70, 10));
        QVERIFY(!editor.document().isModified());
        editor.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(source->viewport().pixelSize(), before);
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
