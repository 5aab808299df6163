#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/exporting.h>

#include <spritemask/base/text.h>
#include <spritemask/export/packing.h>
#include <spritemask/image/pixels.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QXmlStreamReader>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QString awkwardName() {
    return "2 niño & \"car\"";
}

Subject birds() {
    Subject subject = subjectOf(qtImage(samplePath("bird.bmp")), {}, awkwardName());
    subject.frames = *slice(subject.cutOut, {});
    subject.frames[1].name = "*/ <a>";
    subject.animations = {{"fly", {2, 1}, 8}};
    return subject;
}

QRect rectOf(const QJsonValue& json) {
    return {json["x"].toInt(), json["y"].toInt(), json["w"].toInt(), json["h"].toInt()};
}

/// What an engine draws for a frame.
QImage untrimmed(const QImage& atlas, const QJsonValue& frame) {
    const QPoint offset = rectOf(frame["spriteSourceSize"]).topLeft();
    return atlas.copy(rectOf(frame["frame"])).copy({-offset, rectOf(frame["sourceSize"]).size()});
}

} // namespace

class EngineExportTest : public QObject {
    Q_OBJECT
private slots:
    void packingIsTightAndNothingOverlaps() {
        QRandomGenerator random(1);
        for (const int count : {1, 2, 9, 60, 500}) {
            QList<QSize> sizes;
            qint64 area = 0;
            for (int i = 0; i < count; ++i) {
                const int width = random.bounded(4, 64);
                sizes << QSize(width, random.bounded(4, 64));
                area += areaOf(sizes.last() + QSize(2, 2));
            }
            const Packing packing = pack(sizes, 2);
            for (int i = 0; i < count; ++i) {
                const QRect rect(packing.positions[i], sizes[i]);
                QVERIFY(QRect({}, packing.size).contains(rect));
                for (int j = 0; j < i; ++j)
                    QVERIFY(
                        !rect.adjusted(-2, -2, 2, 2).intersects({packing.positions[j], sizes[j]}));
            }
            QCOMPARE_GE(area * 100 / areaOf(packing.size + QSize(2, 2)), count >= 60 ? 90 : 70);
        }
    }

    void anAtlasRebuildsEveryFrame() {
        const Subject subject = birds();
        const QList<QByteArray> files = *encoded(OutputKind::Atlas, "dir/a & b.json", {subject});
        const QJsonDocument json = QJsonDocument::fromJson(files[1]);
        QCOMPARE(json["meta"]["image"], "a & b.png");
        QCOMPARE(json["meta"]["scale"], "1");
        QCOMPARE(json["animations"]["fly"], QJsonArray({awkwardName() + "_2", "*/ <a>"}));
        QCOMPARE(json["frames"].toObject().size(), 6);
        for (int i = 0; i < 6; ++i) {
            const QJsonValue frame =
                json["frames"][i == 1 ? "*/ <a>" : awkwardName() + '_' + toText(i)];
            QCOMPARE(frame["trimmed"], true);
            COMPARE_PIXELS(untrimmed(qtImageFrom(files[0]), frame),
                           subject.cutOut.toImage().copy(subject.frames[i].rect));
        }
    }

    void anAtlasTakesSeveralSpritesAndEmptyFrames() {
        QRandomGenerator random(2);
        QList<Subject> subjects{subjectOf(picture({".."}), {}, "empty")};
        for (const QSize size : awkwardSizes())
            subjects << subjectOf(makeNoise(size, random, true), {}, toText(size));
        const QList<QByteArray> files = *encoded(OutputKind::Atlas, "a.png", subjects);
        for (const Subject& subject : std::as_const(subjects)) {
            const QJsonValue frame = QJsonDocument::fromJson(files[1])["frames"][subject.name];
            QVERIFY(frame["trimmed"].isBool());
            COMPARE_PIXELS(untrimmed(qtImageFrom(files[0]), frame), subject.cutOut.toImage());
        }
        VERIFY_FAILS(encoded(OutputKind::Atlas, "a.png", {subjects[0], subjects[0]}),
                     "empty is used twice");
    }

    void aTilesetIsValidXmlWithRealAlpha() {
        const Subject subject = birds();
        const QList<QByteArray> files = *encoded(OutputKind::Tileset, "t.tsx", {subject});
        COMPARE_PIXELS(qtImageFrom(files[1]), subject.cutOut.toImage());
        QStringList found;
        QXmlStreamReader xml(files[0]);
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                for (const QXmlStreamAttribute& attribute : xml.attributes())
                    found << xml.name().toString() + '.' + attribute.name().toString() + '=' +
                                 attribute.value().toString();
        QVERIFY(!xml.hasError());
        for (const QString& wanted :
             QStringList{"tileset.name=" + awkwardName(), "tileset.tilewidth=32",
                         "tileset.tilecount=6", "tileset.columns=3", "image.source=t.png",
                         "property.value=*/ <a>", "frame.tileid=1", "frame.duration=125"})
            QVERIFY2(found.contains(wanted), qPrintable(wanted));
    }
};

QTEST_GUILESS_MAIN(EngineExportTest)
#include "engine_export_test.moc"
