#include <tests/support/art.h>
#include <tests/ui/editor.h>

#include <spritemask/export/formats.h>
#include <spritemask/image/pixels.h>

#include <QApplication>
#include <QClipboard>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>

using namespace spritemask;
using namespace spritemask::test;

class MainJobTest : public QObject {
    Q_OBJECT

    const Profile m_profile;

private slots:
    void init() { forgetSettings(); }

    void openPickDragAndExportEqualTheCommandLine() {
        const Folder folder;
        putFile(folder / "sprite.bmp", bytesOfFile(dataPath("gdi/sprite.bmp")));
        Editor editor;
        QVERIFY(editor.find<QWidget>("welcome")->isVisible());
        editor.expectFileDialog(folder / "sprite.bmp");
        editor.click("welcomeOpen");
        editor.expectFileDialog(folder / "road.bmp");
        editor.press(Qt::CTRL | Qt::Key_B);

        editor.click(editor.source(), {18, 14});
        QVERIFY(editor.sprite().recipe.keys != QList<Key>{magenta});
        editor.click(editor.source(), {0, 0});
        QVERIFY(editor.sprite().recipe.keys == QList<Key>{magenta});
        const QPoint grip(18, 14);
        editor.drag(editor.scene(), editor.project().scene.placements[0].position + grip,
                    QPoint(100, 120) + grip);
        editor.expect(confirm);
        editor.press(Qt::CTRL | Qt::Key_E);

        QCOMPARE(folder
                     .cli({"export", "sprite.bmp", "--key", "at:0,0", "--mask", "m.bmp",
                           "--blacked", "b.bmp"})
                     .status,
                 0);
        QCOMPARE(folder
                     .cli({"compose", "road.bmp", "sprite.bmp@100,120", "--key", "at:0,0", "-o",
                           "c.png"})
                     .status,
                 0);
        QCOMPARE(bytesOfFile(folder / "sprite_mask.bmp"), bytesOfFile(folder / "m.bmp"));
        QCOMPARE(bytesOfFile(folder / "sprite_blacked.bmp"), bytesOfFile(folder / "b.bmp"));
        QCOMPARE(bytesOfFile(folder / "sprite_composite.png"), bytesOfFile(folder / "c.png"));
    }

    void everyFormatEqualsTheCopiedCommandLine() {
        const Folder folder;
        Editor editor({folder / "bird.bmp"});
        editor.press(Qt::Key_F);
        editor.press(Qt::Key_A);
        editor.enter({});
        editor.expect([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("folder")->setText(folder / "editor");
            for (const Format& format : formats())
                if (format.kind != OutputKind::Atlas && !isOfScene(format.kind))
                    tick(dialog, format.kind);
            QTRY_COMPARE(dialog.findChild<QListWidget*>("files")->count(), 19);
            QTest::mouseClick(dialog.findChild<QPushButton*>("copyCommand"), Qt::LeftButton);
            confirm(dialog);
        });
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        const QString copied =
            QApplication::clipboard()->text().replace("editor", "cli").replace('\'', '"');
        QCOMPARE(folder.cli(QProcess::splitCommand(copied).mid(1)).status, 0);
        const QStringList written = folder.files().filter("editor/");
        QCOMPARE(written.size(), 19);
        for (const QString& file : written)
            QVERIFY2(bytesOfFile(folder / file) ==
                         bytesOfFile(folder / QString(file).replace("editor", "cli")),
                     qPrintable(file));
    }

    void theSceneIsExportedAsAGif() {
        const Folder folder;
        Editor editor({folder / "sample.spritemask"});
        editor.expect([](QDialog& dialog) {
            tick(dialog, OutputKind::SceneAnimation);
            confirm(dialog);
        });
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QImageReader gif(folder / "out/sample_scene.gif");
        QCOMPARE(gif.imageCount(), 12);
        COMPARE_PIXELS(gif.read(), qtImage(folder / "out/scene.png"));
    }

    void replacingIsAskedAboutAndSourcesAreSafe() {
        const Folder folder;
        putFile(folder / "car_mask.bmp", "mine");
        Editor editor({folder / "car.bmp"});
        QString question;
        editor.expect(confirm);
        editor.expectMessage("Cancel", &question);
        editor.expect([](QDialog& dialog) {
            auto* file = dialog.findChild<QLineEdit*>("file");
            file->selectAll();
            QTest::keyClicks(file, "./{name}.bmp");
            QTRY_VERIFY(!dialog.findChild<QPushButton*>("export")->isEnabled());
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("problem")->text(), "never overwritten");
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        VERIFY_CONTAINS(question, "car_mask.bmp");
        QCOMPARE(bytesOfFile(folder / "car_mask.bmp"), "mine");

        editor.expect(confirm);
        editor.expectMessage("Replace");
        editor.press(Qt::CTRL | Qt::Key_E);
        QVERIFY(QFile::remove(folder / "car_blacked.bmp"));
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(qtImage(folder / "car_blacked.bmp").size(),
                 qtImage(folder / "car_mask.bmp").size());
    }

    void aFileThatAppearsWhileTheDialogIsOpenIsAskedAbout() {
        const Folder folder;
        Editor editor({folder / "car.bmp"});
        editor.expect([&](QDialog& dialog) {
            QTRY_COMPARE(dialog.findChild<QListWidget*>("files")->count(), 3);
            putFile(folder / "car_mask.bmp", "mine");
            confirm(dialog);
        });
        editor.expectMessage("Cancel");
        editor.expect([](QDialog&) {});
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(bytesOfFile(folder / "car_mask.bmp"), "mine");
    }

    void failuresNameTheFileAndTheCause() {
        const Folder folder;
        Editor editor;
        QString message;
        editor.expectMessage("OK", &message);
        editor.window().open(
            {putFile(folder / "cut.bmp", bytesOfFile(folder / "car.bmp").left(700)),
             folder / "car.bmp"});
        editor.settle();
        VERIFY_CONTAINS(message, "cut.bmp: the file is cut off");
        QCOMPARE(editor.project().sprites.size(), 1);

        editor.expect([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("folder")->setText(folder / "road.bmp/out");
            confirm(dialog);
        });
        editor.expectMessage("OK", &message);
        editor.press(Qt::CTRL | Qt::Key_E);
        VERIFY_CONTAINS(message, "car_mask.bmp: cannot make the folder");
    }

    void picturesComeByDropAndPasteAndLeaveByCopy() {
        Editor editor;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(samplePath("car.bmp"))});
        QDragEnterEvent enter(QPoint(50, 200), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({50, 200}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &drop);
        editor.settle();
        QCOMPARE(editor.sprite().name, "car");

        QApplication::clipboard()->setImage(picture({"...", ".r.", "..."}));
        editor.press(QKeySequence::Paste);
        editor.press(Qt::CTRL | Qt::Key_3);
        editor.press(QKeySequence::Copy);
        COMPARE_PIXELS(QApplication::clipboard()->image(), picture({"   ", " r ", "   "}));
    }

    void aLargeFileCanBeCanceled() {
        const Folder folder;
        Editor editor;
        editor.window().open(
            {putFile(folder / "large.png",
                     qtEncoded(makeKeyedSheet({256, 256}, 1).scaled(4000, 3000), "png", 90))});
        QVERIFY(editor.document().jobs().shown());
        QTest::mouseClick(editor.find<QPushButton>("cancel"), Qt::LeftButton);
        editor.settle();
        QVERIFY(editor.document().isEmpty());
    }

    void theWholeJobCanBeDoneByKeyboard() {
        const Folder folder;
        Editor editor({putFile(folder / "a.png", qtEncoded(picture({"rg", "bk"}), "png"))});
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_N, Qt::Key_Left})
            editor.press(key);
        QCOMPARE(silhouette(editor.cutOut()), (QStringList{"#.", "##"}));
        QCOMPARE(editor.project().scene.placements[0].position, QPoint(158, 89));
        editor.expect([](QDialog& dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            QTRY_VERIFY(!dialog.isVisible());
        });
        editor.press(Qt::CTRL | Qt::Key_E);
        COMPARE_PIXELS(qtImage(folder / "a_mask.bmp"), picture({"kw", "kk"}));
    }
};

QTEST_MAIN(MainJobTest)
#include "main_job_test.moc"
