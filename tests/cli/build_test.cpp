#include <tests/support/check.h>

#include <QProcess>
#include <QTest>

using namespace spritemask::test;

class BuildTest : public QObject {
    Q_OBJECT
private slots:
    void buildRedoesAProjectsExports() {
        const Folder folder;
        QCOMPARE(run(programPath("spritemask-cli"), {"build", folder / "sample.spritemask"}).status,
                 0);
        QCOMPARE(
            folder.files().filter("out/").join(' '),
            "out/bird_atlas.json out/bird_atlas.png out/car_blacked.bmp out/car_mask.bmp out/scene.png");
        QCOMPARE(folder.cli({"export", "car.bmp", "--mask", "m.bmp"}).status, 0);
        QCOMPARE(bytesOfFile(folder / "out/car_mask.bmp"), bytesOfFile(folder / "m.bmp"));
    }

    void aVersionOneProjectBuildsTheSameFiles() {
        const Folder now;
        const Folder before;
        putFile(before / "sample.spritemask",
                bytesOfFile(dataPath("projects/version1-sample.spritemask")));
        for (const Folder* folder : {&now, &before})
            QCOMPARE(folder->cli({"build", "sample.spritemask"}).status, 0);
        QCOMPARE(before.files().filter("out/").size(), 5);
        for (const QString& file : before.files().filter("out/"))
            QVERIFY2(bytesOfFile(before / file) == bytesOfFile(now / file), qPrintable(file));
    }

    void aMissingSourceFailsOnlyWhatNeedsIt() {
        const Folder folder;
        QVERIFY(QFile::remove(folder / "bird.bmp"));
        const Run result = folder.cli({"build", "sample.spritemask"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "bird.bmp");
        QCOMPARE(folder.files().filter("out/").join(' '), "out/car_blacked.bmp out/car_mask.bmp");
    }

    void watchFollowsReplacedAndHalfWrittenSources() {
        const Folder folder;
        QProcess process;
        process.start(programPath("spritemask-cli"),
                      {"build", folder / "sample.spritemask", "--watch"});
        QByteArray said;
        const auto rounds = [&] {
            return (said += process.readAllStandardError()).count("Watching");
        };
        QTRY_COMPARE(rounds(), 1);
        const QByteArray bird = bytesOfFile(folder / "bird.bmp");
        putFile(folder / "car.bmp", bird.left(500));
        QTRY_COMPARE(rounds(), 2);
        QCOMPARE(qtImage(folder / "out/car_mask.bmp").size(), QSize(96, 48));
        putFile(folder / "car.bmp", bird);
        QTRY_COMPARE(rounds(), 3);
        QCOMPARE(qtImage(folder / "out/car_mask.bmp").size(), QSize(96, 64));
        process.kill();
        process.waitForFinished();
    }
};

QTEST_GUILESS_MAIN(BuildTest)
#include "build_test.moc"
