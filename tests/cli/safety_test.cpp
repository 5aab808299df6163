#include <tests/support/check.h>

#include <spritemask/base/text.h>
#include <spritemask/export/formats.h>
#include <spritemask/project/spellings.h>

#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

#include <fstream>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QMap<QString, QByteArray> contentsOf(const Folder& folder) {
    QMap<QString, QByteArray> contents;
    for (const QString& file : folder.files())
        contents[file] = bytesOfFile(folder / file);
    return contents;
}

void replaceIn(const QString& path, const QByteArray& before, const QByteArray& after) {
    putFile(path, bytesOfFile(path).replace(before, after));
}

void verifyRefused(const Folder& folder, const QStringList& call, const QString& file) {
    const auto before = contentsOf(folder);
    const Run result = folder.cli(call);
    QCOMPARE(result.status, 2);
    VERIFY_CONTAINS(result.errors, QFileInfo(file).fileName());
    VERIFY_CONTAINS(result.errors, "--force");
    QVERIFY(contentsOf(folder) == before);
}

} // namespace

// No file of the user's is lost, and no wrong result passes for a right one.
class SafetyTest : public QObject {
    Q_OBJECT
private slots:
    void onlyOurOwnUnchangedFilesAreReplaced_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("extension");
        for (const Format& format : formats())
            for (const QString& extension :
                 isOfScene(format.kind) ? QStringList() : format.extensions)
                QTest::newRow(qPrintable(outputNames[format.kind] + '.' + extension))
                    << "--" + outputNames[format.kind] << extension;
    }

    void onlyOurOwnUnchangedFilesAreReplaced() {
        QFETCH(const QString, option);
        QFETCH(const QString, extension);
        const Folder folder;
        const QStringList call{"export", "bird.bmp", option, "out/a." + extension};
        QCOMPARE(folder.cli(call).status, 0);
        const auto written = contentsOf(folder);

        const Folder copy;
        for (const QString& file : folder.files().filter("out/"))
            putFile(copy / file, written[file]);
        QCOMPARE(copy.cli(call).status, 0);
        QVERIFY(contentsOf(copy) == written);

        for (const QString& file : folder.files().filter("out/")) {
            QList<QByteArray> others{"the user's own", written[file] + ' '};
            for (const qsizetype place :
                 {qsizetype(7), written[file].size() / 2, written[file].size() - 1}) {
                others << written[file];
                others.last()[place] = char(written[file][place] ^ 1);
            }
            for (const QByteArray& other : std::as_const(others)) {
                putFile(folder / file, other);
                verifyRefused(folder, call, file);
            }
            QCOMPARE(folder.cli(call + QStringList{"--force"}).status, 0);
            QVERIFY(contentsOf(folder) == written);
        }
    }

    void theScenesFilesAreKeptAlike() {
        for (const QByteArray target :
             {R"("composite", "path": "out/scene.png")", R"("composite", "path": "out/scene.bmp")",
              R"("scene-animation", "path": "out/scene.gif")"}) {
            const Folder folder;
            replaceIn(folder / "sample.spritemask", R"("composite", "path": "out/scene.png")",
                      target);
            const QStringList call{"build", "sample.spritemask"};
            QCOMPARE(folder.cli(call).status, 0);
            QCOMPARE(folder.cli(call).status, 0);
            const QString file = "out/scene" + target.chopped(1).right(4);
            QByteArray edited = bytesOfFile(folder / file);
            edited[200] = char(edited[200] ^ 1);
            putFile(folder / file, edited);
            verifyRefused(folder, call, file);
        }
        const Folder folder;
        verifyRefused(folder, {"compose", "road.bmp", "car.bmp@1,1", "-o", "bird.bmp"}, "bird.bmp");
    }

    void forceNeverReplacesASource() {
        const Folder folder;
        const auto before = contentsOf(folder);
        QCOMPARE(folder.cli({"export", "car.bmp", "--blacked", "car.bmp", "--force"}).status, 2);
        QVERIFY(contentsOf(folder) == before);
    }

    void textStaysOursWhenGitChangesItsLineEnds() {
        const Folder folder;
        const QStringList call{"export", "bird.bmp", "--atlas",   "a.png",
                               "--lvgl", "a.c",      "--tileset", "t.tsx"};
        QCOMPARE(folder.cli(call).status, 0);
        for (const char* file : {"a.json", "a.c", "t.tsx"})
            replaceIn(folder / file, "\n", "\r\n");
        QCOMPARE(folder.cli(call).status, 0);
    }

    void bitmapsClaimNoResolution() {
        const Folder folder;
        QCOMPARE(folder.cli({"export", "car.bmp", "--mask", "m.bmp", "--icon", "i.ico"}).status, 0);
        QCOMPARE(bytesOfFile(folder / "m.bmp").mid(14 + 24, 8), QByteArray(8, '\0'));
        QCOMPARE(bytesOfFile(folder / "i.ico").mid(22 + 24, 8), QByteArray(8, '\0'));
    }

    void aShorterSeriesTakesItsLeftoversAlong() {
        const Folder folder;
        const auto exportAs = [&](const char* cell) {
            return folder
                .cli({"export", "bird.bmp", "--frames", cell, "--alpha", "out/f{frame}.png"})
                .status;
        };
        QCOMPARE(exportAs("16x16"), 0);
        QCOMPARE(folder.files().filter("out/").size(), 24);
        putFile(folder / "out/f20.png", "painted on");
        QVERIFY(QFile::rename(folder / "out/f21.png", folder / "out/favorite.png"));
        QCOMPARE(exportAs("32x32"), 0);
        QCOMPARE(folder.files().filter("out/").join(' ').remove("out/").remove(".png"),
                 "f0 f1 f2 f20 f3 f4 f5 favorite");
    }

    void aPairIsReplacedWholeOrNotAtAll() {
        const Folder folder;
        QCOMPARE(folder.cli({"export", "car.bmp", "--atlas", "a.png"}).status, 0);
        const QByteArray picture = bytesOfFile(folder / "a.png");
        QVERIFY(QFile::remove(folder / "a.json") && QDir(folder.path()).mkdir("a.json"));
        QCOMPARE(folder.cli({"export", "bird.bmp", "--atlas", "a.png"}).status, 1);
        QCOMPARE(bytesOfFile(folder / "a.png"), picture);
    }

    void aKeyedOutputWhereAnAtlasGoesIsArt() {
        const Folder folder;
        putFile(folder / "art/car.bmp", bytesOfFile(folder / "car.bmp"));
        QCOMPARE(folder.cli({"export", "bird.bmp", "--keyed", "art/all.png"}).status, 0);
        const auto before = contentsOf(folder);
        QCOMPARE(folder.cli({"export", "art", "--atlas", "art/all.png"}).status, 2);
        QVERIFY(contentsOf(folder) == before);
    }

    void aSourceOfAnotherSizeIsSlicedAgainOrRefused() {
        const Folder folder;
        const QImage bird = qtImage(folder / "bird.bmp");
        QImage longer(96, 96, QImage::Format_RGB32);
        for (int y = 0; y < 96; ++y)
            for (int x = 0; x < 96; ++x)
                longer.setPixel(x, y, bird.pixel(x, y % 64));
        putFile(folder / "bird.bmp", qtEncoded(longer, "bmp"));
        QCOMPARE(folder.cli({"build", "sample.spritemask"}).status, 0);
        QVERIFY(bytesOfFile(folder / "out/bird_atlas.json").contains("bird_8"));
        QString project = bytesOfFile(folder / "sample.spritemask");
        putFile(folder / "sample.spritemask",
                project.remove(QRegularExpression(R"("slicing": \{[^}]*\},)")).toUtf8());
        const Run byHand = folder.cli({"build", "sample.spritemask"});
        QCOMPARE(byHand.status, 1);
        VERIFY_CONTAINS(byHand.errors, "made for a picture of 96×64");
    }

#ifdef Q_OS_UNIX
    void aFolderScanMissesNothingInSilence() {
        const Folder folder;
        putFile(folder / "elsewhere/bird.bmp", bytesOfFile(folder / "bird.bmp"));
        putFile(folder / "art/car.bmp", bytesOfFile(folder / "car.bmp"));
        QVERIFY(QFile::link(folder / "elsewhere", folder / "art/linked") &&
                QFile::link(folder / "art", folder / "art/loop") &&
                QFile::link(folder / "nowhere", folder / "art/lost.bmp"));
        const bool hasOddName =
            std::ofstream((folder / "art/").toStdString() + "ni\xf1o.bmp").good();
        const Run result = folder.cli({"export", "art", "--alpha", "out/{name}.png"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "lost.bmp: cannot read");
        QCOMPARE(result.errors.contains("not UTF-8"), hasOddName);
        VERIFY_CONTAINS(result.errors, hasOddName ? "2 of 4 done" : "2 of 3 done");
        QVERIFY(QFile::exists(folder / "out/linked/bird.png"));
    }

    void homeAndDrivePathsMakeNoOddFolders() {
        const Folder folder;
        const Folder home;
        const QByteArray realHome = qgetenv("HOME");
        const auto restore = qScopeGuard([&] { qputenv("HOME", realHome); });
        qputenv("HOME", QFile::encodeName(home.path()));
        replaceIn(folder / "sample.spritemask", "out/", "~/");
        const QStringList before = folder.files();
        QCOMPARE(folder.cli({"build", "sample.spritemask"}).status, 0);
        QVERIFY(QFile::exists(home / "scene.png"));
        replaceIn(folder / "sample.spritemask", "~/", R"(C:\\game\\)");
        const Run result = folder.cli({"build", "sample.spritemask"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, "C:");
        QCOMPARE(folder.files(), before);
    }
#endif
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
