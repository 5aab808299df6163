#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/specimens.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/encode.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/guess.h>

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QTest>

using namespace spritemask;
using namespace spritemask::test;

namespace {

QFileInfoList ordinaryFiles() {
    return QDir(dataPath("ordinary/same")).entryInfoList(QDir::Files);
}

QByteArray bmpClaiming(qint64 width, qint64 height, int bits, int compression,
                       const QByteArray& pixels) {
    QByteArray file = "BM";
    appendFields<quint32>(file, {0, 0, 62, 40, width, height, 1 | bits << 16, compression, 0, 0, 0,
                                 2, 0, 0xff0000, 0x00ff00});
    return file + pixels;
}

} // namespace

class DecodeTest : public QObject {
    Q_OBJECT
private slots:
    void ordinaryFilesAllGiveOnePicture() {
        QCOMPARE(ordinaryFiles().size(), 28);
        for (const QFileInfo& file : ordinaryFiles()) {
            const auto source = loadImage(file.filePath());
            VERIFY_OK(source);
            const QString wrong =
                difference(cutOutOf(*source, recipeFor(*source, guessKey(*source))),
                           qtImage(dataPath("ordinary/expected.png")));
            QVERIFY2(wrong.isEmpty(), qPrintable(file.fileName() + ": " + wrong));
        }
    }

    void everyVariantOfOurFormatsIsExact() {
        forEachSimdTarget([] {
            for (const QSize size : {QSize(1, 1), {7, 3}, {70, 4}}) {
                for (const Specimen& specimen : ownFormatSpecimens(size)) {
                    const auto source = decodeImage(specimen.file);
                    const QString wrong = source ? difference(source->pixels, specimen.expected)
                                                 : source.error().message;
                    QVERIFY2(wrong.isEmpty(),
                             qPrintable(specimen.name + ' ' + toText(size) + ": " + wrong));
                    QCOMPARE(!source->indices.isNull(), specimen.hasPalette);
                }
            }
        });
    }

    void aCutFileIsRefusedOrWhole() {
        const QImage art = flattened(makeArt(Art::Shaded, {64, 56}, 1), magenta);
        QList<Specimen> files = ownFormatSpecimens({7, 3});
        for (const QFileInfo& file : ordinaryFiles())
            files << Specimen{file.fileName(), bytesOfFile(file.filePath()), {}};
        files << Specimen{"jpeg", qtEncoded(art, "jpeg"), {}}
              << Specimen{"webp", qtEncoded(art, "webp", 80), {}}
              << Specimen{"ico", qtEncoded(art.copy(0, 0, 9, 9), "ico"), {}};
        for (const Specimen& specimen : std::as_const(files)) {
            const auto whole = decodeImage(specimen.file);
            VERIFY_OK(whole);
            for (qsizetype length = 0; length < specimen.file.size(); ++length) {
                // A copy, so that the sanitizer sees a read past its end.
                const std::vector<char> bytes(specimen.file.begin(),
                                              specimen.file.begin() + length);
                const auto cut = decodeImage(bytes);
                QVERIFY2(!cut || difference(cut->pixels, whole->pixels).isEmpty(),
                         qPrintable(filled("%1 cut at %2", specimen.name, length)));
            }
        }
    }

    void damageIsNamed() {
        VERIFY_FAILS(decodeImage({}), "empty");
        VERIFY_FAILS(decodeImage("Dear reader, this is not a picture."), "not a BMP");
        VERIFY_FAILS(loadImage(dataPath("gdi/sprite")), "sprite: cannot read");
        VERIFY_FAILS(loadImage(dataPath("gdi")), "folder");
        VERIFY_FAILS(decodeImage(bytesOfFile(dataPath("gdi/sprite.bmp")).left(2000)), "cut off");
        const QByteArray png = bytesOfFile(dataPath("gdi/image.png"));
        for (qsizetype at = png.indexOf("IDAT") + 4; at < png.size() - 12; at += 7) {
            const auto damaged =
                decodeImage(QByteArray(png).replace(at, 1, QByteArray(1, char(png[at] ^ 0x10))));
            QVERIFY2(!damaged || difference(damaged->pixels, qtImageFrom(png)).isEmpty(),
                     qPrintable(toText(at)));
        }
    }

    void hugeClaimsAreRefusedAtOnce() {
        VERIFY_FAILS(decodeImage(bmpClaiming(70'000, 2, 24, 0, {})),
                     "70000×2 pixels; the limit is 65535");
        VERIFY_FAILS(decodeImage(bmpClaiming(30'000, -30'000, 24, 0, {})), "400 million");
        VERIFY_FAILS(decodeImage(bmpClaiming(5, std::numeric_limits<int>::min(), 24, 0, {})),
                     "limit");
        VERIFY_FAILS(decodeImage(bmpClaiming(16'384, 16'384, 24, 0, "abc")), "cut off");
        VERIFY_FAILS(decodeImage(bmpClaiming(16'384, 16'384, 8, 1, QByteArray("\0\1", 2))),
                     "cannot hold");
    }

    void skippedRlePixelsAreTransparent() {
        const auto source =
            decodeImage(bmpClaiming(4, 2, 8, 1, QByteArray("\1\0\0\2\1\1\1\1\0\1", 10)));
        VERIFY_OK(source);
        COMPARE_PIXELS(source->pixels, picture({"  g ", "r   "}));
    }

    void aOneBitTgaIsBlackAndWhite() {
        COMPARE_PIXELS(
            decodeImage(QByteArray::fromHex("000003000000000000000000030002000120a040"))->pixels,
            picture({"wkw", "kwk"}));
    }

    void aFourthByteThatIsUsedIsAlpha() {
        const auto source =
            decodeImage(bmpClaiming(2, 1, 32, 0, QByteArray("\1\2\3\x80\4\5\6\0", 8)));
        QCOMPARE(source->pixels.pixel(0, 0), qRgba(3, 2, 1, 128));
        QCOMPARE(source->transparency, Transparency::Partial);
    }

    void jpegIsTurnedUprightWithItsSamples() {
        const QImage art = makeArt(Art::Outlined, {61, 53}, 2);
        const QByteArray plain = qtEncoded(flattened(art, magenta), "jpeg", 85);
        QList<int> upright;
        for (char orientation = 1; orientation <= 8; ++orientation) {
            QByteArray file = plain;
            file.insert(2, QByteArray::fromHex("ffe10022457869660000"
                                               "49492a00080000000100"
                                               "1201030001000000") +
                               orientation + QByteArray(7, '\0'));
            QBuffer buffer(&file);
            QImageReader reader(&buffer);
            reader.setAutoTransform(true);
            const SourceImage source = *decodeImage(file);
            COMPARE_PIXELS(source.pixels, reader.read(), 3);
            // Each pixel must still lie over its own chroma sample.
            const LossySamples& samples = source.lossy.value();
            QList<int> chroma;
            for (int y = 0; y < source.size().height(); ++y)
                for (int x = 0; x < source.size().width(); ++x)
                    chroma << samples.luma.constScanLine(y)[x] * 256 +
                                  samples.red.constScanLine((y + samples.overhang.y()) /
                                                            2)[(x + samples.overhang.x()) / 2];
            std::ranges::sort(chroma);
            upright = orientation == 1 ? chroma : upright;
            QCOMPARE(chroma, upright);
        }
    }

    void tiffKeepsAlphaIndicesAndOrientation() {
        QRandomGenerator random(5);
        const QImage image = makeNoise({27, 13}, random, true);
        COMPARE_PIXELS(decodeImage(qtEncoded(image, "tiff"))->pixels, image);
        const QImage indexed = specimenPicture({9, 5}).convertToFormat(QImage::Format_Indexed8);
        QCOMPARE(decodeImage(qtEncoded(indexed, "tiff"))->indices.pixelIndex(4, 3),
                 indexed.pixelIndex(4, 3));
        for (int turn = 0; turn < 8; ++turn) {
            QBuffer buffer;
            QImageWriter writer(&buffer, "tiff");
            writer.setTransformation(QImageIOHandler::Transformations::fromInt(turn));
            QVERIFY(writer.write(specimenPicture({9, 5})));
            buffer.close();
            QImageReader reader(&buffer);
            reader.setAutoTransform(true);
            COMPARE_PIXELS(decodeImage(buffer.data())->pixels, reader.read());
        }
    }

    void iconsKeepStraightAlpha() {
        QRandomGenerator random(4);
        const QImage image = makeNoise({27, 13}, random, true);
        COMPARE_PIXELS(
            decodeImage(encodeIcon(CutOut::unkeyed(SourceImage::fromImage(image)), QPoint(1, 2)))
                ->pixels,
            image);
    }

    void pathsMayHoldAnyScript() {
        const Folder folder;
        VERIFY_OK(
            loadImage(putFile(folder / "ñ 車 %2/машина.dat", bytesOfFile(folder / "car.bmp"))));
    }

    void loadingCanBeCanceled() {
        const Progress progress = Progress::tracked();
        progress.cancel();
        QCOMPARE(loadImage(samplePath("car.bmp"), progress).error().kind, Error::Kind::Canceled);
    }
};

QTEST_GUILESS_MAIN(DecodeTest)
#include "decode_test.moc"
