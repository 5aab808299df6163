#include <tests/bench/measure.h>

#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>

#include <QDirIterator>
#include <QPainter>
#include <QTextStream>

#include <cmath>

using namespace spritemask;
using namespace spritemask::test;

namespace {

constexpr QSize artSize(240, 160);
constexpr std::array keys{magenta, qRgb(0, 255, 0), qRgb(0, 255, 255)};

struct ArtSet {
    QString name;
    std::function<QImage(quint32 seed, QRgb key)> make;
};

/// Pictures from a folder of real PNGs with alpha, laid out in rows.
QImage collage(const QStringList& files, quint32 seed) {
    QRandomGenerator random(seed);
    QImage sheet(artSize, QImage::Format_ARGB32);
    sheet.fill(0U);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int y = 3, tallest = 0; y < artSize.height() - 20; y += std::exchange(tallest, 0) + 3) {
        for (int x = 3; x < artSize.width() - 20;) {
            const QImage piece = qtImage(files[random.bounded(files.size())]);
            painter.drawImage(x, y, piece);
            x += piece.width() + 3;
            tallest = std::max(tallest, piece.height());
        }
    }
    return sheet;
}

/// Both programs' results for one file: ours, and ImageMagick's at every fuzz from 0 to 70%.
struct Results {
    QImage ours;
    QList<QImage> theirs;

    Results(const Folder& folder, const QString& file, QRgb key, const QStringList& options) {
        mustRun(QStringList{programPath("spritemask-cli"), "export", file, "--key", colorName(key),
                            "--alpha", "ours.png"} +
                    options,
                folder.path());
        ours = qtImage(folder / "ours.png");
        QStringList command{"convert", file};
        for (int fuzz = 0; fuzz <= 70; ++fuzz)
            command << "(" << "-clone" << "0" << "-fuzz" << toText(fuzz) + '%' << "-transparent"
                    << colorName(key) << ")";
        mustRun(command + QStringList{"-delete", "0", "-append", "-depth", "8", "bgra:all.raw"},
                folder.path());
        const QByteArray all = bytesOfFile(folder / "all.raw");
        for (qsizetype at = 0; at < all.size(); at += ours.sizeInBytes())
            theirs << QImage(reinterpret_cast<const uchar*>(all.constData()) + at, ours.width(),
                             ours.height(), QImage::Format_ARGB32)
                          .copy();
    }

    template <typename Measure>
    std::pair<double, double> errors(const Measure& measure, const QImage& truth) const {
        double best = std::numeric_limits<double>::max();
        for (const QImage& image : theirs)
            best = std::min<double>(best, measure(image, truth));
        return {measure(ours, truth), best};
    }
};

Results throughJpeg(const Folder& folder, const QImage& art, QRgb key, int quality,
                    const char* sampling) {
    putFile(folder / "flat.bmp", qtEncoded(flattened(art, key), "bmp"));
    mustRun({"convert", "flat.bmp", "-quality", toText(quality), "-sampling-factor", sampling,
             "in.jpg"},
            folder.path());
    return {folder, "in.jpg", key, {}};
}

QString summaryOf(const QList<double>& ratios) {
    if (ratios.isEmpty())
        return "–";
    double logs = 0;
    for (const double each : ratios)
        logs += std::log(each);
    return ratio(std::exp(logs / double(ratios.size()))) + " (" + figure(std::ranges::min(ratios)) +
           ')';
}

/// One picture's wrong mask pixels, against ImageMagick's.
struct JpegScore {
    double timesFewer = 0;
    double extraAtFullChroma = 0;
};

JpegScore scoreOf(const Folder& folder, const QImage& art, QRgb key, int quality) {
    const auto wrong = [&](const char* sampling) {
        return throughJpeg(folder, art, key, quality, sampling).errors(wrongMaskPixels, art);
    };
    const auto [ours, theirs] = wrong("4:2:0");
    const auto [oursAtFull, theirsAtFull] = wrong("4:4:4");
    return {(theirs + 1) / (ours + 1), oursAtFull - theirsAtFull};
}

struct JpegTally {
    QList<double> ratios;
    QList<double> extras;

    void add(JpegScore score) {
        ratios << score.timesFewer;
        extras << score.extraAtFullChroma;
    }

    QString mostExtra() const {
        return extras.isEmpty() ? "–" : QString::asprintf("%+d", int(std::ranges::max(extras)));
    }
};

struct Tally {
    JpegTally hard;
    JpegTally smooth;
    std::array<QList<double>, keys.size()> soft;

    void print(const QString& name) const {
        const QList<double> ratios = hard.ratios + smooth.ratios;
        const auto weak = std::ranges::count_if(ratios, [](double each) { return each < 1.2; });
        printRow({name, summaryOf(hard.ratios), summaryOf(smooth.ratios),
                  toText(weak) + " of " + toText(ratios.size()), hard.mostExtra(),
                  smooth.mostExtra(), summaryOf(soft[0]), summaryOf(soft[1]), summaryOf(soft[2])});
    }
};

void measure(const QImage& art, std::size_t keyIndex, int quality,
             const std::array<Tally*, 2>& tallies) {
    const Folder folder;
    const QRgb key = keys[keyIndex];
    const QImage hard = hardened(art);
    const JpegScore hardScore = scoreOf(folder, hard, key, quality);
    for (Tally* tally : tallies)
        tally->hard.add(hardScore);
    if (difference(art, hard).isEmpty())
        return;
    const JpegScore smoothScore = scoreOf(folder, art, key, quality);
    putFile(folder / "flat.bmp", qtEncoded(flattened(art, key), "bmp"));
    const auto [soft, plain] =
        Results(folder, "flat.bmp", key, {"--edges", "soft"}).errors(meanError, art);
    for (Tally* tally : tallies) {
        tally->smooth.add(smoothScore);
        tally->soft[keyIndex] << plain / soft;
    }
}

} // namespace

// Takes folders of real PNGs with alpha in place of the generated art.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QList<ArtSet> sets;
    for (const QString& folder : QCoreApplication::arguments().mid(1)) {
        QStringList files;
        for (QDirIterator each(folder, {"*.png"}, QDir::Files | QDir::NoSymLinks,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            files << each.next();
        files.sort();
        sets << ArtSet{QDir(folder).dirName(),
                       [files](quint32 seed, QRgb) { return collage(files, seed); }};
    }
    const QStringList names{"Pixel art with outlines", "Shaded shapes", "Thin lines",
                            "Art close to the key"};
    for (int kind = 0; argc == 1 && kind < names.size(); ++kind)
        sets << ArtSet{names[kind], [kind](quint32 seed, QRgb key) {
                           return makeArt(Art(kind), artSize, seed, key);
                       }};

    QTextStream(stdout)
        << "\n## Quality\n\nImageMagick's error at its best fuzz over ours: the geometric mean, and the worst picture.\nFor 4:4:4, the most wrong pixels that ours had beyond its.\n";
    printTable("Against ImageMagick",
               {"Art", "4:2:0, hard", "4:2:0, smooth", "4:2:0, under 1.2×", "4:4:4, hard",
                "4:4:4, smooth", "Soft on magenta", "Soft on green", "Soft on cyan"});
    Tally all;
    quint32 seed = benchSeed();
    for (const ArtSet& set : std::as_const(sets)) {
        Tally tally;
        for (std::size_t key = 0; key < keys.size(); ++key)
            for (const int quality : {75, 77, 79, 81, 83, 85, 87, 89, 90})
                measure(set.make(++seed, keys[key]), key, quality, {&tally, &all});
        tally.print(set.name);
    }
    all.print("All");
}
