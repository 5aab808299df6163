#include <tests/bench/peers.h>

#include <tests/bench/measure.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>

#include <QDir>
#include <QPainter>
#include <QTextStream>

#include <hwy/targets.h>

#include <cmath>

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

/// The first program is ours.
void racePrograms(const QString& title, const QList<Program>& programs, const Folder& folder) {
    printTable(title, {"Program", "Time", "To SpriteMask", "Peak memory", "File"});
    QList<Work> contenders;
    for (const Program& program : programs)
        contenders << [&] { mustRun(program.command, folder.path()); };
    const QList<double> t = race(contenders, 3);
    for (qsizetype i = 0; i < programs.size(); ++i) {
        mustAgree(qtImage(folder / programs[0].output), qtImage(folder / programs[i].output),
                  programs[i].name);
        printRow({programs[i].name, figure(t[i], " ms"), ratio(t[i] / t[0]),
                  figure(peakMegabytes(programs[i].command, folder.path()), " MB"),
                  figure(double(QFileInfo(folder / programs[i].output).size()) / 1024, " KB")});
    }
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

/// The first command is ours.
Duel duel(const QStringList& ours, const QStringList& theirs, const Folder& folder,
          double seconds) {
    const QList<double> t = race(
        {[&] { mustRun(ours, folder.path()); }, [&] { mustRun(theirs, folder.path()); }}, seconds);
    return {.ours = t[0], .theirs = t[1]};
}

/// As an image model or a scanner leaves a picture: no two neighbors alike.
QImage withGrain(QImage image, int levels, QRandomGenerator& random) {
    const auto shaken = [&](int level) {
        return std::clamp(level + random.bounded(-levels, levels + 1), 0, 255);
    };
    for (int y = 0; y < image.height(); ++y)
        for (QRgb& pixel : Rows<QRgb>(image).span(y))
            pixel = qRgb(shaken(qRed(pixel)), shaken(qGreen(pixel)), shaken(qBlue(pixel)));
    return image;
}

QImage enlarged(const QImage& image, QSize size) {
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// 24 soft-edged figures on a green that varies, in a usual size of generated sheets.
QImage makeGrainySheet(QRandomGenerator& random) {
    constexpr int cell = 256;
    constexpr int margin = 28;
    QImage sheet(6 * cell, 4 * cell, QImage::Format_RGB32);
    sheet.fill(qRgb(8, 244, 12));
    QPainter painter(&sheet);
    for (int y = 0; y < sheet.height(); y += cell)
        for (int x = 0; x < sheet.width(); x += cell)
            painter.drawImage(x + margin, y + margin,
                              enlarged(makeFigure({80, 80}, 0.5, random),
                                       {cell - 2 * margin, cell - 2 * margin}));
    painter.end();
    return withGrain(sheet, 4, random);
}

/// The geometric means over a drawn sheet and, if they are at hand, some from image models.
Duel raceAtlases() {
    const Folder folder;
    QRandomGenerator random(benchSeed() + 4);
    QStringList sheets{putFile(folder / "sheet.png", qtEncoded(makeGrainySheet(random), "png"))};
    if (const QString generated = publicPath("wild/generated"); !generated.isEmpty())
        for (const char* name :
             {"frankie-running-right", "hp-dewel", "hp-inko", "pps-strip", "ssh-combat"})
            sheets << generated + '/' + name + ".png";
    Duel means{.ours = 1, .theirs = 1};
    for (const QString& sheet : std::as_const(sheets)) {
        const QString key = QColor(qtImage(sheet).pixel(2, 2)).name();
        const Duel one =
            duel({programPath("spritemask-cli"), "export", sheet, "--key", "auto", "--frames",
                  "auto", "--atlas", "{name}-atlas.png"},
                 {"ffmpeg", "-y", "-i", sheet, "-vf", "colorkey=" + key + ":0.2:0.1", "ffmpeg.png"},
                 folder, 2);
        means.ours *= std::pow(one.ours, 1.0 / double(sheets.size()));
        means.theirs *= std::pow(one.theirs, 1.0 / double(sheets.size()));
    }
    return means;
}

/// Both start from uncompressed pixels and write RGBA. Also gives our file's size over theirs.
std::pair<Duel, double> racePainting() {
    constexpr QSize size(4096, 4096);
    QRandomGenerator random(benchSeed() + 5);
    QImage painting =
        enlarged(makeNoise({96, 96}, random), size).convertToFormat(QImage::Format_RGB32);
    QPainter(&painting).drawImage(0, 0,
                                  enlarged(makeArt(Art::Shaded, size / 4, benchSeed()), size));
    painting = withGrain(painting, 1, random);

    const Folder folder;
    putFile(folder / "in.bmp", qtEncoded(painting, "bmp"));
    const QImage rgba = painting.convertToFormat(QImage::Format_RGBA8888);
    putFile(folder / "in.raw", QByteArrayView(rgba.constBits(), rgba.sizeInBytes()).toByteArray());
    mustRun({"vips", "rawload", "in.raw", "in.v", toText(size.width()), toText(size.height()), "4",
             "--interpretation", "srgb"},
            folder.path());
    const Duel times = duel(
        {programPath("spritemask-cli"), "export", "in.bmp", "--key", "none", "--alpha", "ours.png"},
        {"vips", "pngsave", "in.v", "vips.png", "--compression", "1", "--filter", "paeth"}, folder,
        6);
    mustAgree(qtImage(folder / "ours.png"), qtImage(folder / "vips.png"), "vips");
    return {times, double(QFileInfo(folder / "ours.png").size()) /
                       double(QFileInfo(folder / "vips.png").size())};
}

Duel raceBatch() {
    const Folder folder;
    QRandomGenerator random(benchSeed() + 3);
    QStringList files;
    for (int i = 0; i < 512; ++i)
        files << putFile(
            folder / filled("in/%1.bmp", i),
            qtEncoded(flattened(makeFigure({64, 64}, 0.15 + i / 700.0, random), magenta), "bmp"));
    QDir(folder.path()).mkdir("im");
    const Duel times = duel(
        {programPath("spritemask-cli"), "export", "in", "--key", "magenta", "--alpha",
         "ours/{name}.png"},
        QStringList{"mogrify", "-path", "im", "-format", "png", "-transparent", "#FF00FF"} + files,
        folder, 4);
    mustAgree(qtImage(folder / "ours/300.png"), qtImage(folder / "im/300.png"), "mogrify");
    return times;
}

void raceEverydayWork(const std::function<bool(const char*)>& wants) {
    printTable("Everyday work", {"Work", "Peer", "SpriteMask", "Peer's time", "Ratio"});
    const auto print = [](const QString& work, const QString& peer, Duel times) {
        printRow({work, peer, figure(times.ours, " ms"), figure(times.theirs, " ms"),
                  ratio(times.theirs / times.ours)});
    };
    if (wants("atlas"))
        print("A generated sheet to a keyed, sliced atlas", "ffmpeg's colorkey to PNG",
              raceAtlases());
    if (wants("painting")) {
        const auto [times, size] = racePainting();
        print(filled("4096² of painted art to PNG, in %1 of the peer's bytes",
                     figure(100 * size, "%")),
              "vips pngsave", times);
    }
    if (wants("draw"))
        for (const int side : {32, 64})
            print(filled("2,000 sprites of %1×%1, one draw call each", side), "SDL2 with RLE",
                  raceDrawCalls(side));
    if (wants("batch"))
        print("512 BMPs of 64×64 to PNG", "mogrify", raceBatch());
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
    raceEverydayWork(wants);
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
    if (wants("outside"))
        raceOutsideOnly(sheet);
}
