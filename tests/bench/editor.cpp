#include <tests/bench/measure.h>
#include <tests/ui/editor.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <tests/support/effects.h>

#include <spritemask/project/edits.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QGraphicsPixmapItem>
#include <QGraphicsView>
#include <QSlider>
#include <QTextStream>

using namespace spritemask;
using namespace spritemask::test;

namespace {

constexpr QSize windowSize(1920, 1080);

/// An input event and the repaint that it causes, which QGraphicsView queues in two steps.
void deliver() {
    for (int pass = 0; pass < 3; ++pass)
        QCoreApplication::sendPostedEvents();
}

QPoint wiggle(int step) {
    return {std::abs(step * 3 % 240 - 120), std::abs(step * 2 % 160 - 80)};
}

Project crowd(int count, QSize size) {
    QRandomGenerator random(benchSeed() + 1);
    Project project;
    setBackground(project.scene, Source{{}, SourceImage::fromImage(makeKeyedSheet(size, 1))});
    for (int i = 0; i < 24; ++i)
        addSprite(project, toText(i),
                  {{},
                   SourceImage::fromImage(
                       flattened(makeFigure({64, 64}, 0.3 + i / 40.0, random), magenta))},
                  {});
    for (int i = 1; i < count; ++i) {
        const int x = random.bounded(size.width()) - 32;
        place(project, SpriteId(1 + i % 24), {x, random.bounded(size.height()) - 32});
    }
    place(project, SpriteId(24), {300, 200});
    return project;
}

double dragMilliseconds(QWindow* window, QPoint grip) {
    QTest::mouseMove(window, grip);
    QTest::mousePress(window, Qt::LeftButton, {}, grip);
    int step = 0;
    const double time = race({[&] {
        QTest::mouseMove(window, grip + wiggle(++step));
        deliver();
    }})[0];
    QTest::mouseRelease(window, Qt::LeftButton, {}, grip + wiggle(step));
    return time;
}

double dragInGraphicsView(const Project& project) {
    const SpriteCache sprites(project);
    QGraphicsScene scene(QRectF({}, project.scene.size));
    scene.addPixmap(QPixmap::fromImage(
        project.scene.background->image.pixels.convertToFormat(QImage::Format_RGB32)));
    QHash<SpriteId, QPixmap> pixmaps;
    for (const ProjectSprite& sprite : project.sprites)
        pixmaps[sprite.id] = QPixmap::fromImage(sprites.find(sprite.id)->cutOut().toImage());
    QGraphicsItem* top = nullptr;
    for (const Placement& placement : project.scene.placements) {
        top = scene.addPixmap(pixmaps[placement.sprite]);
        top->setPos(placement.position);
        top->setFlags(QGraphicsItem::ItemIsMovable | QGraphicsItem::ItemIsSelectable);
    }
    QGraphicsView view(&scene);
    view.resize(project.scene.size + QSize(20, 20));
    view.show();
    if (!QTest::qWaitForWindowActive(&view))
        qFatal("no window");
    const double time = dragMilliseconds(
        view.windowHandle(), view.viewport()->mapTo(&view, view.mapFromScene(332, 232)));
    if (top == nullptr || top->pos() == QPointF(300, 200))
        qFatal("QGraphicsView did not drag");
    return time;
}

void raceDragging() {
    printTable("Dragging one 64² sprite, for each mouse move with its repaint",
               {"Among", "SpriteMask", "QGraphicsView", "To the cost among 10"});
    double amongTen = 0;
    for (const int count : {10, 1000}) {
        const Project project = crowd(count, {1400, 560});
        const double theirs = dragInGraphicsView(project);
        Editor editor;
        editor.window().resize(windowSize);
        editor.document().reset(project, {});
        editor.settle();
        editor.scene()->zoomTo({1, 1});
        const double ours = dragMilliseconds(editor.window().windowHandle(),
                                             editor.pointOf(editor.scene(), {332, 232}));
        if (editor.project() == project)
            qFatal("the editor did not drag");
        amongTen = count == 10 ? ours : amongTen;
        printRow(
            {toText(count), figure(ours, " ms"), ratio(theirs / ours), ratio(ours / amongTen)});
    }
}

/// The median and the slowest of 120 events.
QString framesOf(const std::function<void(int)>& input) {
    QList<double> times;
    for (int step = 1; step <= 120; ++step) {
        QElapsedTimer timer;
        timer.start();
        input(step);
        deliver();
        times << double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return figure(times[times.size() / 2]) + " (" + figure(times.last()) + ')';
}

QStringList interact(const QString& file, bool isZoomedIn) {
    Editor editor({file});
    editor.window().resize(windowSize);
    editor.press(Qt::Key_F7);
    editor.showTab(0);
    editor.settle();
    QWindow* window = editor.window().windowHandle();
    ui::Canvas* source = editor.source();
    if (isZoomedIn)
        source->zoomTo({2, 1});
    const QPoint middle = source->mapTo(&editor.window(), source->rect().center() - QPoint(60, 40));
    const auto dragged = [&](Qt::MouseButton button, QPoint from, bool isSideways) {
        QTest::mouseMove(window, from);
        QTest::mousePress(window, button, {}, from);
        QString frames = framesOf([&](int step) {
            QTest::mouseMove(window,
                             from + (isSideways ? QPoint(wiggle(step).x() / 3, 0) : wiggle(step)));
        });
        QTest::mouseRelease(window, button, {}, from);
        editor.settle();
        return frames;
    };
    QStringList cells{framesOf([&](int step) { QTest::mouseMove(window, middle + wiggle(step)); })};
    const auto* slider = editor.find<QSlider>("toleranceSlider");
    cells << dragged(Qt::LeftButton,
                     slider->mapTo(&editor.window(), QPoint(5, slider->height() / 2)), true);
    editor.window().workspace().options.set(&ui::Options::Values::brushSize, 24);
    for (const Qt::Key tool : {Qt::Key_E, Qt::Key_B}) {
        editor.press(tool);
        cells << dragged(Qt::LeftButton, middle, false);
    }
    cells << framesOf([&](int step) {
        editor.document().history().setIndex(editor.document().history().count() - step % 2);
    });
    cells << dragged(Qt::MiddleButton, middle, false);
    return cells << framesOf([&](int step) {
               source->zoomTo(source->camera().zoom().next(step / 4 % 2 == 0 ? 1 : -1));
           });
}

void timeOpening(const Folder& folder) {
    printTable("From a new window to the first picture with its mask", {"File", "Time"});
    for (const char* name : {"car.bmp", "sheet.bmp", "sheet.jpg"})
        printRow({name, figure(race({[&] { const Editor editor({folder / name}); }})[0], " ms")});
}

/// QTest's own waiting sleeps for 10 ms at a time.
void waitForJobs(ui::Document& document) {
    while (!document.jobs().isIdle())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Runs the work and the jobs that follow from it. Returns the whole time, and the longest in which
/// the window could not answer.
QStringList timeAndLongestPause(ui::Document& document, const Work& work) {
    QElapsedTimer whole;
    whole.start();
    double lastTick = 0;
    double longest = 0;
    const auto tick = [&] {
        const double now = double(whole.nsecsElapsed()) / 1e6;
        longest = std::max(longest, now - std::exchange(lastTick, now));
    };
    QTimer heartbeat;
    heartbeat.callOnTimeout(tick);
    heartbeat.start(1);
    work();
    waitForJobs(document);
    deliver();
    tick();
    return {figure(lastTick, " ms"), figure(longest, " ms")};
}

void timeSheetWork(const Folder& folder) {
    const test::Backdrop green{qRgb(10, 245, 14), 5, 12};
    const QImage art = makeEffectArt(Effect::None, {2048, 2048}, benchSeed(), green.color);
    const QString file =
        putFile(folder / "grainy.png", qtEncoded(paintedOver(art, green, 1), "png"));
    Editor editor;
    editor.window().resize(windowSize);
    editor.settle();
    printTable("A grainy 2048² sheet of 64 figures in a 1080p window", {"Work", "Milliseconds"});
    printRow({"From opening to its cut-out and frames", timeAndLongestPause(editor.document(), [&] {
                                                            editor.window().open({file});
                                                        }).first()});
    editor.click("AnimateRowsButton");
    editor.press(Qt::Key_Escape);
    QWindow* window = editor.window().windowHandle();
    const auto printDrag = [&](const QString& title, QPoint from) {
        QTest::mouseMove(window, from);
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        printRow({title + ", median (slowest)",
                  framesOf([&](int step) { QTest::mouseMove(window, from + wiggle(step) / 2); })});
        QTest::mouseRelease(window, Qt::LeftButton, {}, from);
        editor.settle();
    };
    printDrag("Dragging a step in the timeline", editor.pointOf("timeline", 0, 1));
    printDrag("Nudging a frame", editor.pointOf(editor.find<ui::Canvas>("preview"), {40, 40}));
    editor.showTab(0);
    editor.settle();
    const auto* slider = editor.find<QSlider>("toleranceSlider");
    printDrag("The tolerance slider",
              slider->mapTo(&editor.window(), QPoint(5, slider->height() / 2)));
}

void timeHugeStrokes() {
    constexpr int side = 16384;
    Project project;
    addSprite(project, "huge",
              {{}, SourceImage::fromImage(makeKeyedSheet({1024, 1024}, 1).scaled(side, side))}, {});
    Editor editor;
    editor.document().reset(project, {});
    editor.settle();
    editor.press(Qt::Key_B);
    printTable("A pencil stroke on 16384²", {"Until it shows", "Longest pause of the window"});
    printRow(timeAndLongestPause(editor.document(), [&] {
        editor.hover(editor.source(), {4000, 4000});
        QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, {},
                          editor.pointOf(editor.source(), {4000, 4000}));
    }));
}

void timeManyFiles() {
    printTable("Opening a folder of 32² BMPs", {"Files", "Time", "Longest pause of the window"});
    for (const int count : {500, 5000}) {
        const Folder folder;
        const QByteArray file =
            qtEncoded(flattened(makeArt(Art::Shaded, {32, 32}, 1, magenta), magenta), "bmp");
        QDir(folder.path()).mkdir("many");
        for (int i = 0; i < count; ++i)
            putFile(folder / "many/" + toText(i) + ".bmp", file);
        Editor editor;
        printRow(QStringList{toText(count)} + timeAndLongestPause(editor.document(), [&] {
                     editor.window().open({folder / "many"});
                 }));
    }
}

void timeLongHistories() {
    printTable("Editing a long history", {"Strokes", "Make them all", "Undo the last", "Memory"});
    for (const int count : {1000, 10'000}) {
        ui::Document document;
        document.edit({}, [](Project& project) {
            addSprite(project, "a", {{}, SourceImage::fromImage(makeKeyedSheet({1024, 1024}, 1))},
                      {});
        });
        QElapsedTimer timer;
        timer.start();
        const double memory = peakMegabytes([&] {
            for (int i = 0; i < count; ++i)
                document.editSprite({}, [i](ProjectSprite& sprite) {
                    sprite.recipe.touchUps << TouchUp{TouchUp::Effect::Clear,
                                                      {},
                                                      {{i % 1000, i / 10}, {i % 1000 + 20, i / 10}},
                                                      3};
                });
        });
        const double making = double(timer.restart());
        document.history().undo();
        waitForJobs(document);
        printRow({toText(count), figure(making, " ms"),
                  figure(double(timer.nsecsElapsed()) / 1e6, " ms"), figure(memory, " MB")});
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const Profile profile;
    const Folder folder;
    QTextStream(stdout) << "\n## The editor\n";
    raceDragging();
    if (QApplication::arguments().contains("drag"))
        return 0;
    const QImage sheet = makeKeyedSheet({4096, 4096}, benchSeed() + 2);
    putFile(folder / "sheet.bmp", qtEncoded(sheet, "bmp"));
    putFile(folder / "sheet.jpg", qtEncoded(sheet, "jpeg", 85));
    printTable(
        "A 4096² sheet in a 1080p window: milliseconds for each event with its repaint, median (slowest)",
        {"Sheet", "Hover", "Tolerance", "Clear brush", "Pencil", "Undo, redo", "Pan", "Zoom"});
    printRow(QStringList{"BMP, fitted"} + interact(folder / "sheet.bmp", false));
    printRow(QStringList{"BMP, 200%"} + interact(folder / "sheet.bmp", true));
    printRow(QStringList{"JPEG with clean edges, fitted"} + interact(folder / "sheet.jpg", false));
    timeOpening(folder);
    timeSheetWork(folder);
    timeHugeStrokes();
    timeManyFiles();
    timeLongHistories();
}
