#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/base/text.h>

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

class ExportTest : public QObject {
    Q_OBJECT

    static QJsonValue infoOf(const Folder& folder, const QStringList& arguments) {
        return QJsonDocument::fromJson(
            folder.cli(QStringList{"info", "--json"} + arguments).output.toUtf8())[0];
    }

private slots:
    void exportAndComposeEqualGdi() {
        const Folder folder;
        const QString sprite = dataPath("gdi/sprite.bmp");
        const Run exported =
            folder.cli({"export", sprite, "--mask", "new/m.bmp", "--blacked", "b.bmp"});
        QCOMPARE(exported.status, 0);
        QCOMPARE(exported.output, "");
        VERIFY_CONTAINS(exported.errors, "#FE00FF pixel at 28,1");
        COMPARE_PIXELS(qtImage(folder / "new/m.bmp"), qtImage(dataPath("gdi/mask.png")));
        COMPARE_PIXELS(qtImage(folder / "b.bmp"), qtImage(dataPath("gdi/image.png")));
        const QList<std::array<QString, 3>> cases{{"@-10,-7", "normal", "composite_-10_-7"},
                                                  {"@140,125", "mask-only", "after-and_140_125"},
                                                  {"@20,30", "patpaint", "modes/cmPatPaint"}};
        for (const auto& [position, mode, expected] : cases) {
            QCOMPARE(folder
                         .cli({"compose", dataPath("gdi/background.bmp"), sprite + position,
                               "--mode", mode, "--brush", "#3399CC", "-o", "c.png"})
                         .status,
                     0);
            COMPARE_PIXELS(qtImage(folder / "c.png"),
                           qtImage(dataPath("gdi/" + expected + ".png")));
        }
    }

    void keysAreTakenInEveryForm() {
        const Folder folder;
        putFile(folder / "a.png", qtEncoded(picture({"rrg", "bk."}), "png"));
        const auto keysFor = [&](const QStringList& options) {
            return infoOf(folder, QStringList{"a.png"} + options)["keys"]
                .toVariant()
                .toStringList()
                .join(' ');
        };
        QCOMPARE(keysFor({"--key", "at:0,-1"}), "#0000ff");
        QCOMPARE(keysFor({"--key", "clRed", "--key=0,255,0"}), "#ff0000 #00ff00");
        QCOMPARE(keysFor({"--key", "none"}), "");
        QCOMPARE(
            infoOf(folder, {"a.png", "--key", "FE0000", "--tolerance", "1"})["transparent_pixels"],
            2);
        QCOMPARE(infoOf(folder, {"bird.bmp", "--frames", "auto"})["frames"][4],
                 QJsonObject({{"x", 32},
                              {"y", 32},
                              {"w", 32},
                              {"h", 32},
                              {"row", 1},
                              {"pivot", QJsonObject{{"x", 0}, {"y", 0}}}}));
    }

    void aGuessMustBeAccepted() {
        const Folder folder;
        putFile(
            folder / "a.png",
            qtEncoded(flattened(makeArt(Art::Outlined, {60, 60}, 1), qRgb(0, 128, 128)), "png"));
        const Run refused = folder.cli({"export", "a.png", "--alpha", "out.png"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "--key 008080");
        QVERIFY(!QFile::exists(folder / "out.png"));
        QCOMPARE(folder.cli({"export", "a.png", "--key", "auto", "--alpha", "out.png"}).status, 0);
        QVERIFY(isClear(qtImage(folder / "out.png").pixel(0, 0)));
    }

    void anUnmatchedKeyFailsOneFileButOnlyNotesMany() {
        const Folder folder;
        const Run one = folder.cli({"export", "car.bmp", "--key", "#F800F8", "--alpha", "a.png"});
        QCOMPARE(one.status, 1);
        VERIFY_CONTAINS(one.errors, "nearest likely key is #FF00FF");
        const Run many = folder.cli(
            {"export", "car.bmp", "road.bmp", "--key", "magenta", "--alpha", "{name}.png"});
        QCOMPARE(many.status, 0);
        VERIFY_CONTAINS(many.errors, "note: road.bmp");
    }

    void aWrongCallWritesNothing() {
        const Folder folder;
        const QStringList before = folder.files();
        const QList<std::pair<QString, QString>> calls{
            {"export car.bmp --mask m.bmp --alpah a.png", "Did you mean --alpha?"},
            {"exprot car.bmp", "Did you mean export?"},
            {"export car.bmp", "at least one output"},
            {"export car.bmp -o a.png", "no option -o. Did you mean --alpha?"},
            {"export car.bmp --key --alpha a.png", "--key needs a value"},
            {"export car.bmp --mask m.bmp --alpha a.jpg", ".png, .bmp, .webp"},
            {"export car.bmp --mask m.bmp --tolerance 300", "0 to 255"},
            {"export car.bmp --mask m.bmp --key pinkish", "pinkish"},
            {"export car.bmp --mask m.bmp --key", "Leave the # off"},
            {"export car.bmp --mask {nmae}.bmp", "placeholders"},
            {"export car.bmp --mask o/{nam}/m.bmp", "placeholders"},
            {"export car.bmp --mask m.bmp --blacked ./m.bmp", "written twice"},
            {"export car.bmp bird.bmp --mask m.bmp", "written twice"},
            {"export car.bmp --alpha a.png --mask ./car.bmp", "never overwritten"},
            {"export . --blacked {name}.bmp", "never overwritten"},
            {"export car.bmp --mask m.bmp --margin 2", "--frames WxH"},
            {"compose road.bmp car.bmp -o a.png", "needs a position"},
            {"compose road.bmp car.bmp@1,1 -o x/../road.bmp", "never overwritten"},
            {"compose road.bmp car.bmp@1,1 --mode xor -o a.png", "cmSrcInvert"}};
        for (const auto& [call, message] : calls) {
            const Run result = folder.cli(call.split(' '));
            VERIFY_CONTAINS(result.errors, message);
            QCOMPARE(result.status, 2);
            QCOMPARE(folder.files(), before);
        }
    }

    void aGridThatMissesArtIsNoted() {
        const Folder folder;
        VERIFY_CONTAINS(
            folder.cli({"export", "bird.bmp", "--frames", "30x30", "--atlas", "a.png"}).errors,
            "does not reach all of the art");
        QCOMPARE(folder.cli({"export", "bird.bmp", "--frames", "32x32", "--atlas", "a.png"}).errors,
                 "");
    }

    void framesCannotOverwriteASource() {
        const Folder folder;
        putFile(folder / "bird_3.bmp", bytesOfFile(folder / "car.bmp"));
        QCOMPARE(folder
                     .cli({"export", "bird.bmp", "bird_3.bmp", "--frames", "32x32", "--blacked",
                           "{name}_{frame}.bmp"})
                     .status,
                 2);
        QVERIFY(!QFile::exists(folder / "bird_0.bmp"));
    }

    void oneBadFileDoesNotStopTheRest() {
        const Folder folder;
        putFile(folder / "art/cut.bmp", bytesOfFile(folder / "car.bmp").left(900));
        putFile(folder / "art/deep/2 {frame} & %1.BMP", bytesOfFile(folder / "car.bmp"));
        putFile(folder / "art/notes.txt", "not art");
        const Run result = folder.cli({"export", "art", "gone.bmp", "--alpha", "out/{name}.png"});
        QCOMPARE(result.status, 1);
        for (const char* part :
             {"cut.bmp: the file is cut off", "gone.bmp: cannot read", "1 of 3 done, 2 failed"})
            VERIFY_CONTAINS(result.errors, part);
        QCOMPARE(folder.files().filter("out/"), QStringList{"out/deep/2 {frame} & %1.png"});
    }

    void outputsInAnInputFolderAreNotInputsNextTime() {
        for (const char* pattern : {"art/out/{name}.png", "art/{name}_cut.bmp", "./art/{name}.webp",
                                    "art/{name}/cut.png"}) {
            const Folder folder;
            putFile(folder / "art/sub/car.bmp", bytesOfFile(folder / "car.bmp"));
            const QStringList call{"export",  "art/",           "--alpha",     pattern,
                                   "--icon",  "art/{name}.ico", "--animation", "art/{name}.gif",
                                   "--atlas", "art/all.json"};
            QCOMPARE(folder.cli(call).status, 0);
            const QStringList after = folder.files();
            VERIFY_CONTAINS(folder.cli(call).errors, "1 of 1 done");
            QCOMPARE(folder.files(), after);
        }
    }

    void aUsersOwnFileWhereAnOutputWouldGoIsKept() {
        const Folder folder;
        putFile(folder / "car2.bmp", bytesOfFile(folder / "road.bmp"));
        QCOMPARE(folder.cli({"export", ".", "--blacked", "{name}2.bmp"}).status, 2);
        QCOMPARE(bytesOfFile(folder / "car2.bmp"), bytesOfFile(folder / "road.bmp"));
    }

    void aGodotFileMayBeNamedLikeItsSheet() {
        const Folder folder;
        const QByteArray sheet = bytesOfFile(folder / "hero.png");
        for (int run = 0; run < 2; ++run)
            QCOMPARE(folder
                         .cli({"export", "hero.png", "--row-names", "idle,walk,jump", "--godot",
                               "hero.tres"})
                         .status,
                     0);
        QCOMPARE(bytesOfFile(folder / "hero.png"), sheet);
        VERIFY_CONTAINS(bytesOfFile(folder / "hero.tres"), "path=\"hero_frames.png\"");
        QVERIFY(!qtImage(folder / "hero_frames.png").isNull());
    }

    void anIconHoldsSeveralSizes() {
        const Folder folder;
        QCOMPARE(
            folder.cli({"export", "car.bmp", "--icon", "a.ico", "--icon-sizes", "16,48"}).status,
            0);
        QImageReader icon(folder / "a.ico");
        QCOMPARE(icon.imageCount(), 2);
        QCOMPARE(icon.read().size(), QSize(16, 16));
    }

    void rowsBecomeAnimations() {
        const Folder folder;
        const Run result =
            folder.cli({"export", "bird.bmp", "--row-names", "up,down", "--mirror", "up=back",
                        "--loop", "ping-pong", "--durations", "0,250", "--animation",
                        "{animation}.gif", "--sheet", "s_strip{count}.png"});
        QCOMPARE(result.errors, "");
        QCOMPARE(folder.files().filter(".gif"), (QStringList{"back.gif", "down.gif", "up.gif"}));
        const QJsonArray frames = infoOf(folder, {"down.gif"})["frames"].toArray();
        QList<int> durations;
        for (const QJsonValue frame : frames)
            durations << frame["duration"].toInt();
        QCOMPARE(durations, (QList{100, 250, 100, 250}));
        COMPARE_PIXELS(qtImage(folder / "back.gif"),
                       qtImage(folder / "up.gif").mirrored(true, false));
        QCOMPARE(qtImage(folder / "s_strip12.png").size(), QSize(12 * 32, 32));
        VERIFY_CONTAINS(
            folder.cli({"export", "bird.bmp", "--row-names", "a,b,c", "--atlas", "a.png"}).errors,
            "rows found: 2");
    }

    void aFittedCellHoldsMirroredFramesToo() {
        const Folder folder;
        for (const QString& sheet : {samplePath("hero.png"), samplePath("bird.bmp")}) {
            for (const int width : {31, 48}) {
                QCOMPARE(
                    folder
                        .cli({"export", sheet, "--row-names", "right", "--mirror", "right=left",
                              "--fit", toText(width) + "x64", "--animation", "{animation}.gif"})
                        .status,
                    0);
                const QImage right = qtImage(folder / "right.gif");
                QCOMPARE(right.size(), QSize(width, 64));
                COMPARE_PIXELS(qtImage(folder / "left.gif"), right.mirrored(true, false));
            }
        }
        folder.cli({"export", samplePath("hero.png"), "--row-names", "right", "--mirror",
                    "right=left", "--fit", "48x48", "--atlas", "a.png"});
        const QJsonDocument atlas = QJsonDocument::fromJson(bytesOfFile(folder / "a.json"));
        QCOMPARE(atlas["frames"].toObject().begin()->toObject().value("anchor")["x"].toDouble(),
                 0.5);
    }

    void whatAnAnimationLeavesOutIsNoted() {
        const Folder folder;
        VERIFY_CONTAINS(folder.cli({"export", "bird.bmp", "--godot", "a.tres"}).errors,
                        "--frames auto");
        VERIFY_CONTAINS(
            folder.cli({"export", "bird.bmp", "--row-names", "up,down", "--animation", "a.gif"})
                .errors,
            "only the animation up");
    }

    void ourMasksAndAtlasesAmongArtAreNoInputs() {
        const Folder folder;
        putFile(folder / "art/car.bmp", bytesOfFile(folder / "car.bmp"));
        QCOMPARE(
            folder
                .cli({"export", "art", "--atlas", "art/all.png", "--mask", "art/masks/{name}.bmp"})
                .status,
            0);
        const Run again = folder.cli({"export", "art", "--alpha", "out/{name}.png"});
        VERIFY_CONTAINS(again.errors, "1 of 1 done");
        VERIFY_CONTAINS(again.errors, "left out: 2");
        VERIFY_CONTAINS(
            folder.cli({"export", "art/masks", "--key", "none", "--alpha", "m/{name}.png"}).errors,
            "1 of 1 done");
    }

    void numberedFilesAreOneAnimationInTheOrderOfTheirNumbers() {
        const Folder folder;
        const QList<std::pair<QString, QString>> files{{"1", "r"}, {"2", "g"}, {"10", "b"}};
        for (const auto& [number, color] : files)
            putFile(folder / "walk/walk_" + number + ".png",
                    qtEncoded(picture({"...", '.' + color + '.', "..."}), "png"));
        for (const QStringList& inputs :
             {QStringList{"walk"}, {"walk/walk_1.png", "walk/walk_10.png", "walk/walk_2.png"}}) {
            QCOMPARE(
                folder
                    .cli(QStringList{"export", "--animation", "w.gif", "--sheet", "w.png"} + inputs)
                    .status,
                0);
            QCOMPARE(infoOf(folder, {"w.gif"})["frames"].toArray().size(), 3);
            COMPARE_PIXELS(qtImage(folder / "w.png"),
                           picture({"         ", " r  g  b ", "         "}));
        }
    }

    void aMaskAndItsBlackedImageGiveTheCutOutBack() {
        const Folder folder;
        QCOMPARE(folder
                     .cli({"export", "car.bmp", "--mask", "pair/carm.bmp", "--blacked",
                           "pair/car.bmp", "--alpha", "a.png"})
                     .status,
                 0);
        QCOMPARE(
            folder
                .cli({"export", "pair", "--with-mask", "{name}m.bmp", "--alpha", "back/{name}.png"})
                .status,
            0);
        QCOMPARE(folder.files().filter("back/"), QStringList{"back/car.png"});
        COMPARE_PIXELS(qtImage(folder / "back/car.png"), qtImage(folder / "a.png"));
    }

    void aSharedAtlasIsNotReplacedByAnIncompleteOne() {
        const Folder folder;
        const QStringList call{"export", "car.bmp", "bird.bmp", "--atlas", "all.png"};
        QCOMPARE(folder.cli(call).status, 0);
        const QByteArray whole = bytesOfFile(folder / "all.json");
        putFile(folder / "bird.bmp", "BM");
        QCOMPARE(folder.cli(call).status, 1);
        QCOMPARE(bytesOfFile(folder / "all.json"), whole);
    }

    void anAnimatedGifOpensAsFrames() {
        const Folder folder;
        QCOMPARE(folder
                     .cli({"export", "bird.bmp", "--frames", "32x32", "--fps", "4", "--animation",
                           "a.gif", "--alpha", "x{frame}.png"})
                     .status,
                 0);
        QCOMPARE(infoOf(folder, {"a.gif"})["frames"][5]["duration"], 250);
        QCOMPARE(folder.cli({"export", "a.gif", "--alpha", "y{frame}.png"}).status, 0);
        COMPARE_PIXELS(qtImage(folder / "y5.png"), qtImage(folder / "x5.png"));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"

#include <spritemask/image/pixels.h>
