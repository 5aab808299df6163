#include <tests/bench/peers.h>

#include <tests/bench/measure.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>

#include <QDir>
#include <QTextStream>

#include <hwy/targets.h>

using namespace spritemask;
using namespace spritemask::test;

namespace {

struct Program {
    QString name;
    QStringList command;
    /// One file that it writes.
    QString output;
};

void raceMasks() {
    printTable("Mask from a key", {"Size", "SpriteMask", "createMaskFromColor",
                                   "memcpy of the picture", "On AVX2", "Qt to AVX2"});
    for (const int side : {256, 4096}) {
        const QImage sheet =
            makeKeyedSheet({side, side}, benchSeed() + 1).convertToFormat(QImage::Format_ARGB32);
        const SourceImage source = SourceImage::fromImage(sheet);
        const Recipe recipe;
        QImage copy = sheet.copy();
        QImage theirs;
        CutOut cutOut;
        const Work ours = [&] { cutOut = buildCutOut(source, recipe); };
        const QList<double> t =
            race({ours, [&] { theirs = sheet.createMaskFromColor(magenta, Qt::MaskOutColor); },
                  [&] {
                      std::memcpy(copy.bits(), sheet.constBits(), std::size_t(copy.sizeInBytes()));
                  }});
        const double avx2 = onAvx2([&] { return race({ours}, 0.3)[0]; });
        theirs.setColorTable({white, black});
        mustAgree(cutOut.maskImage(), theirs, "createMaskFromColor");
        printRow({toText(side) + "²", figure(t[0], " ms"), ratio(t[1] / t[0]), ratio(t[2] / t[0]),
                  figure(avx2, " ms"), ratio(t[1] / avx2)});
    }
}

/// The first program is ours. Returns the milliseconds of each.
QList<double> racePrograms(const QString& title, const QList<Program>& programs,
                           const Folder& folder) {
    printTable(title, {"Program", "Time", "To SpriteMask", "Peak memory", "File"});
    QList<Work> contenders;
    for (const Program& program : programs)
        contenders << [&] { mustRun(program.command, folder.path()); };
    QList<double> t = race(contenders, 3);
    for (qsizetype i = 0; i < programs.size(); ++i) {
        mustAgree(qtImage(folder / programs[0].output), qtImage(folder / programs[i].output),
                  programs[i].name);
        printRow({programs[i].name, figure(t[i], " ms"), ratio(t[i] / t[0]),
                  figure(peakMegabytes(programs[i].command, folder.path()), " MB"),
                  figure(double(QFileInfo(folder / programs[i].output).size()) / 1024, " KB")});
    }
    return t;
}

void raceLargeFile(const QString& title, const QImage& sheet) {
    const Folder folder;
    putFile(folder / "in.bmp", qtEncoded(sheet, "bmp"));
    racePrograms(
        "4096² BMP to PNG with alpha: " + title,
        {{"SpriteMask",
          {programPath("spritemask-cli"), "export", "in.bmp", "--key", "magenta", "--alpha",
           "ours.png"},
          "ours.png"},
         {"ffmpeg",
          {"ffmpeg", "-y", "-i", "in.bmp", "-vf", "colorkey=0xFF00FF:0.01", "ffmpeg.png"},
          "ffmpeg.png"},
         {"GraphicsMagick",
          {"gm", "convert", "in.bmp", "-transparent", "#FF00FF", "gm.png"},
          "gm.png"},
         {"ImageMagick", {"convert", "in.bmp", "-transparent", "#FF00FF", "im.png"}, "im.png"}},
        folder);
}

void raceBatch() {
    const Folder folder;
    QRandomGenerator random(benchSeed() + 3);
    QStringList files;
    for (int i = 0; i < 512; ++i)
        files << putFile(
            folder / filled("in/%1.bmp", i),
            qtEncoded(flattened(makeFigure({64, 64}, 0.15 + i / 700.0, random), magenta), "bmp"));
    for (const char* name : {"im", "gm"})
        QDir(folder.path()).mkdir(name);
    racePrograms(
        "512 BMPs of 64² to PNG in one call",
        {{"SpriteMask",
          {programPath("spritemask-cli"), "export", "in", "--key", "magenta", "--alpha",
           "ours/{name}.png"},
          "ours/300.png"},
         {"ImageMagick's mogrify",
          QStringList{"mogrify", "-path", "im", "-format", "png", "-transparent", "#FF00FF"} +
              files,
          "im/300.png"}},
        folder);
}

void raceOutsideOnly(const QImage& sheet) {
    const SourceImage source = SourceImage::fromImage(sheet);
    CutOut cutOut;
    QImage theirs;
    const QList<double> t = race({[&] { cutOut = buildCutOut(source, {.outsideOnly = true}); },
                                  [&] { theirs = sheet.createHeuristicMask(); }});
    theirs.setColorTable({white, black});
    mustAgree(cutOut.maskImage(), theirs, "createHeuristicMask");
    printTable("Outside only, 4096², in the library", {"SpriteMask", "createHeuristicMask"});
    printRow({figure(t[0], " ms"), ratio(t[1] / t[0])});

    const Folder folder;
    putFile(folder / "in.bmp", qtEncoded(sheet, "bmp"));
    racePrograms("Outside only, 4096² BMP to a 1-bit mask",
                 {{"SpriteMask",
                   {programPath("spritemask-cli"), "export", "in.bmp", "--outside-only", "--mask",
                    "ours.pbm"},
                   "ours.pbm"},
                  {"ImageMagick's flood fill",
                   {"convert", "in.bmp", "-alpha", "set", "-fill", "none", "-draw",
                    "matte 0,0 floodfill", "-alpha", "extract", "-negate", "im.pbm"},
                   "im.pbm"}},
                 folder);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto wants = [](const char* part) {
        return QCoreApplication::arguments().size() == 1 ||
               QCoreApplication::arguments().contains(part);
    };
    QTextStream(stdout)
        << "\n## Against peers\n\nA ratio is the peer's time over ours. The best instruction set here is "
        << hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()) << ".\n";
    if (wants("mask"))
        raceMasks();
    if (wants("scene"))
        raceScenes();
    const QImage sheet = makeKeyedSheet({4096, 4096}, benchSeed() + 2);
    if (wants("png")) {
        raceLargeFile("grainy, shaded art", sheet);
        raceLargeFile("smooth art",
                      flattened(hardened(makeArt(Art::Shaded, {1024, 1024}, benchSeed())
                                             .scaled(4096, 4096, Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation)
                                             .convertToFormat(QImage::Format_ARGB32)),
                                magenta));
        QImage flat = sheet;
        for (int y = 0; y < flat.height(); ++y)
            for (QRgb& pixel : Rows<QRgb>(flat).span(y))
                pixel = pixel == magenta ? pixel : pixel & 0xffc0c0c0;
        raceLargeFile("pixel art in 64 colors", flat);
    }
    if (wants("batch"))
        raceBatch();
    if (wants("outside"))
        raceOutsideOnly(sheet);
}
