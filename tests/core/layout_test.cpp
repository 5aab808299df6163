// Sheets that are no plain grid: free figures, boxes, and what lies around them.
#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/decode.h>
#include <spritemask/key/build.h>
#include <spritemask/key/guess.h>
#include <spritemask/sheet/slicing.h>

#include <QPainter>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

constexpr QRgb green = 0xff008040;
constexpr QRgb gray = 0xff909090;

/// Each figure has one pixel of this color on its chest.
constexpr QRgb badge = 0xff123456;

struct Pose {
    /// How far an arm reaches out to the right, or to the left if below 0.
    int reach = 0;
    int stride = 0;
    bool hasSpark = false;
};

class Canvas {
public:
    explicit Canvas(QSize size, QRgb background = magenta) : m_image(size, QImage::Format_ARGB32) {
        m_image.fill(background);
    }

    void fill(const QRect& rect, QRgb color) { QPainter(&m_image).fillRect(rect, QColor(color)); }

    /// 24 wide without the arm, and 60 high above `feet`.
    void figure(QPoint feet, const Pose& pose = {}) {
        const auto part = [&](const QRect& rect, QRgb color) {
            fill(rect.translated(feet), color);
        };
        part({-7, -60, 14, 14}, qRgb(240, 200, 160));
        part({1, -56, 3, 3}, black);
        part({-12, -46, 24, 28}, qRgb(200, 40, 40));
        part({-12, -24, 24, 3}, qRgb(90, 60, 20));
        part({-9 - pose.stride, -18, 6, 18}, qRgb(40, 60, 200));
        part({3 + pose.stride, -18, 6, 18}, qRgb(30, 40, 150));
        part({pose.reach < 0 ? pose.reach - 12 : 12, -42, std::abs(pose.reach), 5},
             qRgb(240, 200, 160));
        if (pose.hasSpark)
            part({6, -68, 4, 4}, qRgb(255, 240, 0));
        part({0, -35, 1, 1}, badge);
    }

    /// Strokes like those of letters, 7 high.
    void write(QPoint at, int letters) {
        const QList<QList<QRect>> shapes{{{0, 0, 1, 7}, {4, 0, 1, 7}, {0, 3, 5, 1}},
                                         {{0, 0, 1, 7}, {0, 0, 5, 1}, {0, 3, 4, 1}, {0, 6, 5, 1}},
                                         {{0, 0, 1, 7}, {0, 6, 5, 1}},
                                         {{0, 0, 1, 7}, {4, 0, 1, 7}, {0, 0, 5, 1}, {0, 6, 5, 1}}};
        for (int i = 0; i < letters; ++i)
            for (const QRect& stroke : shapes[i % shapes.size()])
                fill(stroke.translated(at + QPoint(7 * i, 0)), white);
    }

    CutOut keyed(const QList<Key>& keys = {magenta}) const {
        return buildCutOut(SourceImage::fromImage(m_image), {keys});
    }

private:
    QImage m_image;
};

/// From the pivot.
QList<QPoint> badgesIn(const CutOut& sheet, const Frame& frame) {
    const CutOut own = sheet.of(frame);
    QList<QPoint> badges;
    for (int y = 0; y < own.size().height(); ++y)
        own.visible.forEachPixel(y, [&](int x) {
            if (own.pixels.pixel(x, y) == badge)
                badges << QPoint(x, y) - frame.pivot;
        });
    return badges;
}

QList<int> rowLengthsOf(const QList<Frame>& frames) {
    QList<int> lengths(frames.last().row + 1);
    for (const Frame& frame : frames)
        ++lengths[frame.row];
    return lengths;
}

qint64 pixelsOf(const CutOut& sheet, const Frame& frame) {
    return sheet.of(frame).visible.count();
}

qint64 pixelsOf(const Pose& pose) {
    Canvas canvas({160, 80});
    canvas.figure({80, 75}, pose);
    return canvas.keyed().visible.count();
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT
private slots:
    void scatteredFiguresComeBackSteady() {
        for (quint32 seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const int rows = random.bounded(1, 4);
            Canvas canvas({random.bounded(760, 800), rows * 130 + 10}, seed % 2 == 0 ? magenta : 0);
            QList<int> lengths;
            QList<int> lifts;
            QList<Pose> poses;
            for (int row = 0; row < rows; ++row) {
                const int ground = 120 + row * 130 + random.bounded(12);
                lengths << random.bounded(4, 9);
                for (int i = 0, x = 0; i < lengths.last(); ++i) {
                    const Pose pose{.reach = random.bounded(-28, 29),
                                    .stride = random.bounded(5),
                                    .hasSpark = random.bounded(4) == 0};
                    const bool jumps = i > 0 && i + 1 < lengths.last() && random.bounded(3) == 0;
                    lifts << (jumps ? random.bounded(5, 36) : 0);
                    poses << pose;
                    x += 17 + std::max(0, -pose.reach) + random.bounded(30);
                    canvas.figure({x, ground - lifts.last()}, pose);
                    x += 17 + std::max(0, pose.reach);
                }
            }
            const CutOut sheet = canvas.keyed();
            const QList<Frame> frames = *slice(sheet, {});
            const QByteArray name = QByteArray::number(seed);
            QVERIFY2(rowLengthsOf(frames) == lengths, name);
            const QPoint first = badgesIn(sheet, frames[0]).value(0);
            for (qsizetype i = 0; i < frames.size(); ++i) {
                QVERIFY2(pixelsOf(sheet, frames[i]) == pixelsOf(poses[i]), name);
                const QPoint off =
                    badgesIn(sheet, frames[i]).value(0) + QPoint(0, lifts[i]) - first;
                QVERIFY2(std::abs(off.x()) <= 1 && std::abs(off.y()) <= 1, name);
            }
        }
    }

    void aLimbOverANeighborStaysWithItsFigure() {
        Canvas canvas({200, 90});
        const QList<Pose> poses{{}, {.reach = 26}, {}, {}};
        for (int i = 0; i < 4; ++i)
            canvas.figure({25 + 50 * i - (i == 2 ? 8 : 0), i == 2 ? 88 : 64}, poses[i]);
        canvas.fill({113, 22, 14, 3}, black);
        const CutOut sheet = canvas.keyed();
        for (const auto method : {Slicing::Method::Auto, Slicing::Method::Islands}) {
            const QList<Frame> frames = *slice(sheet, {method});
            QCOMPARE(frames.size(), 4);
            QCOMPARE(pixelsOf(sheet, frames[1]), pixelsOf(poses[1]) + 14 * 3);
            QCOMPARE(pixelsOf(sheet, frames[2]), pixelsOf(poses[2]));
        }
    }

    void figuresThatTouchAreParted() {
        Canvas canvas({260, 80});
        for (const int x : {20, 70, 108, 160, 230})
            canvas.figure({x, 70}, {.reach = x == 70 ? 14 : 0});
        const CutOut sheet = canvas.keyed();
        const QList<Frame> frames = *slice(sheet, {});
        QCOMPARE(frames.size(), 5);
        // The arm joins both bodies alike, so it may go with either, but whole.
        QCOMPARE((QSet{pixelsOf(sheet, frames[1]), pixelsOf(sheet, frames[2])}),
                 (QSet{pixelsOf({.reach = 14}), pixelsOf({})}));
    }

    void countsPartFiguresThatRunTogether() {
        Canvas canvas({131, 81});
        for (const int x : {30, 52, 74, 96})
            canvas.figure({x, 70});
        const CutOut sheet = canvas.keyed();
        const Layout layout = *findLayout(sheet, {.columns = 4, .rows = 1});
        QCOMPARE(layout.frames.size(), 4);
        QCOMPARE(layout.notes, QStringList());
        for (const Frame& frame : layout.frames)
            QCOMPARE(badgesIn(sheet, frame).size(), 1);
    }

    void labelsSwatchesLinesAndLogosAreNoFramesButAreMentioned() {
        Canvas canvas({403, 260});
        for (const int ground : {95, 200}) {
            canvas.write({30, ground - 85}, 9);
            for (const int x : {45, 110, 190, 250})
                canvas.figure({x + ground / 20, ground}, {.reach = x / 20});
        }
        canvas.write({100, 240}, 24);
        for (int i = 0; i < 5; ++i)
            canvas.fill({330 + 8 * i, 50, 8, 16}, qRgb(50 * i, 100, 0));
        canvas.fill({0, 104, 403, 1}, black);
        canvas.fill({380, 246, 15, 5}, white);
        canvas.fill({385, 241, 5, 15}, white);
        const Layout layout = *findLayout(canvas.keyed(), {});
        QCOMPARE(rowLengthsOf(layout.frames), (QList{4, 4}));
        for (const Frame& frame : layout.frames)
            QCOMPARE(frame.rect.height(), 60);
        VERIFY_CONTAINS(layout.notes.join(' '), "in no frame");
    }

    void aFillerThatTouchesAFigureIsNoFrame() {
        Canvas canvas({330, 260});
        for (const int ground : {95, 200})
            for (const int x : {45, 110, 190, 250})
                canvas.figure({x + ground / 20, ground}, {.reach = x / 20});
        const QRect last = findLayout(canvas.keyed(), {})->frames.last().rect;
        canvas.fill({last.right() + 1, last.top() - 10, 40, 80}, qRgb(110, 50, 80));
        const Layout layout = *findLayout(canvas.keyed(), {});
        QCOMPARE(rowLengthsOf(layout.frames), (QList{4, 4}));
        QCOMPARE_LE(layout.frames.last().rect.right(), last.right() + 1);
    }

    void eachBoxIsAFrameWhicheverColorsAreKeyed() {
        Canvas canvas({300, 190}, green);
        QList<QRect> boxes;
        for (int row = 0; row < 2; ++row) {
            canvas.write({2, 3 + 90 * row}, 6);
            for (int i = 0, x = 1; i < 5 - row; ++i, x = boxes.last().right() + 2) {
                boxes << QRect(x, 14 + 90 * row, 40 + 6 * (i % 3), 66 + 4 * row);
                canvas.fill(boxes.last(), gray);
                canvas.figure({x + 14 + i, boxes.last().bottom() + 1 - i}, {.reach = 5});
            }
        }
        canvas.fill({250, 104, 40, 70}, gray);
        for (const QList<Key>& keys : {QList<Key>{green, gray}, {gray}, {green}}) {
            const QList<Frame> frames = *slice(canvas.keyed(keys), {});
            QCOMPARE(rowLengthsOf(frames), (QList{5, 4}));
            for (qsizetype i = 0; i < frames.size(); ++i) {
                QCOMPARE(frames[i].rect, boxes[i]);
                QCOMPARE(frames[i].pivot, QPoint(boxes[i].width() / 2, boxes[i].height()));
            }
        }
    }

    void eachAlignmentGivesItsPivot() {
        Canvas canvas({200, 100});
        canvas.figure({30, 90});
        canvas.figure({120, 70}, {.reach = 20});
        const CutOut sheet = canvas.keyed();
        const QList<Frame> byHand{{{10, 20, 40, 75}}, {{100, 5, 60, 80}}};
        const auto pointsOf = [&](Align align) {
            QList<QPoint> points;
            for (const Frame& frame : aligned(sheet, byHand, align))
                points << frame.rect.topLeft() + frame.pivot;
            return points;
        };
        QCOMPARE(pointsOf(Align::Auto), (QList<QPoint>{{30, 90}, {120, 90}}));
        QCOMPARE(pointsOf(Align::Feet), (QList<QPoint>{{30, 90}, {130, 70}}));
        QCOMPARE(pointsOf(Align::Center), (QList<QPoint>{{30, 60}, {130, 40}}));
        QCOMPARE(pointsOf(Align::None), (QList<QPoint>{{10, 20}, {100, 5}}));
        const QList<Frame> cells{{{0, 0, 100, 100}}, {{100, 0, 100, 100}}};
        QCOMPARE(aligned(sheet, cells, Align::Auto), cells);
    }

    void splittingAndMergingKeepEveryPixel() {
        Canvas canvas({160, 80});
        canvas.figure({20, 70}, {.reach = 14});
        canvas.figure({58, 70});
        canvas.figure({120, 70}, {.hasSpark = true});
        const CutOut sheet = canvas.keyed();
        const QList<Frame> parts = splitFrame(sheet, {sheet.rect(), "hit"});
        QCOMPARE(parts.size(), 3);
        QCOMPARE(parts[0].name, "hit");
        QCOMPARE(pixelsOf(sheet, parts[0]) + pixelsOf(sheet, parts[1]),
                 pixelsOf({.reach = 14}) + pixelsOf({}));
        QCOMPARE(pixelsOf(sheet, parts[2]), pixelsOf({.hasSpark = true}));
        QCOMPARE(splitFrame(sheet, parts[1]).size(), 2);

        const Frame merged = mergedFrame({parts[0], parts[2]});
        QCOMPARE(merged.rect, parts[0].rect | parts[2].rect);
        QCOMPARE(pixelsOf(sheet, merged), pixelsOf(sheet, parts[0]) + pixelsOf(sheet, parts[2]));
    }

    void realPicturesGetTheirCounts() {
        if (publicPath({}).isEmpty())
            QSKIP("SPRITEMASK_PUBLIC_DATA is not set");
        const QStringList lines =
            QString(bytesOfFile(publicPath("wild/manifest.tsv"))).trimmed().split('\n');
        int counted = 0;
        int right = 0;
        for (const QString& line : lines.sliced(1)) {
            const QStringList fields = line.split('\t');
            if (fields[2] == "?")
                continue;
            int wanted = 0;
            for (const QString& length : fields[2].split(','))
                wanted += length.toInt();
            const SourceImage source = *loadImage(publicPath("wild/" + fields[0]));
            const Recipe recipe = recipeFor(source, guessKey(source));
            const qsizetype found =
                source.frames.isEmpty()
                    ? slice(buildCutOut(source, recipe), {}, keyColors(recipe, source))->size()
                    : source.frames.size();
            ++counted;
            if (found == wanted)
                ++right;
            else
                qInfo("%s has %d frames, not %d", qPrintable(fields[0]), wanted, int(found));
        }
        qInfo("%d of %d pictures got their counts", right, counted);
        QCOMPARE_GE(right * 10, counted * 9);
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
