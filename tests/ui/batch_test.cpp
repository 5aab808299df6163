#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/ui/editor.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>

#include <QDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QPushButton>

using namespace spritemask;
using namespace spritemask::test;

class BatchTest : public QObject {
    Q_OBJECT
    const Profile m_profile;

    static constexpr QRgb teal = qRgb(0, 128, 128);

    static void fill(const QString& pattern, int count) {
        QRandomGenerator random(1);
        for (int i = 1; i <= count; ++i) {
            QImage art = makeFigure({28, 28}, 0.5, random).copy(-2, -2, 32, 32);
            putFile(filled(pattern, i), qtEncoded(flattened(art, teal), "bmp"));
        }
    }

private slots:
    void init() { forgetSettings(); }

    void aFolderGetsOneKeyAndOneAtlasInEightActions() {
        const Folder folder;
        fill(folder / "tiles/t%1x.bmp", 99);
        QImage solid(32, 32, QImage::Format_RGB32);
        solid.fill(white);
        putFile(folder / "tiles/wall.bmp", qtEncoded(solid, "bmp"));
        Editor editor({folder / "tiles"});
        QVERIFY(editor.project().scene.placements.isEmpty());
        QVERIFY(editor.find<QWidget>("contactSheet")->isVisible());

        const int steps = editor.document().history().count();
        editor.click(editor.source(), {0, 0});
        QCOMPARE(editor.document().history().count(), steps + 1);
        for (const ProjectSprite& sprite : editor.project().sprites)
            QVERIFY(sprite.recipe.keys == QList<Key>{teal});
        const ui::Review& review = editor.window().workspace().review;
        QCOMPARE(review.concernOf(editor.project().sprites.last().id), ui::Concern::NoKey);
        QCOMPARE(review.concernOf(editor.project().sprites.first().id), ui::Concern::None);

        editor.expect([](QDialog& dialog) {
            for (const OutputKind kind : {OutputKind::Mask, OutputKind::Blacked, OutputKind::Atlas})
                tick(dialog, kind);
            expectFiles(dialog, {"tiles_atlas.png", "tiles_atlas.json"});
            confirm(dialog);
        });
        editor.click("ExportButton");
        // One to drop the folder, and four in the export dialog.
        QCOMPARE_LE(editor.actions() + 5, 8);
        QCOMPARE(QJsonDocument::fromJson(bytesOfFile(folder / "tiles/tiles_atlas.json"))["frames"]
                     .toObject()
                     .size(),
                 100);

        editor.click("selectMarked");
        QVERIFY(editor.document().selection().sprites.contains(editor.project().sprites.last().id));
        QCOMPARE_LT(editor.document().selection().sprites.size(), 20);
    }

    void everyPanelAppliesToAllThatAreSelected() {
        const Folder folder;
        fill(folder / "set/s%1.bmp", 30);
        Editor editor({folder / "set"});
        editor.press(Qt::Key_F7);
        const auto* list = editor.find<QListWidget>("sprites");
        QVERIFY(list->viewport()->rect().contains(list->visualItemRect(list->currentItem())));
        editor.clickAt(editor.pointOf("sprites", 1));
        editor.clickAt(editor.pointOf("sprites", 3), Qt::ControlModifier);
        editor.showTab(0);
        editor.type("tolerance", "7");
        editor.showTab(2);
        editor.type("scale", "2");
        editor.source()->setFocus();
        editor.press(Qt::SHIFT | Qt::Key_F);
        for (int i = 0; i < 5; ++i) {
            const ProjectSprite& sprite = editor.project().sprites[i];
            QCOMPARE(sprite.recipe.tolerance, i % 2 * 7);
            QCOMPARE(sprite.sizing.scale, 1.0 + i % 2);
            QCOMPARE(sprite.frames.isEmpty(), i % 2 == 0);
        }
        QCOMPARE(editor.document().history().count(), 4);
    }

    void numberedFilesBecomeAnimationsInOneStep() {
        const Folder folder;
        fill(folder / "set/walk_%1.bmp", 11);
        fill(folder / "set/idle_%1.bmp", 2);
        Editor editor({folder / "set"});
        editor.press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(editor.project().sprites.size(), 2);
        const ProjectSprite& walk = editor.project().sprites[1];
        QCOMPARE(walk.name, "walk");
        QCOMPARE(walk.source.files.pictures[1], folder / "set/walk_2.bmp");
        QCOMPARE(walk.animations.first().steps.size(), 11);
    }
};

QTEST_MAIN(BatchTest)
#include "batch_test.moc"
