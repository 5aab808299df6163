#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/specimens.h>
#include <tests/support/tiff.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/encode.h>
#include <spritemask/codec/file_watcher.h>
#include <spritemask/codec/frame_sheet.h>

#include <QBuffer>
#include <QImageWriter>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QByteArray oddFile(const QString& name) {
    return bytesOfFile(dataPath("faults/reading/" + name));
}

qint64 clearPixels(const SourceImage& source) {
    return areaOf(source.size()) - CutOut::unkeyed(source).visible.count();
}

QImage frameOf(const SourceImage& source, int index) {
    return source.pixels.copy(source.frames.at(index).rect);
}

/// Only levels that the layout holds exactly.
QImage pictureFor(const TiffLayout& layout, QRandomGenerator& random) {
    const int step = layout.bits < 8 ? 255 / ((1 << layout.bits) - 1) : 1;
    const auto level = [&] { return random.bounded(255 / step + 1) * step; };
    QImage image(19, 21, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& color : Rows<QRgb>(image).span(y)) {
            const std::array levels{level(), level(), level(), level()};
            color = layout.colors >= TiffLayout::Colors::Rgb
                        ? qRgba(levels[0], levels[1], levels[2], levels[3])
                        : qRgba(levels[0], levels[0], levels[0], levels[3]);
            if (layout.extra == TiffLayout::Extra::Premultiplied)
                color = (color & 0x808080) / 0x80 * 0xff | (color & alphaBits);
        }
    }
    return image;
}

struct IconEntry {
    QByteArray picture;
    int statedDepth;
};

QByteArray iconOf(const QList<IconEntry>& entries) {
    QByteArray directory;
    QByteArray pictures;
    appendFields<quint16>(directory, {0, 1, entries.size()});
    for (const IconEntry& entry : entries) {
        appendFields<quint16>(directory, {0, 0, 1, entry.statedDepth});
        appendFields<quint32>(directory,
                              {entry.picture.size(), 6 + 16 * entries.size() + pictures.size()});
        pictures += entry.picture;
    }
    return directory + pictures;
}

/// Every frame is one black pixel in the corner.
QByteArray gifOf(QSize size, int frames, const QByteArray& extension = {}) {
    QByteArray file = "GIF89a";
    appendFields<quint16>(file, {size.width(), size.height()});
    return file + QByteArray::fromHex("800000 000000ffffff") + extension +
           QByteArray::fromHex("2c0000000001000100 00 02024401 00").repeated(frames) + ';';
}

} // namespace

// Files that are rare but right, animations, and files that change.
class ReadingTest : public QObject {
    Q_OBJECT
private slots:
    void tiffsOfOtherProgramsKeepTheirAlpha() {
        for (const char* name : {"palette-alpha.tif", "gray16-alpha.tif", "gray-alpha-tiled.tif"})
            QCOMPARE(clearPixels(*decodeImage(oddFile(name))), 2278);
        QCOMPARE(decodeImage(oddFile("unspecified-extra.tif"))->transparency, Transparency::None);
        QCOMPARE(decodeImage(oddFile("small-tiles.tif"))->size(), QSize(41, 37));
        COMPARE_PIXELS(decodeImage(oddFile("bigtiff.tif"))->pixels,
                       decodeImage(oddFile("headerless.dib"))->pixels);
        QCOMPARE(decodeImage(oddFile("headerless.dib"))->size(), QSize(96, 48));
    }

    void everyTiffLayoutIsExact() {
        using enum TiffLayout::Colors;
        using enum TiffLayout::Extra;
        QRandomGenerator random(1);
        const auto coin = [&] { return random.bounded(2) == 1; };
        for (const auto colors : {Gray, InvertedGray, Palette, Rgb, Cmyk}) {
            for (const auto extra :
                 {None, Alpha, Premultiplied, Unspecified, Undescribed, UnspecifiedThenAlpha}) {
                for (const int bits : {1, 2, 4, 8, 12, 16, 32}) {
                    if (colors == Palette && (bits > 8 || extra == Premultiplied))
                        continue;
                    const TiffLayout layout{.colors = colors,
                                            .extra = extra,
                                            .bits = bits,
                                            .isFloat = bits == 32 && coin(),
                                            .isPlanar = coin(),
                                            .isTiled = coin(),
                                            .isCompressed = coin(),
                                            .isBigEndian = coin(),
                                            .isBigTiff = coin()};
                    QImage image = pictureFor(layout, random);
                    const auto source = decodeImage(tiffOf(image, layout));
                    if (extra == None || extra == Unspecified)
                        image.convertTo(QImage::Format_RGB32);
                    const QString wrong =
                        source ? difference(source->pixels, image) : source.error().message;
                    QVERIFY2(wrong.isEmpty(),
                             qPrintable(filled("colors %1, extra %2, %3 bits: %4", int(colors),
                                               int(extra), bits, wrong)));
                    QCOMPARE(!source->indices.isNull(), colors == Palette);
                }
            }
        }
    }

    void aClipboardBitmapMayRepeatItsBitFields() {
        const QImage image = picture({"r g", "by "});
        const QByteArray dib = encodeBmp(image).sliced(14);
        COMPARE_PIXELS(decodeImage(dib)->pixels, image);
        COMPARE_PIXELS(decodeImage(QByteArray(dib).insert(124, dib.mid(40, 12)))->pixels, image);
    }

    void aGifNeedsNoEndMarkers() {
        const QByteArray file = oddFile("no-trailer.gif");
        const QImage whole = qtImageFrom(file + ';');
        for (const QByteArray& variant : {file, file.chopped(1), oddFile("stray-zero.gif")})
            COMPARE_PIXELS(decodeImage(variant)->pixels, whole);
        for (qsizetype length = 6; length < file.size() - 1; ++length)
            VERIFY_FAILS(decodeImage(file.first(length)), "cut off");
    }

    void aJpegNeedsNoEndMarkerButAllItsData() {
        const QByteArray found = oddFile("no-end-marker.jpg");
        QCOMPARE(decodeImage(found)->pixels, decodeImage(found + "\xff\xd9")->pixels);
        for (const bool isProgressive : {false, true}) {
            QBuffer buffer;
            QImageWriter writer(&buffer, "jpeg");
            writer.setProgressiveScanWrite(isProgressive);
            QVERIFY(writer.write(flattened(makeArt(Art::Shaded, {64, 56}, 1), magenta)));
            const QByteArray file = buffer.data();
            const SourceImage whole = *decodeImage(file);
            QVERIFY(*decodeImage(file.chopped(1)) == whole);
            QVERIFY(*decodeImage(file.chopped(2)) == whole);
            // A last byte of 0xff has a zero stuffed after it.
            for (qsizetype length = 3; length < file.size() - 3; ++length)
                VERIFY_FAILS(decodeImage(file.first(length)), "cut off");
        }
    }

    void exifIsReadInEitherByteOrderAndAnywhere() {
        const QByteArray plain = qtEncoded(specimenPicture({16, 8}), "jpeg");
        const auto sizeWith = [&](const QByteArray& before, const char* exifInHex) {
            const QByteArray data = QByteArray("Exif\0\0", 6) + QByteArray::fromHex(exifInHex);
            const QByteArray marker = QByteArray("\xff\xe1\0", 3) + char(data.size() + 2) + data;
            return decodeImage(QByteArray(plain).insert(2, before + marker))->size();
        };
        const char* turned =
            "4d4d002a00000008 0002 010f00020000000100000000 011200030000000100060000";
        QCOMPARE(sizeWith({}, turned), QSize(8, 16));
        const QByteArray longComment = QByteArray("\xff\xfe\xff\xff").leftJustified(65'537, 'x');
        QCOMPARE(sizeWith(longComment.repeated(5), turned), QSize(8, 16));
        QCOMPARE(sizeWith({}, "4d4d002a7fffffff"), QSize(16, 8));
        QCOMPARE(sizeWith({}, "4d4d002a00000008 0001 011200030000000100090000"), QSize(16, 8));
    }

    void theLargestAndThenDeepestIconIsTaken() {
        const QByteArray found = oddFile("two-depths.ico");
        COMPARE_PIXELS(decodeImage(found)->pixels,
                       qtImageFrom(found.sliced(found.lastIndexOf("\x89PNG"))));
        QRandomGenerator random(2);
        const QImage deep = makeNoise({16, 16}, random, true);
        const QImage large = makeNoise({300, 300}, random);
        const IconEntry bitmap{
            encodeIcon(CutOut::unkeyed(SourceImage::fromImage(deep)), {}).sliced(22), 0};
        const IconEntry shallow{encodePng(deep.convertToFormat(QImage::Format_Indexed8)), 8};
        const IconEntry usual{encodePng(makeNoise({256, 256}, random, true)), 32};
        COMPARE_PIXELS(decodeImage(iconOf({shallow, bitmap}))->pixels, deep);
        COMPARE_PIXELS(decodeImage(iconOf({bitmap, shallow}))->pixels, deep);
        COMPARE_PIXELS(decodeImage(iconOf({usual, {encodePng(large), 24}, bitmap}))->pixels, large);
    }

    void anAnimatedPngGivesItsFrames() {
        const SourceImage found = *decodeImage(oddFile("animated.png"));
        QCOMPARE(found.frames.size(), 4);
        QCOMPARE(found.frames.last().milliseconds, 100);
        QVERIFY(!found.playsOnce);
        COMPARE_PIXELS(frameOf(found, 0), qtImageFrom(oddFile("animated.png")));
    }

    void pngLayersAreStackedAsTheyAsk() {
        const QList<QRgb> palette{0, qRgb(255, 0, 0), qRgb(0, 255, 0), qRgb(0, 0, 255)};
        for (const auto format : {QImage::Format_ARGB32, QImage::Format_Indexed8}) {
            const auto row = [&](const QString& pixels) {
                return picture({pixels}).convertToFormat(format, palette);
            };
            const QByteArray file = animatedPngOf(
                {{.image = row("bbbb"), .isPoster = true},
                 {.image = row("rrr "), .centiseconds = 7},
                 {.image = row("g "), .corner = {1, 0}, .disposal = 2, .blends = true},
                 {.image = row(" b"), .disposal = 1, .centiseconds = 0},
                 {.image = row("g"), .corner = {3, 0}, .centiseconds = 50}},
                1);
            const SourceImage source = *decodeImage(file);
            COMPARE_PIXELS(source.pixels, picture({"rrr rgr  br   rg"}));
            QList<int> times;
            for (const Frame& frame : source.frames)
                times << frame.milliseconds;
            QCOMPARE(times, QList({70, 50, 100, 500}));
            QVERIFY(source.playsOnce);
            QCOMPARE(source.indices.isNull(), format == QImage::Format_ARGB32);
            constexpr int endChunkBytes = 12;
            QVERIFY(*decodeImage(file.chopped(endChunkBytes)) == source);
            for (qsizetype length = 8; length < file.size() - endChunkBytes; ++length)
                VERIFY_FAILS(decodeImage(file.first(length)), "cut off");
        }
    }

    void pngLayersBlendAndStayInside() {
        QImage veil = picture({"b"});
        veil.setPixel(0, 0, qRgba(0, 0, 255, 102));
        QCOMPARE(decodeImage(animatedPngOf({{picture({"r"})}, {.image = veil, .blends = true}}))
                     ->pixels.pixel(1, 0),
                 qRgb(153, 0, 102));
        VERIFY_FAILS(decodeImage(animatedPngOf({{veil}, {.image = veil, .corner = {0, -1}}})),
                     "outside");
    }

    void aGifSaysWhetherItLoops() {
        QVERIFY(decodeImage(oddFile("plays-once.gif"))->playsOnce);
        const QByteArray loop = "\x21\xff\x0bNETSCAPE2.0\x03\x01";
        QVERIFY(!decodeImage(gifOf({1, 1}, 2, loop + QByteArray(3, '\0')))->playsOnce);
        QVERIFY(decodeImage(gifOf({1, 1}, 2, loop + QByteArray("\1\0\0", 3)))->playsOnce);
    }

    void animationsAreLimitedByTheirOwnPixelsAndFrames() {
        const SourceImage wrapped = *decodeImage(oddFile("long.gif"));
        QCOMPARE(wrapped.frames.size(), 140);
        QCOMPARE(wrapped.transparency, Transparency::None);
        // Only laid out: these would take gigabytes to fill.
        for (const int frames : {180, 191, 192})
            VERIFY_OK(attempt([&] { return FrameSheet({1920, 1080}, frames, 1 << 20); }));
        VERIFY_FAILS(decodeImage(gifOf({1920, 1080}, 193)), "the limit is 400 million");
        VERIFY_FAILS(decodeImage(gifOf({1, 1}, 150'000)), "more than 100000 frames");
        QCOMPARE(decodeImage(gifOf({1, 1}, 100'000))->frames.size(), 100'000);
    }

    void everyExtensionIsListed() {
        const QStringList listed = imageExtensions();
        for (const char* folder : {"faults/reading", "ordinary/same"})
            for (const QFileInfo& file : QDir(dataPath(folder)).entryInfoList(QDir::Files))
                QVERIFY2(listed.contains(file.suffix().toLower()), qPrintable(file.fileName()));
    }

    void theWatcherFollowsLinks() {
#ifdef Q_OS_WIN
        QSKIP("Windows lets few users make symbolic links");
#else
        const QTemporaryDir folder;
        const auto at = [&](const char* path) { return folder.filePath(path); };
        putFile(at("art/today/car.bmp"), "1");
        putFile(at("game/readme"), {});
        QVERIFY(QFile::link("art/today", at("latest")));
        QVERIFY(QFile::link("../latest/car.bmp", at("game/car.bmp")));
        int changes = 0;
        FileWatcher watcher;
        watcher.onChange = [&](const QStringList&) { ++changes; };
        watcher.watch({at("game/car.bmp")});

        QVERIFY(QDir(at("art/today")).removeRecursively());
        QTRY_COMPARE(changes, 1);
        putFile(at("art/today/car.bmp"), "22");
        QTRY_COMPARE(changes, 2);
        putFile(at("other/car.bmp"), "333");
        QVERIFY(QFile::remove(at("latest")) && QFile::link("other", at("latest")));
        QTRY_COMPARE(changes, 3);
        putFile(at("other/car.bmp"), "4444");
        QTRY_COMPARE(changes, 4);
#endif
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
