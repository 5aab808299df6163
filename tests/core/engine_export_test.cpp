#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/exporting.h>

#include <spritemask/base/text.h>
#include <spritemask/export/formats/atlas/packing.h>
#include <spritemask/image/pixels.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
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

/// Two figures of unequal size on one ground line, and the first again.
Subject walkers() {
    Subject subject = subjectOf(picture({"r.......r.", "rr...g..rr"}), {}, "hero");
    subject.frames = {{.rect = {0, 0, 2, 2}, .pivot = {1, 2}},
                      {.rect = {5, 1, 1, 1}, .pivot = {0, 1}},
                      {.rect = {8, 0, 2, 2}, .pivot = {1, 2}}};
    subject.hasOneSize = true;
    subject.animations = {{"a: \"b\"", {0, {1, 500}}, 8}, {"hit", {2, 1}, 10, Loop::Once}};
    return subject;
}

QList<QRect> rectsIn(const QString& text, const QString& key) {
    QList<QRect> rects;
    for (const auto& match :
         QRegularExpression(key + R"((\d+), (\d+), (\d+), (\d+))").globalMatch(text))
        rects << QRect(match.captured(1).toInt(), match.captured(2).toInt(),
                       match.captured(3).toInt(), match.captured(4).toInt());
    return rects;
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
            const Packing packing = pack(sizes, 2).first();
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

    void equalFramesAreStoredOnceAndKeepTheirPivots() {
        const QList<QByteArray> files =
            *encoded(OutputKind::Atlas, "a@2x.png", {walkers()}, {.padding = 0});
        const QJsonDocument json = QJsonDocument::fromJson(files[1]);
        QCOMPARE(areaOf(qtImageFrom(files[0]).size()), 6);
        QCOMPARE(json["meta"]["scale"], "2");
        QCOMPARE(json["frames"]["hero_0"]["frame"], json["frames"]["hero_2"]["frame"]);
        QCOMPARE(json["frames"]["hero_1"]["anchor"], QJsonObject({{"x", 0.5}, {"y", 1}}));
        COMPARE_PIXELS(untrimmed(qtImageFrom(files[0]), json["frames"]["hero_1"]),
                       picture({"  ", " g"}));
        QCOMPARE(json["meta"]["playback"]["a: \"b\""]["steps"][1],
                 QJsonObject({{"frame", "hero_1"}, {"duration", 500}}));
    }

    void pagesHoldEveryFrameWithinTheirLimit() {
        QRandomGenerator random(3);
        QList<Subject> subjects;
        for (int i = 0; i < 60; ++i)
            subjects << subjectOf(makeNoise({5 + i * 7 % 50, 5 + i * 11 % 40}, random, true), {},
                                  toText(i) + 'x');
        const QList<Artwork> artworks = artworksOf(subjects, Numbered::Joined);
        const Format& format = formatOf(OutputKind::Atlas);
        for (const bool isPowerOfTwo : {false, true}) {
            const Encoded atlas =
                format.encode({artworks,
                               {.maxSize = 150, .isPowerOfTwo = isPowerOfTwo, .extrusion = 1},
                               {"a.png", "a.json"}});
            QMap<QString, QByteArray> files{{"a.png", atlas.files[0].bytes},
                                            {"a.json", atlas.files[1].bytes}};
            for (const OutputFile& page : atlas.pages)
                files[page.path] = page.content.bytes;
            const QJsonDocument first = QJsonDocument::fromJson(files["a.json"]);
            QVERIFY(atlas.pages.size() >= 4);
            QCOMPARE(first["textures"].toArray().size(), files.size() / 2);
            int found = 0;
            for (const QString& name :
                 first["meta"]["related_multi_packs"].toVariant().toStringList() +
                     QStringList{"a.json"}) {
                const QJsonDocument json = QJsonDocument::fromJson(files[name]);
                const QImage page = qtImageFrom(files[json["meta"]["image"].toString()]);
                for (const int side : {page.width(), page.height()})
                    QVERIFY(side <= 150 && (!isPowerOfTwo || (side & (side - 1)) == 0));
                for (const QString& key : json["frames"].toObject().keys()) {
                    COMPARE_PIXELS(untrimmed(page, json["frames"][key]),
                                   subjects[key.chopped(1).toInt()].cutOut.toImage());
                    const QRect place = rectOf(json["frames"][key]["frame"]);
                    COMPARE_PIXELS(page.copy(place.x() - 1, place.y(), 1, place.height()),
                                   page.copy(place.x(), place.y(), 1, place.height()));
                    ++found;
                }
            }
            QCOMPARE(found, 60);
        }
        VERIFY_FAILS(encoded(OutputKind::Atlas, "a.png", subjects, {.maxSize = 32}),
                     "the largest size is 32");
    }

    void theDefaultPageLoadsOnAnyGpu() {
        QList<Subject> subjects;
        for (const char* name : {"wide", "tall"})
            subjects << subjectOf(
                picture(*name == 'w' ? QStringList{QString(4096, u'r')} : QStringList(4096, "g")),
                {}, name);
        const QJsonDocument json =
            QJsonDocument::fromJson(encoded(OutputKind::Atlas, "a.png", subjects)->at(1));
        QCOMPARE(json["meta"]["related_multi_packs"], QJsonArray{"a-2.json"});
    }

    void compactedSubjectsGiveTheSameFiles() {
        Subject mirrored = birds();
        mirrored.animations[0].isMirrored = true;
        const QList<Subject> subjects{walkers(), mirrored,
                                      subjectOf(picture({"...", ".r."}), {}, "run_1"),
                                      subjectOf(picture({"....", "..g.", "...."}), {}, "run_2"),
                                      subjectOf(picture({".."}), {}, "empty")};
        QList<Subject> compacted;
        for (const Subject& subject : subjects)
            compacted << subject.compacted();
        QCOMPARE(compacted[3].trimmed->frames[0].art.pixels.sizeInBytes(), 4);
        for (const OutputKind kind :
             {OutputKind::Sheet, OutputKind::Godot, OutputKind::Atlas, OutputKind::Tileset})
            QVERIFY(*encoded(kind, "a.png", compacted) == *encoded(kind, "a.png", subjects));
    }

    void asepritesTagsAreRangesOfTimedFrames() {
        const QList<QByteArray> files =
            *encoded(OutputKind::Atlas, "a.png", {walkers()}, {.atlasStyle = AtlasStyle::Aseprite});
        const QJsonDocument json = QJsonDocument::fromJson(files[1]);
        const QJsonValue hit = json["meta"]["frameTags"][1];
        QVERIFY(hit["name"] == "hit" && hit["from"] == 2 && hit["to"] == 3 && hit["repeat"] == "1");
        QCOMPARE(json["frames"][1]["duration"], 500);
        QCOMPARE(json["frames"][3]["duration"], 100);
        COMPARE_PIXELS(untrimmed(qtImageFrom(files[0]), json["frames"][3]), picture({"  ", " g"}));
        QCOMPARE(json["meta"]["slices"][0]["keys"][0]["pivot"], QJsonObject({{"x", 1}, {"y", 2}}));
    }

    void libgdxCountsFromTheBottom() {
        const QList<QByteArray> files =
            *encoded(OutputKind::Atlas, "a.atlas", {walkers()}, {.atlasStyle = AtlasStyle::Libgdx});
        const QString text = files[1];
        QVERIFY(text.startsWith("a.png\nsize: "));
        QCOMPARE(text.count("\na_ \"b\"\n"), 2);
        QCOMPARE(rectsIn(text, "offsets: ").at(1), QRect(1, 0, 2, 2));
        COMPARE_PIXELS(qtImageFrom(files[0]).copy(rectsIn(text, "bounds: ").at(1)), picture({"g"}));
        VERIFY_CONTAINS(text, "origin: 1, 0\n  index: 1\n  duration: 500\n");
    }

    void godotsFramesAreCenteredOnTheirPivot() {
        const QList<QByteArray> files = *encoded(OutputKind::Godot, "dir/hero.tres", {walkers()});
        const QString text = files[0];
        const QList<QRect> regions = rectsIn(text, R"(region = Rect2\()");
        const QList<QRect> margins = rectsIn(text, R"(margin = Rect2\()");
        const auto texture = [&](int i) {
            return qtImageFrom(files[1])
                .copy(regions[i])
                .copy({-margins[i].topLeft(), regions[i].size() + margins[i].size()});
        };
        QCOMPARE(regions.size(), 3);
        COMPARE_PIXELS(texture(0), picture({"r ", "rr", "  ", "  "}));
        COMPARE_PIXELS(texture(1), picture({"  ", " g", "  ", "  "}));
        for (const char* part : {R"(load_steps=5 format=3])",
                                 R"([ext_resource type="Texture2D" path="hero.png" id="1"])",
                                 "\"duration\": 4.0,\n\"texture\": SubResource(\"AtlasTexture_1\")",
                                 "\"loop\": true,\n\"name\": &\"a: \\\"b\\\"\",\n\"speed\": 8.0",
                                 "\"loop\": false,\n\"name\": &\"hit\""})
            VERIFY_CONTAINS(text, part);
    }

    void aSheetHasARowForEachAnimation() {
        COMPARE_PIXELS(qtImageFrom(encoded(OutputKind::Sheet, "a.png", {walkers()})->first()),
                       picture({"r   ", "rr g", "r   ", "rr g"}));
        COMPARE_PIXELS(
            qtImageFrom(encoded(OutputKind::Sheet, "a_strip4.png", {walkers()})->first()),
            picture({"r   r   ", "rr grr g"}));
        COMPARE_PIXELS(qtImageFrom(encoded(OutputKind::Sheet, "a.png", {walkers()},
                                           {.sheetColumns = 1, .animations = {"hit"}})
                                       ->first()),
                       picture({"r ", "rr", "  ", " g"}));
    }

    void tilesAreExtruded() {
        Subject subject = subjectOf(picture({"r.gb"}));
        subject.frames = {{{0, 0, 2, 1}}, {{2, 0, 2, 1}}};
        const QList<QByteArray> files =
            *encoded(OutputKind::Tileset, "a:b.tsx", {subject}, {.extrusion = 1});
        COMPARE_PIXELS(qtImageFrom(files[1]), picture(QStringList(3, "rr  ggbb")));
        VERIFY_CONTAINS(files[0], R"(spacing="2" margin="1")");
#ifndef Q_OS_WIN // There, "a:" is a drive.
        VERIFY_CONTAINS(files[0], R"(source="./a:b.png")");
#endif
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
