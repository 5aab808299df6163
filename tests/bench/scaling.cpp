#include <tests/bench/measure.h>
#include <tests/support/exporting.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/guess.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/finished.h>
#include <spritemask/project/project_file.h>
#include <spritemask/project/spellings.h>
#include <spritemask/render/scene.h>
#include <tests/support/effects.h>

#include <QTextStream>

using namespace spritemask;
using namespace spritemask::test;

namespace {

/// The art at one size, in memory and in files of each format.
struct Scale {
    explicit Scale(int factor) : factor(factor) {
        const QImage sheet =
            makeKeyedSheet(factor == 1 ? QSize(1024, 1024) : QSize(4096, 2560), benchSeed() + 1);
        putFile(folder / "a.bmp", qtEncoded(sheet, "bmp"));
        for (const char* type : {"png", "jpg", "webp", "tiff"})
            putFile(folder / "a." + type,
                    qtEncoded(sheet, type, type == QByteArray("png") ? -1 : 85));
        mustRun({"convert", "a.bmp", "-write", "a.tga", "-write", "a.pcx", "+dither", "-posterize",
                 "4", "-write", "a.gif", "-compress", "RLE", "BMP3:a.rle"},
                folder.path());
        const Backdrop green{qRgb(10, 245, 14), 5, 12};
        putFile(folder / "grainy.bmp",
                qtEncoded(
                    paintedOver(makeEffectArt(Effect::Glow, sheet.size(), benchSeed(), green.color),
                                green, 1),
                    "bmp"));
        subject = subjectOf(sheet);
        subject.frames = *slice(subject.cutOut, {Slicing::Method::Grid, {128, 128}});

        const SpriteId id = addSprite(project, "a", {folder / "a.bmp", subject.source}, {});
        project[id].frames = subject.frames;
        project.scene.size = {1920, 1080};
        QRandomGenerator random(1);
        for (int i = 0; i < 1000 * factor; ++i) {
            const int x = random.bounded(1000);
            project.scene.placements << Placement{PlacementId(i + 1),
                                                  id,
                                                  {x * 2 - 64, i * 37 % 1100 - 64},
                                                  {Shown::Kind::Frame, i % 64}};
            strokes.touchUps << TouchUp{TouchUp::Effect(i % 3),
                                        {},
                                        {{x, i % 1000}, {x + 20, i % 1000 + 9}, {x, i % 1000 + 30}},
                                        5};
        }
        project.targets << Target{OutputKind::Mask, folder / "mask.bmp", {id}};
        Project saved = project;
        saved[id].recipe = strokes;
        saveProject(saved, folder / "a.spritemask").check();
    }

    int factor;
    Folder folder;
    Subject subject;
    Recipe strokes;
    Project project;
};

struct Feature {
    QString name;
    /// Prepares the library's work at a scale.
    std::function<Work(const Scale&)> library;
    QString commandLine = {};
};

QList<Feature> readingAndKeying() {
    QList<Feature> features;
    for (const QString type : {"bmp", "rle", "tga", "pcx", "png", "gif", "jpg", "webp", "tiff"})
        features << Feature{"Read ." + type,
                            [=](const Scale& at) {
                                return [&at, type] { loadImage(at.folder / "a." + type).check(); };
                            },
                            "info --key none a." + type};
    const auto building = [](const QString& file, const Recipe& recipe) {
        return [=](const Scale& at) {
            return [recipe, source = *loadImage(at.folder / file)] { buildCutOut(source, recipe); };
        };
    };
    const auto sizing = [](const Sizing& wanted) {
        return [=](const Scale& at) {
            return [&at, wanted] {
                finishSprite(at.subject.cutOut, at.subject.frames, wanted).check();
            };
        };
    };
    const auto slicing = [](Slicing::Method method) {
        return [=](const Scale& at) {
            return [&at, method] { slice(at.subject.cutOut, {method}, {magenta}).check(); };
        };
    };
    return features +
           QList<Feature>{
               {"Guess the key",
                [](const Scale& at) { return [&] { guessKey(at.subject.source); }; }, "info a.bmp"},
               {"Outside only", building("a.bmp", {.outsideOnly = true}),
                "info a.bmp --outside-only"},
               {"Clean edges", building("a.jpg", {.edges = Edges::Clean}),
                "export a.jpg --alpha o.png"},
               {"Soft edges", building("a.bmp", {.edges = Edges::Soft}),
                "export a.bmp --edges soft --alpha o.png"},
               {"Grainy background, glows",
                [](const Scale& at) {
                    return [source = *loadImage(at.folder / "grainy.bmp")] {
                        buildCutOut(source, recipeFor(source, guessKey(source)));
                    };
                },
                "export grainy.bmp --alpha o.png"},
               {"Find and steady figures",
                [](const Scale& at) {
                    const SourceImage source = *loadImage(at.folder / "grainy.bmp");
                    return [sheet = buildCutOut(source, recipeFor(source, guessKey(source)))] {
                        slice(sheet, {}).check();
                    };
                },
                "export grainy.bmp --frames auto --atlas o.png"},
               {"True pixels", sizing({.pixelSize = 4}),
                "info a.bmp --frames 128x128 --pixel-size 4"},
               {"Scale", sizing({.scale = 0.37}), "info a.bmp --frames 128x128 --scale 0.37"},
               {"16 colors", sizing({.colors = 16}), "info a.bmp --frames 128x128 --colors 16"},
               {"Strokes",
                [](const Scale& at) {
                    return [&] { buildCutOut(at.subject.source, at.strokes); };
                }},
               {"Find a grid", slicing(Slicing::Method::Auto), "info a.bmp --frames auto"},
               {"Find islands", slicing(Slicing::Method::Islands), "info a.bmp --frames blobs"}};
}

void encodeAndDrop(OutputKind kind, const QString& path, const Artwork& artwork) {
    for (const FileContent& content :
         formatOf(kind).encode({{artwork}, {}, formatOf(kind).pathsFor(path, {})}).files)
        content.pourInto([](QByteArrayView) {});
}

Artwork artworkOf(const Subject& subject) {
    return artworksOf({&subject, 1}, Numbered::Apart).first();
}

QList<Feature> exportsAndProjects() {
    QList<Feature> features;
    for (const Format& format : formats()) {
        if (isOfScene(format.kind))
            continue;
        // Arduboy2 draws no more than 256 frames of a sprite.
        const bool isPerFrame = format.kind == OutputKind::Icon ||
                                format.kind == OutputKind::Arduboy ||
                                format.kind == OutputKind::ArduboyPlus;
        const QString path =
            outputNames[format.kind] + (isPerFrame ? "/{frame}." : ".") + format.extensions.first();
        const QString file = format.kind == OutputKind::Indexed ? "a.gif" : "a.bmp";
        const auto library = [=, kind = format.kind](const Scale& at) -> Work {
            Subject subject = kind == OutputKind::Indexed
                                  ? subjectOf(loadImage(at.folder / file)->indices)
                                  : at.subject;
            return [=] {
                const Artwork artwork = artworkOf(subject);
                for (int i = 0; i < (isPerFrame ? subject.frames.size() : 1); ++i)
                    encodeAndDrop(kind, path, isPerFrame ? artwork.onlyFrame(i) : artwork);
            };
        };
        features << Feature{
            "--" + outputNames[format.kind], library,
            filled("export %1 --frames 128x128 --%2 %3", file, outputNames[format.kind], path)};
    }
    return features +
           QList<Feature>{
               {"--alpha as .webp",
                [](const Scale& at) {
                    return
                        [&] { encodeAndDrop(OutputKind::Alpha, "o.webp", artworkOf(at.subject)); };
                },
                "export a.bmp --alpha o.webp"},
               {"Render placements",
                [](const Scale& at) {
                    return [&at, sprites = SpriteCache(at.project)] {
                        renderScene({at.project, sprites});
                    };
                }},
               {"Load a project",
                [](const Scale& at) {
                    return [&] { loadProject(at.folder / "a.spritemask").check(); };
                },
                "build a.spritemask"},
               {"Save a project", [](const Scale& at) {
                    return [&at, project = loadProject(at.folder / "a.spritemask")->project] {
                        saveProject(project, at.folder / "b.spritemask").check();
                    };
                }}};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);

    const QString only = QCoreApplication::arguments().value(1);
    const Scale usual(1);
    const Scale large(10);
    QTextStream(stdout)
        << "\n## Ten times the work\n\nThe usual size is 1024², with 64 frames, 1,000 strokes and 1,000 placements. The large picture is 40 MB decoded.\n";
    printTable("Every feature", {"Feature", "Library", "At ten times", "Memory at ten times",
                                 "Command line", "At ten times", "Peak memory, both sizes"});
    for (const Feature& feature : readingAndKeying() + exportsAndProjects()) {
        if (!feature.name.contains(only))
            continue;
        const QList<Work> library{feature.library(usual), feature.library(large)};
        const QList<double> t = raceFromCold(library, 1);
        QStringList cells{feature.name,
                          figure(t[0], " ms"),
                          ratio(t[1] / t[0]),
                          toText(int(peakMegabytes(library[1]))) + " MB",
                          "",
                          "",
                          ""};
        if (const QStringList command =
                QStringList{programPath("spritemask-cli")} + feature.commandLine.split(' ');
            !feature.commandLine.isEmpty()) {
            const QList<double> c = race({[&] { mustRun(command, usual.folder.path()); },
                                          [&] { mustRun(command, large.folder.path()); }},
                                         0.5);
            cells =
                cells.first(4) +
                QStringList{figure(c[0], " ms"), ratio(c[1] / c[0]),
                            filled("%1, %2 MB", int(peakMegabytes(command, usual.folder.path())),
                                   int(peakMegabytes(command, large.folder.path())))};
        }
        printRow(cells);
    }
}
