#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/image/pixels.h>
#include <spritemask/project/project_file.h>
#include <spritemask/render/scene.h>
#include <spritemask/render/view.h>

#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

Project sceneWith(const QImage& sprite, QSize size) {
    Project project;
    project.scene.size = size;
    project.scene.color = white;
    place(project, addSprite(project, "sprite", {{}, SourceImage::fromImage(sprite)}, {}), {});
    return project;
}

QImage rendered(const Project& project, double time = 0) {
    return renderScene({project, SpriteCache(project), time});
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT
private slots:
    void framesFlipAndAnimate() {
        Project project = sceneWith(picture({"r.gb", "..y."}), {2, 2});
        ProjectSprite& sprite = project.sprites[0];
        sprite.frames = {{{0, 0, 2, 2}}, {{2, 0, 2, 2}}};
        sprite.animations = {{"loop", {0, 1}, 10}, {"once", {0, 1}, 10, false}};
        Placement& placement = project.scene.placements[0];
        placement.shown = {Shown::Kind::Animation, 0};
        COMPARE_PIXELS(rendered(project, 99), picture({"rw", "ww"}));
        COMPARE_PIXELS(rendered(project, 100), picture({"gb", "yw"}));
        COMPARE_PIXELS(rendered(project, 200), picture({"rw", "ww"}));
        placement.shown.index = 1;
        placement.flip = {true, true};
        COMPARE_PIXELS(rendered(project, 200), picture({"wy", "bg"}));
    }

    void theBackgroundTiles() {
        Project project = sceneWith(picture({"."}), {5, 2});
        project.scene.isTiled = true;
        setBackground(project.scene, Source{{}, SourceImage::fromImage(picture({"r."}))});
        COMPARE_PIXELS(rendered(project), picture({"r.r.r", "r.r.r"}));
    }

    void pickingGoesByVisiblePixels() {
        Project project = sceneWith(picture({"k.", "kk"}), {4, 4});
        const PlacementId lower = project.scene.placements[0].id;
        const PlacementId upper = place(project, project.sprites[0].id, {-1, 0});
        const SpriteCache sprites(project);
        QVERIFY(placementAt({project, sprites}, {0, 0}) == lower);
        QVERIFY(placementAt({project, sprites}, {0, 1}) == upper);
        QVERIFY(!placementAt({project, sprites}, {1, 0}));
        project.scene.placements[0].flip.horizontal = true;
        QVERIFY(placementAt({project, sprites}, {1, 0}) == lower);
    }

    void anyAreaAndStepEqualsThatOfTheWhole() {
        QRandomGenerator random(1);
        Project project = loadProject(samplePath("sample.spritemask"))->project;
        addSprite(project, "large",
                  {{}, SourceImage::fromImage(makeNoise({190, 140}, random, true))}, {});
        for (int i = 0; i < 30; ++i) {
            place(project, project.sprites[i % 3].id, {i * 17 - 100, i * 37 % 240 - 60});
            project.scene.placements.last().flip = {i % 2 == 0, i % 5 == 0};
            project.scene.placements.last().mode =
                i % 7 == 0 ? DrawMode::SrcInvert : DrawMode::Normal;
        }
        const SpriteCache sprites(project);
        const QImage whole = renderScene({project, sprites, 250});
        for (int i = 0; i < 60; ++i) {
            const QRect area =
                QRect(i * 6, i * 13 % 170, random.bounded(1, 300), 1 + i * 3) & whole.rect();
            COMPARE_PIXELS(renderScene({project, sprites, 250}, area, 1 + i % 5),
                           sampleImage(whole, area, 1 + i % 5));
        }
    }

    void theTimelineCoversOneCommonLoop() {
        const QList<double> times =
            sceneTimeline(loadProject(samplePath("sample.spritemask"))->project);
        QCOMPARE(times.size(), 13);
        QCOMPARE(times.last(), 1200);
    }

    void zoomingOutHidesNoMark() {
        Mask marks({16, 16});
        marks.set(7, 13);
        QImage sample = picture({"ww", "ww"});
        paintMarks(sample, marks, marks.rect(), 8, black);
        COMPARE_PIXELS(sample, picture({"ww", "kw"}));
    }
};

QTEST_GUILESS_MAIN(RenderTest)
#include "render_test.moc"
