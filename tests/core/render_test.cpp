#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>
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
        sprite.animations = {{"loop", {0, 1}, 10}, {"once", {0, 1}, 10, Loop::Once}};
        Placement& placement = project.scene.placements[0];
        placement.shown = {Shown::Kind::Animation, 0};
        COMPARE_PIXELS(rendered(project, 99), picture({"rw", "ww"}));
        COMPARE_PIXELS(rendered(project, 100), picture({"gb", "yw"}));
        COMPARE_PIXELS(rendered(project, 200), picture({"rw", "ww"}));
        placement.shown.index = 1;
        placement.flip = {true, true};
        COMPARE_PIXELS(rendered(project, 200), picture({"wy", "bg"}));
    }

    void framesStandOnTheirPivots() {
        Project project = sceneWith(picture({"r.g.", "rr.g"}), {4, 3});
        ProjectSprite& sprite = project.sprites[0];
        sprite.frames = {{.rect = {0, 0, 2, 2}, .pivot = {1, 2}},
                         {.rect = {3, 1, 1, 1}, .pivot = {0, 1}}};
        sprite.animations = {{"a", {0, {1, 500}}, 10}, {"b", {0}, 10, Loop::Repeat, true}};
        Placement& placement = project.scene.placements[0];
        placement.shown = {Shown::Kind::Animation, 0};
        const auto placeOf = [&](QRgb color, double time) {
            const QImage scene = rendered(project, time);
            QPoint last(-1, -1);
            for (int y = 0; y < scene.height(); ++y)
                for (int x = 0; x < scene.width(); ++x)
                    last = scene.pixel(x, y) == color ? QPoint(x, y) : last;
            return last;
        };
        const QPoint foot = placeOf(qRgb(255, 0, 0), 0);
        QVERIFY(foot.x() >= 0);
        QCOMPARE(placeOf(qRgb(0, 255, 0), 599), foot);
        QCOMPARE(placeOf(qRgb(255, 0, 0), 600), foot);
        sprite.frames[1].nudge = {1, 0};
        QCOMPARE(placeOf(qRgb(0, 255, 0), 100), placeOf(qRgb(255, 0, 0), 0) + QPoint(1, 0));
        sprite.frames[1].nudge = {};
        const QImage facingRight = rendered(project).copy(0, 0, 2, 2);
        placement.shown.index = 1;
        COMPARE_PIXELS(rendered(project).copy(0, 0, 2, 2), facingRight.mirrored(true, false));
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
