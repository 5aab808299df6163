#include <tests/support/art.h>
#include <tests/support/check.h>

#include <ui/document/document.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/decode.h>
#include <spritemask/export/formats.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/frame_edits.h>
#include <spritemask/project/options.h>
#include <spritemask/project/project_file.h>

#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

void editSpriteAtRandom(Project& project, const Folder& folder, QRandomGenerator& random) {
    ProjectSprite& sprite = project.sprites[random.bounded(project.sprites.size())];
    const int n = random.bounded(1000);
    switch (random.bounded(13)) {
    case 0:
        sprite.recipe.keys << (n % 2 == 0 ? Key(opaque(random.generate())) : PaletteIndex{n % 8});
        break;
    case 1:
        sprite.recipe = {sprite.recipe.keys, n % 60, n % 3 == 0, Edges(n % 4),
                         sprite.recipe.touchUps};
        break;
    case 2:
        sprite.recipe.touchUps << TouchUp{TouchUp::Effect(n % 4),
                                          TouchUp::Shape(n % 2),
                                          {{n % 20, n % 17}, {-n % 9, n % 40}},
                                          1 + n % 7,
                                          n % 30,
                                          opaque(random.generate())};
        break;
    case 3: {
        const Slicing grid{Slicing::Method::Grid, {6 + n % 9, 8}, n % 2, n % 3};
        const CutOut sheet = CutOut::unkeyed(sprite.source.image);
        setFrames(project, sprite.id, *slice(sheet, grid), grid, sheet.visible);
        break;
    }
    case 4: removeFrames(project, sprite.id, {n % 3}); break;
    case 5:
        if (!sprite.frames.isEmpty())
            sprite.animations << Animation{"a\"\\ñ" + toText(n),
                                           {int(n % sprite.frames.size()), {0, n % 200}},
                                           n % 2 == 0 ? std::optional(1 + n / 7.0) : std::nullopt,
                                           Loop(n % 3),
                                           n % 5 == 0};
        break;
    case 6: sprite.name = QString("<%1>\n").arg(n) + QChar(QChar::ReplacementCharacter); break;
    case 7: {
        const auto kind = OutputKind(n % formats().size());
        const TargetOptions wanted{.invertMask = n % 2 == 0,
                                   .newKey = opaque(random.generate()),
                                   .hotspot = {n % 5, 2},
                                   .padding = n % 4};
        Target target{kind, folder / "out/{name}.png",
                      isOfScene(kind) ? QList<SpriteId>() : QList{sprite.id}};
        for (const Option<TargetOptions>& option : targetOptions(kind))
            option.set(target.options, option.get(wanted));
        project.targets << target;
        break;
    }
    case 9: sprite.sizing = {.scale = 1 + n % 2 / 2.0, .colors = n % 3 * 8}; break;
    case 10:
        if (!sprite.frames.isEmpty())
            sprite.frames[n % sprite.frames.size()].nudge = {n % 5 - 2, n % 3};
        break;
    case 8: removeSprite(project, sprite.id); break;
    default: place(project, sprite.id, {n % 300 - 20, n % 170 - 20});
    }
}

void editAtRandom(Project& project, const Folder& folder, QRandomGenerator& random) {
    Scene& scene = project.scene;
    const int n = random.bounded(1000);
    const PlacementIds ids{scene.placements.value(n % 7).id, scene.placements.value(n % 3).id};
    switch (project.sprites.isEmpty() ? 0 : random.bounded(20)) {
    case 0:
        addSprite(project, "pasted",
                  {{}, SourceImage::fromImage(makeNoise({20, 20}, random, n % 2 == 0))}, {});
        break;
    case 1:
        addSprite(project, "bird", {folder / "bird.bmp", *loadImage(folder / "bird.bmp")}, {});
        break;
    case 2: movePlacements(scene, ids, {n % 21 - 10, 3}); break;
    case 3: duplicatePlacements(scene, ids); break;
    case 4: removePlacements(scene, ids); break;
    case 5: restack(scene, ids, Restack(n % 4)); break;
    case 6:
        forPlacements(scene.placements, ids, [n](Placement& each) {
            each = {
                each.id,          each.sprite, each.position, each.shown, {n % 2 == 0, n % 3 == 0},
                DrawMode(n % 17), opaque(n)};
        });
        break;
    case 7:
        scene = {{100 + n % 200, 150},
                 n % 2 == 0 ? 0 : opaque(n),
                 n % 5 == 0 ? std::nullopt : scene.background,
                 n % 3 == 0,
                 1 + n % 9,
                 n % 4 == 0,
                 scene.placements};
        break;
    default: editSpriteAtRandom(project, folder, random);
    }
}

QImage shownBy(ui::Document& document) {
    if (!QTest::qWaitFor([&] { return document.jobs().isIdle(); }, 60'000))
        return {};
    return renderScene({document.project(), document.sprites(), 130});
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT
private slots:
    void randomEditsUndoRedoAndSurviveSaving() {
        const Folder folder;
        const Project start = loadProject(folder / "sample.spritemask")->project;
        for (quint32 seed = 0; seed < 25; ++seed) {
            QRandomGenerator random(seed);
            ui::Document document;
            document.reset(start, {});
            for (int step = 0; step < 40; ++step) {
                const auto change = [&](Project& project) {
                    editAtRandom(project, folder, random);
                };
                if (step % 3 == 0)
                    document.preview(change);
                if (step % 6 == 0)
                    document.commit("gesture");
                else if (step % 3 == 0)
                    document.cancelPreview();
                else
                    document.edit("edit", change);
            }
            const Project end = document.project();
            const QImage picture = shownBy(document);
            document.history().setIndex(0);
            QVERIFY(document.project() == start);
            COMPARE_PIXELS(shownBy(document), renderScene({start, SpriteCache(start), 130}));
            document.history().setIndex(document.history().count());
            QVERIFY(document.project() == end);

            VERIFY_OK(saveProject(end, folder / "saved/random.spritemask"));
            const auto loaded = loadProject(folder / "saved/random.spritemask");
            VERIFY_OK(loaded);
            QVERIFY2(loaded->project == end, qPrintable(toText(seed)));
            COMPARE_PIXELS(renderScene({loaded->project, SpriteCache(loaded->project), 130}),
                           picture);
        }
    }

    void anEditThatChangesNothingIsNoStep() {
        ui::Document document;
        document.edit("nothing",
                      [](Project& project) { project.scene.gridStep = Scene().gridStep; });
        QCOMPARE(document.history().count(), 0);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
