#include <tests/support/check.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/project/options.h>
#include <spritemask/project/project_file.h>
#include <spritemask/render/scene.h>

#include <QStringEncoder>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

class ProjectTest : public QObject {
    Q_OBJECT

    const QByteArray m_sample = bytesOfFile(samplePath("sample.spritemask"));

    static Result<Project> parsed(const QByteArray& json) {
        return projectFromJson(json, samplePath({}));
    }
    Result<Project> parsedWith(const char* before, const char* after) const {
        return parsed(QByteArray(m_sample).replace(before, after));
    }

private slots:
    void spritesAddedTogetherGetNamesAndPlacesOfTheirOwn() {
        const Source source{{}, SourceImage::fromImage(picture({"r"}))};
        Project project;
        addSprite(project, "a-3", source, {});
        placeInView(project,
                    addSprites(project, {{"a", source, {}}, {"A", source, {}}, {"a", source, {}}}));
        QStringList names;
        for (const ProjectSprite& sprite : std::as_const(project.sprites))
            names << sprite.name;
        QCOMPARE(names, (QStringList{"a-3", "a", "A-2", "a-4"}));
        QSet<QPoint> positions;
        for (const Placement& placement : std::as_const(project.scene.placements))
            positions << placement.position;
        QCOMPARE(positions.size(), 3);
    }

    void aVersion2FileOpensWhole() {
        const auto loaded = loadProject(dataPath("projects/version2.spritemask"));
        VERIFY_OK(loaded);
        QCOMPARE(loaded->problems, QStringList());
        const ProjectSprite& fox = loaded->project.sprites[0];
        QVERIFY((fox.recipe.keys ==
                 QList<Key>{qRgb(0x25, 0xcd, 0x50), SheetColor{black}, Checkerboard()}));
        QCOMPARE(fox.recipe.touchUps[0].effect, TouchUp::Effect::SeeThrough);
        QVERIFY((fox.slicing == Slicing{.rows = 3, .align = Align::Feet}) && fox.hasOneSize);
        const Frame& second = fox.frames[1];
        QVERIFY(second.pivot == QPoint(44, 86) && second.nudge == QPoint(1, -2) && second.row == 1);
        QCOMPARE((~second.region).count(), 8);
        QVERIFY(
            (fox.animations == QList<Animation>{{"walk", {0, {1, 250}}, 8, Loop::PingPong, true}}));
        QVERIFY(
            (fox.sizing ==
             Sizing{Sizing::anyPixelSize, 1, {32, 48}, 16, {{qRgb(255, 0, 0), qRgb(0, 0, 255)}}}));
        QCOMPARE(loaded->project.sprites[1].source.image.frames.size(), 2);
        QVERIFY((loaded->project.targets[0].options ==
                 TargetOptions{
                     .atlasStyle = AtlasStyle::Libgdx, .maxSize = 512, .animations = {"walk"}}));
    }

    void versionOneOpensWhole() {
        const auto loaded = loadProject(dataPath("projects/version1.spritemask"));
        VERIFY_OK(loaded);
        const Project& project = loaded->project;
        QCOMPARE(loaded->problems, QStringList());
        QCOMPARE(project.sprites.size(), 2);
        const ProjectSprite& sprite = project.sprites[0];
        const Recipe recipe{{magenta, PaletteIndex{3}},
                            2,
                            true,
                            Edges::Exact,
                            {{TouchUp::Effect::Paint,
                              TouchUp::Shape::Stroke,
                              {{1, 2}, {9, 4}},
                              3,
                              0,
                              qRgb(255, 128, 0)},
                             {TouchUp::Effect::Clear, TouchUp::Shape::Region, {{20, 20}}, 1, 12}}};
        QVERIFY(sprite.recipe == recipe);
        QVERIFY((sprite.frames == QList<Frame>{{{0, 0, 18, 29}, "left", 80}, {{18, 0, 18, 29}}}));
        QVERIFY((sprite.animations == QList<Animation>{{"sway", {1, 0, 1}, 12.5, Loop::Once}}));
        QCOMPARE(project.targets.size(), 2);
        const Target& atlas = project.targets[0];
        QVERIFY(atlas.kind == OutputKind::Atlas && atlas.sprites == QList{sprite.id});
        QCOMPARE(atlas.path, dataPath("projects/out/{name}.png"));
        QCOMPARE(atlas.options.padding, 1);
        QVERIFY((project.targets[1] ==
                 Target{OutputKind::Composite, dataPath("projects/out/scene.png")}));
        QVERIFY(project.sprites[1].source.files.isStored() &&
                project.sprites[1].recipe.edges == Edges::Soft);
        COMPARE_PIXELS(project.sprites[1].source.image.pixels, picture({"r.", ".g"}));
        QVERIFY(project.scene.isTiled && project.scene.snaps && project.scene.gridStep == 4 &&
                project.scene.size == QSize(200, 150));
        QVERIFY((project.scene.placements[0] == Placement{PlacementId(7),
                                                          sprite.id,
                                                          {-4, 30},
                                                          {Shown::Kind::Animation, 0},
                                                          {true, true},
                                                          DrawMode::PatPaint,
                                                          qRgb(0x33, 0x99, 0xcc)}));
        QVERIFY(loadSources(*projectFromJson(projectToJson(project, dataPath("projects")),
                                             dataPath("projects")))
                    .project == project);
    }

    void everyOptionReadsBackWhatItSpells() {
        const auto check = []<typename Owner>(const QList<Option<Owner>>& options) {
            for (const Option<Owner>& option : options) {
                Owner owner;
                QVERIFY2(option.set(owner, option.get(Owner())) && owner == Owner(),
                         qPrintable(option.name));
                QVERIFY2(!option.label.isEmpty() && !option.help.isEmpty(),
                         qPrintable(option.name));
                QCOMPARE(option.form.labels.size(), option.form.choices.size());
                for (const QString& choice : option.form.choices)
                    QVERIFY(option.set(owner, choice) && option.get(owner) == choice);
            }
        };
        check(recipeOptions());
        check(slicingOptions());
        check(animationOptions());
        check(sizingOptions());
        check(targetOptions());
    }

    void slicingAgainKeepsTheWork() {
        Project project = loadProject(samplePath("sample.spritemask"))->project;
        const SpriteId bird = project.sprites[1].id;
        const CutOut cutOut = buildCutOut(project[bird].source.image, project[bird].recipe);
        project[bird].frames[4].name = "low";
        project[bird].frames[4].nudge = {2, -1};
        project[bird].animations[1].steps = {{4, 70}, 0};
        const Slicing islands{Slicing::Method::Islands};
        QList<Frame> frames = *slice(cutOut, islands);
        QCOMPARE(frames.size(), 6);
        std::ranges::reverse(frames);
        QCOMPARE(setFrames(project, bird, frames, islands, cutOut.visible), QStringList());
        QCOMPARE(project[bird].frames[1].name, "low");
        QCOMPARE(project[bird].frames[1].nudge, QPoint(2, -1));
        QVERIFY((project[bird].animations[1].steps == QList<Step>{{1, 70}, 5}));
        QCOMPARE(setFrames(project, bird, {frames[2]}, islands, cutOut.visible),
                 QStringList{"glide"});
    }

    void stepsPlayOnceLoopingOrThereAndBack() {
        const QList<Frame> sheet(3);
        Animation animation{"a", {0, {1, 300}, 2}, 10};
        const auto stepsAt = [&](const QList<double>& times) {
            QString steps;
            for (const double time : times)
                steps += toText(animation.stepAt(sheet, time));
            return steps;
        };
        QCOMPARE(stepsAt({0, 100, 399, 400, 500, 800}), "011201");
        animation.loop = Loop::Once;
        QCOMPARE(stepsAt({0, 100, 399, 400, 500, 800}), "011222");
        animation.loop = Loop::PingPong;
        QCOMPARE(stepsAt({0, 100, 399, 400, 500, 800}), "011210");
    }

    void aFileAsEditorsSaveItOpensTheSame() {
        const QByteArray windows =
            QByteArray(m_sample).replace("\n", "\r\n").replace("out/", "out\\\\");
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE,
                                                QStringEncoder::Flag::WriteBom)(QString(m_sample));
        for (const QByteArray& json : {QByteArray("\xef\xbb\xbf" + windows), utf16,
                                       QByteArray(m_sample).replace("#FF00FF", "Magenta")})
            QVERIFY(*parsed(json) == *parsed(m_sample));
    }

    void whatIsWrongIsNamed() {
        VERIFY_FAILS(parsedWith("\"version\": 2", "\"version\": 3"), "format version 3");
        VERIFY_FAILS(parsedWith("\"version\": 2,", ""), "version is missing");
        VERIFY_FAILS(parsedWith("#FF00FF", "pinkish"), "sprites[0].recipe.keys[0] is \"pinkish\"");
        VERIFY_FAILS(parsedWith("\"x\": 250", "\"x\": 2.5"), "scene.placements[0].x is 2.5");
        VERIFY_FAILS(parsedWith("\"animation\": 1", "\"animation\": 2"), "from 0 to 1");
        VERIFY_FAILS(parsedWith("\"sprite\": 2", "\"sprite\": 9"), "the id of a sprite");
        VERIFY_FAILS(parsedWith("\"id\": 2", "\"id\": 1"), "sprites[1].id");
        VERIFY_FAILS(parsedWith("flipX", "flipx"), "\"scene.placements[0].flipx\" is unknown");
        VERIFY_FAILS(parsedWith("\"sprites\": [", "\"sprites\" ["), "line 3");
        VERIFY_FAILS(parsedWith("\"car\"", "\"ni\xf1o\""), "UTF-8");
    }

    void theFolderCanMove() {
        const Folder here;
        const Folder there;
        VERIFY_OK(saveProject(loadProject(here / "sample.spritemask")->project,
                              here / "sub/game.spritemask"));
        const auto moved = loadProject(
            putFile(there / "sub/game.spritemask", bytesOfFile(here / "sub/game.spritemask")));
        QVERIFY(moved->project == loadProject(there / "sample.spritemask")->project);
        VERIFY_FAILS(saveProject(moved->project, there / "./car.bmp"), "never overwritten");
    }

#ifdef Q_OS_UNIX
    void pathsWorkThroughALinkedFolder() {
        const Folder folder;
        putFile(folder / "deep/down/keep", {});
        QVERIFY(QFile::link(folder / "deep/down", folder / "link"));
        VERIFY_OK(saveProject(loadProject(folder / "sample.spritemask")->project,
                              folder / "link/a.spritemask"));
        for (const char* path : {"link/a.spritemask", "deep/down/a.spritemask"})
            QCOMPARE(loadProject(folder / path)->problems, QStringList());
    }
#endif

    void anAnimatedSourceBringsItsNewFrames() {
        const auto animated = [](int count, int side) {
            SourceImage image =
                SourceImage::fromImage(picture(QStringList(side, QString(count * side, u'k'))));
            for (int i = 0; i < count; ++i)
                image.frames << Frame{{i * side, 0, side, side}, {}, 40};
            return image;
        };
        Project project;
        const SpriteId id = addSprite(project, "a", {QString("a.gif"), animated(3, 8)}, {});
        project[id].frames[1].name = "second";
        for (const int count : {4, 2}) {
            project[id].source.image = animated(count, 12);
            followSources(project);
            QVERIFY((project[id].frames[1] == Frame{{12, 0, 12, 12}, "second", 40}));
            QCOMPARE(project[id].animations[0].steps.size(), count);
        }
    }

    void theSceneNeverGrowsPastWhatCanBeReadBack() {
        Project project;
        for (const QStringList& rows :
             {QStringList{QString(30'000, u'k')}, QStringList(30'000, "k")})
            placeInView(project, addSprite(project, "strip",
                                           {{}, SourceImage::fromImage(picture(rows))}, {}));
        VERIFY_OK(parsed(projectToJson(project, {})));
    }

    void aMissingSourceKeepsItsSettings() {
        const Folder folder;
        const Project whole = loadProject(folder / "sample.spritemask")->project;
        QVERIFY(QFile::rename(folder / "bird.bmp", folder / "away"));
        const LoadedProject loaded = *loadProject(folder / "sample.spritemask");
        VERIFY_CONTAINS(loaded.problems.join(""), "bird.bmp");
        QCOMPARE(renderScene({loaded.project, SpriteCache(loaded.project)}).size(),
                 whole.scene.size);
        VERIFY_OK(saveProject(loaded.project, folder / "sample.spritemask"));
        QVERIFY(QFile::rename(folder / "away", folder / "bird.bmp"));
        QVERIFY(loadProject(folder / "sample.spritemask")->project == whole);
    }

    void removingFramesKeepsAnimationsAndPlacementsValid() {
        Project project = *parsed(m_sample);
        const SpriteId bird = project.sprites[1].id;
        project[bird].animations[0].steps = {0, 1};
        removeFrames(project, bird, {0, 1});
        QVERIFY((project[bird].animations == QList<Animation>{{"glide", {0, 1, 2, 3}, 5}}));
        QVERIFY(project.scene.placements[2].shown == Shown());
        QVERIFY((project.scene.placements[3].shown == Shown{Shown::Kind::Animation, 0}));
    }

    void restackingMovesTheChosenOnes() {
        const auto orderAfter = [&](Restack how) {
            Scene scene = parsed(m_sample)->scene;
            restack(scene, {PlacementId(2), PlacementId(3)}, how);
            QString order;
            for (const Placement& placement : std::as_const(scene.placements))
                order += toText(int(placement.id));
            return order;
        };
        QCOMPARE(orderAfter(Restack::Raise), "1423");
        QCOMPARE(orderAfter(Restack::ToBack), "2314");
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
