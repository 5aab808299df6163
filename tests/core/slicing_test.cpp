#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/decode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/sheet/slicing.h>

#include <QPainter>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QList<QRect> rectsOf(const SourceImage& source, const Slicing& slicing) {
    QList<QRect> rects;
    for (const Frame& frame :
         *slice(buildCutOut(source, {.edges = defaultEdges(source)}), slicing, {magenta}))
        rects << frame.rect;
    return rects;
}

QList<QRect> rectsOf(const QImage& keyed, const Slicing& slicing) {
    return rectsOf(SourceImage::fromImage(keyed), slicing);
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
        QCOMPARE_LE(missed.size() * 100, count * 5);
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
