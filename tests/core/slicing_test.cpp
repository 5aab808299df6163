#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>
#include <spritemask/sheet/slicing.h>

#include <QPainter>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QList<QRect> rectsOf(const QList<Frame>& frames) {
    QList<QRect> rects;
    for (const Frame& frame : frames)
        rects << frame.rect;
    return rects;
}

QList<QRect> rectsOf(const SourceImage& source, const Slicing& slicing) {
    return rectsOf(
        *slice(buildCutOut(source, {.edges = defaultEdges(source)}), slicing, {magenta}));
}

QList<QRect> rectsOf(const QImage& keyed, const Slicing& slicing) {
    return rectsOf(SourceImage::fromImage(keyed), slicing);
}

CutOut keyed(const QImage& image) {
    return buildCutOut(SourceImage::fromImage(image), {});
}

CutOut fault(const QString& name) {
    const SourceImage source = *loadImage(dataPath("faults/frames/" + name));
    return buildCutOut(source, recipeFor(source, guessKey(source)));
}

/// How many visible pixels the frames hold between them.
qint64 pixelsHeld(const CutOut& sheet, const QList<Frame>& frames) {
    qint64 count = 0;
    for (const Frame& frame : frames)
        count += sheet.of(frame).visible.count();
    return count;
}

/// Where each frame's art starts, from its pivot.
QSet<int> topsOf(const CutOut& sheet, const QList<Frame>& frames) {
    QSet<int> tops;
    for (const Frame& frame : frames)
        tops << sheet.of(frame).visible.bounds({{}, frame.rect.size()}).top() - frame.pivot.y();
    return tops;
}

QImage arbitraryPicture(QRandomGenerator& random) {
    const QSize size(random.bounded(1, 70), random.bounded(1, 50));
    if (random.bounded(5) == 0)
        return makeNoise(size, random, random.bounded(2) == 0);
    QImage image(size, QImage::Format_RGB32);
    image.fill(magenta);
    QPainter painter(&image);
    const QList<QRgb> colors{magenta, black, white, qRgb(0, 200, 0)};
    const int largest = random.bounded(2, 50);
    for (int i = random.bounded(1, 30); i > 0; --i) {
        const QRect block{random.bounded(size.width()) - 2, random.bounded(size.height()) - 2,
                          random.bounded(1, largest), random.bounded(1, largest)};
        painter.fillRect(block, QColor(colors[random.bounded(colors.size())]));
    }
    return image;
}

/// Each frame holds all its art, at the same place as the artist's cell does.
bool isSlicedRight(const Sheet& sheet, const QList<QRect>& frames) {
    if (frames.size() != sheet.cells.size())
        return false;
    for (qsizetype i = 0; i < frames.size(); ++i)
        if (!frames[i].contains(sheet.art[i]) || frames[i].size() != frames[0].size() ||
            frames[i].topLeft() - sheet.cells[i].topLeft() !=
                frames[0].topLeft() - sheet.cells[0].topLeft())
            return false;
    return true;
}

} // namespace

class SlicingTest : public QObject {
    Q_OBJECT
private slots:
    void slicingCanBeCanceled() {
        const CutOut sheet = CutOut::unkeyed(SourceImage::fromImage(picture({"r.r"})));
        const Progress progress = Progress::tracked();
        progress.cancel();
        for (const auto method : {Slicing::Method::Auto, Slicing::Method::Islands})
            QCOMPARE(slice(sheet, {method}, {}, progress).error().kind, Error::Kind::Canceled);
    }

    void aGivenGridHonorsMarginAndSpacing() {
        const QImage sheet = qtImage(samplePath("bird.bmp"));
        QCOMPARE(rectsOf(sheet, {Slicing::Method::Grid, {40, 60}, 3, 5}),
                 (QList<QRect>{{3, 3, 40, 60}, {48, 3, 40, 60}}));
        VERIFY_FAILS(slice(buildCutOut(SourceImage::fromImage(sheet), {}),
                           {Slicing::Method::Grid, {200, 8}}),
                     "no frame of 200×8 fits the 96×64");
    }

    void aGivenGridThatMissesArtSaysSo() {
        const CutOut sheet = keyed(qtImage(samplePath("bird.bmp")));
        QCOMPARE(findLayout(sheet, {Slicing::Method::Grid, {32, 32}})->notes, QStringList());
        VERIFY_CONTAINS(findLayout(sheet, {Slicing::Method::Grid, {40, 40}})->notes.join(' '),
                        "does not reach all of the art");
    }

    void theGridThatIsFoundGivesTheSameFrames() {
        int withGrid = 0;
        for (quint32 seed = 0; seed < 60; ++seed) {
            const CutOut sheet = keyed(makeSheet(seed).keyed);
            const Layout layout = *findLayout(sheet, {}, {magenta});
            if (layout.grid) {
                QCOMPARE(rectsOf(*slice(sheet, *layout.grid, {magenta})), rectsOf(layout.frames));
                ++withGrid;
            }
        }
        QCOMPARE_GE(withGrid, 55);
    }

    void eachAxisHasItsOwnMarginAndCellsMayBeFractional() {
        QRandomGenerator random(3);
        const QImage figure = makeFigure({20, 24}, 0.7, random);
        const auto sheetOf = [&](QSize size, QPoint first, QPointF pitch) {
            QImage image(size, QImage::Format_RGB32);
            image.fill(magenta);
            QPainter painter(&image);
            for (int row = 0; row < 3; ++row)
                for (int column = 0; column < 6; ++column)
                    painter.drawImage(
                        first + QPointF(column * pitch.x(), row * pitch.y()).toPoint(), figure);
            painter.end();
            return keyed(image);
        };
        for (const CutOut& sheet : {sheetOf({190, 101}, {17, 3}, {27, 33}),
                                    sheetOf({200, 100}, {6, 4}, {200.0 / 6, 100.0 / 3})}) {
            const QList<Frame> frames = *slice(sheet, {});
            QCOMPARE(frames.size(), 18);
            for (const Frame& frame : frames) {
                QCOMPARE(frame.pivot, QPoint());
                QCOMPARE(sheet.of(frame).visible.bounds({{}, frame.rect.size()}),
                         sheet.of(frames[0]).visible.bounds({{}, frames[0].rect.size()}));
            }
        }
    }

    void countsCutAPictureWithoutBackground() {
        QImage image(100, 31, QImage::Format_RGB32);
        image.fill(Qt::gray);
        VERIFY_CONTAINS(findLayout(keyed(image), {})->notes.join(' '), "--columns");
        const Layout layout = *findLayout(keyed(image), {.columns = 3});
        QCOMPARE(rectsOf(layout.frames),
                 (QList<QRect>{{0, 0, 33, 31}, {33, 0, 34, 31}, {67, 0, 33, 31}}));
        QCOMPARE(layout.notes, QStringList());
        QCOMPARE(
            rectsOf(image, {.margin = {2, 0}, .spacing = {4, 1}, .columns = 2, .rows = 2}).last(),
            QRect(52, 16, 46, 15));
        VERIFY_FAILS(slice(keyed(image), {.columns = 101}), "do not fit the 100×31 picture");
    }

    // The sanitizers see whether a pixel outside the picture is read.
    void speckleSuggestsCellsOfAPixelOrTwo() {
        QImage speckle(106, 10, QImage::Format_RGB32);
        quint32 noise = 1;
        for (int y = 0; y < speckle.height(); ++y)
            for (int x = 0; x < speckle.width(); ++x) {
                noise = noise * 1'664'525 + 1'013'904'223;
                speckle.setPixel(x, y, magenta ^ (noise >> 8 & 0x010101));
            }
        const CutOut sheet = keyed(speckle);
        const Layout layout = *findLayout(sheet, {.method = Slicing::Method::Auto});
        for (const Frame& frame : layout.frames)
            QVERIFY(sheet.rect().contains(frame.rect));
    }

    void framesOfArbitraryPicturesLieInsideAndNothingIsDroppedInSilence() {
        for (quint32 seed = 0; seed < 1500; ++seed) {
            QRandomGenerator random(seed);
            const CutOut sheet = keyed(arbitraryPicture(random));
            const Slicing slicing{
                .method = seed % 4 == 0 ? Slicing::Method::Islands : Slicing::Method::Auto,
                .columns = seed % 4 == 1 ? std::min(sheet.size().width(), random.bounded(5)) : 0,
                .rows = seed % 4 == 1 ? std::min(sheet.size().height(), random.bounded(4)) : 0,
                .align = Align(seed / 4 % 4)};
            const Result<Layout> layout = findLayout(sheet, slicing);
            const QByteArray name = QByteArray::number(seed);
            QVERIFY2(bool(layout) == (sheet.visible.count() > 0), name);
            if (!layout)
                continue;
            for (const Frame& frame : layout->frames) {
                QVERIFY2(!frame.rect.isEmpty() && sheet.rect().contains(frame.rect), name);
                QVERIFY2(sheet.of(frame).visible.count() > 0, name);
            }
            const qint64 held = pixelsHeld(sheet, layout->frames);
            QVERIFY2(held <= sheet.visible.count(), name);
            QVERIFY2(held == sheet.visible.count() || sheet.hasPartialAlpha ||
                         !layout->notes.isEmpty(),
                     name);
            const Frame& first = layout->frames[0];
            QVERIFY2(sheet.hasPartialAlpha ||
                         pixelsHeld(sheet, splitFrame(sheet, first)) == pixelsHeld(sheet, {first}),
                     name);
        }
    }

    void aTinyOddPictureHasItsFramesInside() {
        const CutOut sheet = keyed(qtImage(dataPath("faults/frames/negative-frame.bmp")));
        const QList<Frame> frames = *slice(sheet, {});
        for (const Frame& frame : frames)
            QVERIFY(!frame.rect.isEmpty() && sheet.rect().contains(frame.rect));
        QCOMPARE(pixelsHeld(sheet, frames), sheet.visible.count());
    }

    void aLastColumnThatIsCutShortShrinksNoOther() {
        const CutOut sheet = fault("short-last-column.png");
        const QList<Frame> frames = *slice(sheet, {});
        QCOMPARE(frames.size(), 15);
        for (int i = 0; i < 15; ++i) {
            QCOMPARE(frames[i].rect, QRect(i % 5 * 17, i / 5 * 17, 16, 16) & sheet.rect());
            QCOMPARE(frames[i].pivot, QPoint());
        }
        QCOMPARE(pixelsHeld(sheet, frames), sheet.visible.count());
    }

    void gapsBetweenRowsOnlyMakeNoDrift() {
        const CutOut sheet = fault("row-gaps.png");
        const QList<Frame> frames = *slice(sheet, {});
        QCOMPARE(frames.size(), 12);
        QCOMPARE(topsOf(sheet, frames).size(), 1);
        QCOMPARE(frames.last().row, 2);
    }

    void islandsWhoseBoxesOverlapHoldOneSpriteEach() {
        const CutOut sheet = fault("overlapping.png");
        const QList<Frame> frames = *slice(sheet, {Slicing::Method::Islands});
        QCOMPARE(frames.size(), 2);
        QVERIFY(frames[0].rect.intersects(frames[1].rect));
        QCOMPARE(pixelsHeld(sheet, frames), sheet.visible.count());
        QCOMPARE(pixelsHeld(sheet, {frames[1]}), areaOf(frames[1].rect.size()));
    }

    void aGridOnANoisyBackgroundIsFound() {
        QCOMPARE(slice(fault("noisy-grid.png"), {})->size(), 12);
    }

    void dustOfFaintAlphaIsInNoFrame() {
        const CutOut sheet = fault("alpha-dust.png");
        const QList<Frame> frames = *slice(sheet, {});
        QCOMPARE(frames.size(), 4);
        for (const Frame& frame : frames) {
            const CutOut own = sheet.of(frame);
            QCOMPARE(own.visible.bounds(own.rect()), own.mask().bounds(own.rect()));
        }
    }

    void theGridOfSeededSheetsIsFound() {
        constexpr int count = 400;
        QStringList missed;
        for (quint32 seed = 0; seed < count; ++seed) {
            const Sheet sheet = makeSheet(seed);
            const QList<QRect> frames = rectsOf(sheet.keyed, {});
            if (!isSlicedRight(sheet, frames))
                missed << filled("%1 gave %2 of %3 at %4,%5", sheet.description, frames.size(),
                                 frames[0].size(), frames[0].x(), frames[0].y());
        }
        qInfo("%d of %d sheets were sliced right", count - int(missed.size()), count);
        for (const QString& miss : std::as_const(missed))
            qInfo("%s", qPrintable(miss));
        QCOMPARE_GE(count - missed.size(), 387);
    }

    void theGridIsFoundThroughJpegNoise() {
        const QImage sheet = qtImage(samplePath("bird.bmp"));
        const QList<QRect> grid = rectsOf(sheet, {Slicing::Method::Grid, {32, 32}});
        QCOMPARE(rectsOf(sheet, {}), grid);
        QCOMPARE(rectsOf(*decodeImage(qtEncoded(sheet, "jpeg", 70)), {}), grid);
    }

    void aLonePictureIsOneFrame() {
        QCOMPARE(rectsOf(qtImage(samplePath("car.bmp")), {}), QList{QRect(0, 0, 96, 48)});
        QCOMPARE(rectsOf(picture({"k"}), {}), QList{QRect(0, 0, 1, 1)});
        VERIFY_FAILS(slice(buildCutOut(SourceImage::fromImage(picture({".."})), {}), {}),
                     "all transparent");
    }

    void islandsKeepTheirLooseBitsAndDropSpecks() {
        QImage sheet(120, 80, QImage::Format_RGB32);
        sheet.fill(magenta);
        QPainter painter(&sheet);
        for (const QRect part : {QRect(50, 4, 20, 24),
                                 {4, 10, 20, 20},
                                 {26, 12, 3, 3},
                                 {90, 12, 14, 14},
                                 {10, 50, 30, 20},
                                 {110, 70, 1, 1}})
            painter.fillRect(part, Qt::darkGreen);
        painter.end();
        QCOMPARE(
            rectsOf(sheet, {Slicing::Method::Islands}),
            (QList<QRect>{{4, 10, 25, 20}, {50, 4, 20, 24}, {90, 12, 14, 14}, {10, 50, 30, 20}}));
    }
};

QTEST_GUILESS_MAIN(SlicingTest)
#include "slicing_test.moc"
