#include <tests/ui/editor.h>

#include <ui/window/recent_files.h>

#include <spritemask/base/text.h>

#include <QApplication>
#include <QProcess>
#include <QSignalSpy>
#include <QSplitter>
#include <QStandardPaths>

using namespace spritemask;
using namespace spritemask::test;

namespace {

constexpr const char* victimFlag = "--edit-and-wait";

QStringList snapshots() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                "/recovery")
        .entryList({"*.spritemask"});
}

/// Another editor process that changes a project's tolerance and then waits to be killed.
std::unique_ptr<QProcess> startVictim(const QString& project, int tolerance) {
    auto process = std::make_unique<QProcess>();
    process->start(QCoreApplication::applicationFilePath(),
                   {victimFlag, project, toText(tolerance)});
    return process;
}

void killProcess(QProcess& process) {
    process.kill();
    process.waitForFinished();
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

    const Profile m_profile;

private slots:
    void init() { forgetSettings(); }

    void unsavedWorkIsMarkedAndAskedAbout() {
        const Folder folder;
        Editor editor({folder / "car.bmp"});
        QVERIFY(!editor.window().isWindowModified());
        editor.type("tolerance", "9");
        QVERIFY(editor.window().isWindowModified());
        editor.expectMessage("Cancel");
        QVERIFY(!editor.window().close());

        editor.find<QSplitter>("panelSplitter")->setSizes({250, 700, 300});
        const QList<int> sizes = editor.find<QSplitter>("panelSplitter")->sizes();
        editor.expectMessage("Save");
        editor.expectFileDialog(folder / "game");
        editor.window().close();
        QTRY_VERIFY(!editor.window().isVisible());
        QCOMPARE(ui::RecentFiles::paths().first(), folder / "game.spritemask");

        Editor next({folder / "game.spritemask"});
        QCOMPARE(next.sprite().recipe.tolerance, 9);
        QCOMPARE(next.find<QSplitter>("panelSplitter")->sizes(), sizes);
    }

    void aValueStillBeingTypedIsSavedAndUndoPassesAnIdleField() {
        const Folder folder;
        Editor editor({folder / "sample.spritemask"});
        auto* tolerance = editor.find<QWidget>("tolerance");
        tolerance->setFocus();
        QTest::keyClicks(tolerance, "3");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(loadProject(folder / "sample.spritemask")->project.sprites[0].recipe.tolerance > 0);
        editor.find<QWidget>("keys")->setFocus();
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.sprite().recipe.tolerance, 0);
    }

    void closingWaitsForAnExportAndLateWorkMissesTheNextProject() {
        const Folder folder;
        Editor editor({folder / "sample.spritemask"});
        const Project before = editor.project();
        QTest::keyClick(editor.window().windowHandle(), Qt::Key_F);
        editor.document().reset(before, {});
        editor.settle();
        QVERIFY(editor.project() == before);

        QTest::keyClick(editor.window().windowHandle(), Qt::Key_E, Qt::ControlModifier);
        editor.window().close();
        QTRY_VERIFY(!editor.window().isVisible());
        QCOMPARE(folder.files().filter("out/").size(), 5);
    }

    void aRenameEndedByAnArrowKeyGoesToTheEditedSprite() {
        Editor editor({samplePath("sample.spritemask")});
        editor.find<QWidget>("sprites")->setFocus();
        editor.press(Qt::Key_F2);
        QTest::keyClicks(editor.window().focusWidget(), "van");
        editor.press(Qt::Key_Down);
        QTRY_COMPARE(editor.project().sprites[0].name, "van");
        QCOMPARE(editor.project().sprites[1].name, "bird");
    }

    void theSampleMovesAndCanBeSavedAnywhere() {
        const QTemporaryDir folder;
        Editor editor;
        editor.click("welcomeSample");
        QVERIFY(editor.window().workspace().playback.isPlaying());
        editor.expectFileDialog(folder.filePath("mine.spritemask"));
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(loadProject(folder.filePath("mine.spritemask"))->project == editor.project());
    }

    void theSampleSheetOpensKeyedAndSliced() {
        Editor editor;
        editor.click("welcomeSheet");
        QCOMPARE(editor.project().sprites.size(), 1);
        QCOMPARE(editor.project().sprites[0].frames.size(), 15);
    }

    void aChangedSourceReloadsAndKeepsItsRecipe() {
        const Folder folder;
        Editor editor({folder / "car.bmp"});
        editor.type("tolerance", "3");
        const QSignalSpy notices(&editor.document(), &ui::Document::notice);
        putFile(folder / "car.bmp", bytesOfFile(folder / "bird.bmp").left(600));
        QTRY_COMPARE(notices.size(), 1);
        QCOMPARE(editor.cutOut().size(), QSize(96, 48));
        putFile(folder / "car.bmp", bytesOfFile(folder / "bird.bmp"));
        QTRY_COMPARE(editor.cutOut().size(), QSize(96, 64));
        QCOMPARE(editor.sprite().recipe.tolerance, 3);
        editor.document().history().undo();
        QCOMPARE(editor.cutOut().size(), QSize(96, 64));
    }

    void aProjectChangedFromOutsideIsReloadedOrAskedAbout() {
        const Folder folder;
        const QString path = folder / "sample.spritemask";
        const auto renameFromOutside = [&](const char* from, const char* to) {
            putFile(path, bytesOfFile(path).replace(from, to));
        };
        Editor editor({path});
        renameFromOutside("\"car\"", "\"van\"");
        QTRY_COMPARE(editor.sprite().name, "van");

        editor.type("tolerance", "3");
        renameFromOutside("\"van\"", "\"bus\"");
        editor.expectMessage("Cancel");
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadProject(path)->project.sprites[0].name, "bus");
        QCOMPARE(editor.sprite().recipe.tolerance, 3);
        editor.expectMessage("Replace");
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadProject(path)->project.sprites[0].name, "van");
    }

    void aSaveDuringASaveFollowsIt() {
        const Folder folder;
        Editor editor({folder / "sample.spritemask"});
        for (const int tolerance : {1, 2}) {
            editor.document().editSprite(
                {}, [=](ProjectSprite& sprite) { sprite.recipe.tolerance = tolerance; });
            // Not by its key, which would deliver the end of the first save.
            editor.action("Save")->trigger();
        }
        editor.settle();
        QCOMPARE(loadProject(folder / "sample.spritemask")->project.sprites[0].recipe.tolerance, 2);
        QVERIFY(!editor.document().isModified());
    }

    void aPaintedMaskIsAskedAboutButOurOwnOutputIsNot() {
        const Folder folder;
        Editor(QStringList{folder / "sample.spritemask"}).press(Qt::CTRL | Qt::Key_E);
        Editor editor({folder / "sample.spritemask"});
        editor.press(Qt::CTRL | Qt::Key_E);
        QByteArray painted = bytesOfFile(folder / "out/car_mask.bmp");
        painted[100] = char(~painted[100]);
        putFile(folder / "out/car_mask.bmp", painted);
        editor.expectMessage("Cancel");
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(bytesOfFile(folder / "out/car_mask.bmp"), painted);
    }

    void aMissingSourceCanBeRelinked() {
        const Folder folder;
        QVERIFY(QFile::rename(folder / "car.bmp", folder / "moved.bmp"));
        Editor editor;
        QString message;
        editor.expectMessage("OK", &message);
        editor.window().open({folder / "sample.spritemask"});
        editor.settle();
        VERIFY_CONTAINS(message, "car.bmp");
        editor.click(editor.source(), {0, 0});
        editor.expectFileDialog(folder / "moved.bmp");
        editor.action("Relink")->trigger();
        editor.settle();
        QCOMPARE(editor.cutOut().size(), QSize(96, 48));
        QCOMPARE(editor.project().targets.size(), 4);
    }

    void workIsOfferedBackAfterACrashButNotWhileItsEditorRuns() {
        const Folder folder;
        const auto first = startVictim(folder / "sample.spritemask", 11);
        const auto second = startVictim(folder / "sample.spritemask", 22);
        QTRY_COMPARE_WITH_TIMEOUT(snapshots().size(), 2, 60'000);
        for (const auto& [victim, tolerance] : {std::pair(first.get(), 11), {second.get(), 22}}) {
            Editor editor;
            QVERIFY(!editor.window().offerRecovery());
            killProcess(*victim);
            editor.expectMessage("Restore");
            QVERIFY(editor.window().offerRecovery());
            editor.settle();
            QCOMPARE(editor.sprite().recipe.tolerance, tolerance);
            QCOMPARE(editor.document().path(), folder / "sample.spritemask");
            QVERIFY(editor.window().isWindowModified());
        }
        QCOMPARE(snapshots(), QStringList());
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) != victimFlag) {
        ProjectTest test;
        return QTest::qExec(&test, argc, argv);
    }
    QApplication::setOrganizationName("SpriteMask");
    QApplication::setApplicationName("spritemask");
#ifndef Q_OS_LINUX
    QStandardPaths::setTestModeEnabled(true);
#endif
    Editor editor({arguments[2]});
    editor.type("tolerance", arguments[3]);
    return QApplication::exec();
}

#include "project_test.moc"
