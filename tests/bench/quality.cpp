// Art with known alpha is put on a background, and keyed by SpriteMask with no settings and by a
// peer with the settings that suit that picture best. A figure is the peer's error over ours.
#include <tests/bench/best_settings.h>
#include <tests/bench/measure.h>
#include <tests/support/effects.h>
#include <tests/support/jpeg.h>

#include <spritemask/image/color.h>

#include <QDirIterator>
#include <QPainter>
#include <QTextStream>

#include <cmath>

using namespace spritemask;
using namespace spritemask::test;

namespace {

constexpr QSize spriteSheetSize(240, 160);
constexpr QSize paintingSize(1024, 1024);
constexpr QSize halvedChroma(2, 2);
constexpr QSize fullChroma(1, 1);

class Ratios {
public:
    void add(double ratio) { m_values << ratio; }
    void add(const Ratios& others) { m_values << others.m_values; }

    QString mean() const {
        double logs = 0;
        for (const double each : m_values)
            logs += std::log(each);
        return m_values.isEmpty() ? "–" : ratio(std::exp(logs / double(m_values.size())));
    }
    QString worst() const { return m_values.isEmpty() ? "–" : ratio(std::ranges::min(m_values)); }

private:
    QList<double> m_values;
};

/// Prints a row of means for each kind of art, and two for all of them.
class Table {
public:
    Table(const QString& title, const QStringList& columns) : m_all(columns.size()) {
        printTable(title, QStringList{"Art"} + columns);
    }

    void add(const QString& name, const QList<Ratios>& row) {
        print(name, row, &Ratios::mean);
        for (qsizetype column = 0; column < row.size(); ++column)
            m_all[column].add(row[column]);
    }
    void finish() const {
        print("All", m_all, &Ratios::mean);
        print("The worst picture", m_all, &Ratios::worst);
    }

private:
    static void print(const QString& name, const QList<Ratios>& row,
                      QString (Ratios::*summary)() const) {
        QStringList cells{name};
        for (const Ratios& ratios : row)
            cells << (ratios.*summary)();
        printRow(cells);
    }

    QList<Ratios> m_all;
};

/// One file, and each program's result for it.
class Trial {
public:
    Trial(const QByteArray& file, const QString& extension)
        : m_name("in." + extension), m_pixels(qtImageFrom(file)) {
        putFile(m_folder.filePath(m_name), file);
    }

    const QImage& pixels() const { return m_pixels; }

    QImage bySpriteMask(const QStringList& options) const {
        return resultOf(
            QStringList{programPath("spritemask-cli"), "export", m_name, "--alpha", "out.png"} +
            options);
    }
    QImage byImageMagick(QRgb key, int fuzz) const {
        return resultOf({"convert", m_name, "-fuzz", toText(fuzz) + '%', "-transparent",
                         colorName(key), "png32:out.png"});
    }
    /// It gets the pixels that its settings were chosen from, since its JPEG decoder rounds apart.
    QImage byFfmpeg(QRgb key, const ColorKeySettings& settings) const {
        putFile(m_folder.filePath("pixels.bmp"), qtEncoded(m_pixels, "bmp"));
        const QString filter = QString("colorkey=%1:%2:%3")
                                   .arg(colorName(key))
                                   .arg(settings.similarity)
                                   .arg(settings.blend);
        return resultOf({"ffmpeg", "-v", "error", "-i", "pixels.bmp", "-vf", filter, "out.png"});
    }

private:
    QImage resultOf(const QStringList& command) const {
        QFile::remove(m_folder.filePath("out.png"));
        mustRun(command, m_folder.path());
        return qtImage(m_folder.filePath("out.png"));
    }

    QTemporaryDir m_folder;
    QString m_name;
    QImage m_pixels;
};

/// The middle color of the background, which is the best key for a peer.
QRgb typicalBehind(const QImage& flat, const QImage& truth) {
    std::vector<QRgb> behind;
    for (int y = 0; y < flat.height(); y += 4)
        for (int x = 0; x < flat.width(); x += 4)
            if (isClear(truth.pixel(x, y)))
                behind.push_back(flat.pixel(x, y));
    const auto middle = [&](int (*channel)(QRgb)) {
        std::ranges::nth_element(behind, behind.begin() + std::ssize(behind) / 2, {}, channel);
        return channel(behind[behind.size() / 2]);
    };
    return qRgb(middle(qRed), middle(qGreen), middle(qBlue));
}

void measurePaintings() {
    struct Setting {
        QString name;
        Backdrop backdrop;
        bool isJpeg = false;
    };
    const std::array settings{
        Setting{"Magenta, PNG", {.color = qRgb(250, 4, 248), .grain = 4, .shading = 8}},
        Setting{"Green, PNG", {.color = qRgb(10, 245, 14), .grain = 10, .shading = 24}},
        Setting{"Red, JPEG", {.color = qRgb(226, 14, 10), .grain = 6, .shading = 16}, true}};
    const QStringList kinds{"Figures", "In the key's hue", "Glows", "Sparks", "Smoke",
                            "Glass",   "Shadows"};
    QStringList columns;
    for (const Setting& setting : settings)
        columns << setting.name;
    Table table("Grainy, shaded backgrounds: times less error than ffmpeg",
                columns + QStringList{"All"});
    quint32 seed = benchSeed();
    for (int kind = 0; kind < kinds.size(); ++kind) {
        QList<Ratios> row(columns.size() + 1);
        for (qsizetype column = 0; column < columns.size(); ++column) {
            const auto& [name, backdrop, isJpeg] = settings[column];
            const QImage art = makeEffectArt(Effect(kind), paintingSize, ++seed, backdrop.color);
            const QImage flat = paintedOver(art, backdrop, seed);
            const Trial trial = isJpeg ? Trial(jpegOf(flat, 90, halvedChroma), "jpg")
                                       : Trial(qtEncoded(flat, "png", 90), "png");
            const QRgb key = typicalBehind(trial.pixels(), art);
            const QImage theirs = trial.byFfmpeg(key, bestColorKey(trial.pixels(), key, art));
            row[column].add(meanError(theirs, art) /
                            meanError(trial.bySpriteMask({"--key", "auto"}), art));
            row.last().add(row[column]);
        }
        table.add(kinds[kind], row);
    }
    table.finish();
}

double timesFewerWrong(const QImage& art, QRgb key, int quality, QSize chromaCell) {
    const Trial trial(jpegOf(flattened(art, key), quality, chromaCell), "jpg");
    const QImage theirs = trial.byImageMagick(key, bestFuzzForMask(trial.pixels(), key, art));
    const QImage ours = trial.bySpriteMask({"--key", colorName(key), "--edges", "clean"});
    return (wrongMaskPixels(theirs, art) + 1.0) / (wrongMaskPixels(ours, art) + 1.0);
}

double timesLessError(const QImage& art, QRgb key) {
    const Trial trial(qtEncoded(flattened(art, key), "bmp"), "bmp");
    const QImage theirs = trial.byImageMagick(key, bestFuzzForError(trial.pixels(), key, art));
    const QImage ours = trial.bySpriteMask({"--key", colorName(key), "--edges", "soft"});
    return meanError(theirs, art) / meanError(ours, art);
}

struct ArtSet {
    QString name;
    std::function<QImage(quint32 seed, QRgb key)> make;
};

void measureSprites(const QList<ArtSet>& sets) {
    enum Column { HardJpeg, SmoothJpeg, HardFullChroma, SmoothFullChroma, Lossless };
    const QStringList columns{"Hard, JPEG", "Smooth, JPEG", "Hard, JPEG 4:4:4",
                              "Smooth, JPEG 4:4:4", "Smooth, lossless"};
    Table table("Flat keys: times better than ImageMagick", columns);
    quint32 seed = benchSeed();
    for (const ArtSet& set : sets) {
        QList<Ratios> row(columns.size());
        for (const QRgb key : {magenta, qRgb(0, 255, 0), qRgb(0, 255, 255)}) {
            for (const int quality : {75, 83, 90}) {
                const QImage art = set.make(++seed, key);
                const QImage hard = hardened(art);
                row[HardJpeg].add(timesFewerWrong(hard, key, quality, halvedChroma));
                row[HardFullChroma].add(timesFewerWrong(hard, key, quality, fullChroma));
                if (difference(art, hard).isEmpty())
                    continue;
                row[SmoothJpeg].add(timesFewerWrong(art, key, quality, halvedChroma));
                row[SmoothFullChroma].add(timesFewerWrong(art, key, quality, fullChroma));
                row[Lossless].add(timesLessError(art, key));
            }
        }
        table.add(set.name, row);
    }
    table.finish();
}

/// Pictures from a folder of real PNGs with alpha, laid out in rows.
QImage collage(const QStringList& files, quint32 seed) {
    QRandomGenerator random(seed);
    QImage sheet(spriteSheetSize, QImage::Format_ARGB32);
    sheet.fill(0U);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int y = 3, tallest = 0; y < sheet.height() - 20; y += std::exchange(tallest, 0) + 3) {
        for (int x = 3; x < sheet.width() - 20;) {
            const QImage piece = qtImage(files[random.bounded(files.size())]);
            painter.drawImage(x, y, piece);
            x += piece.width() + 3;
            tallest = std::max(tallest, piece.height());
        }
    }
    return sheet;
}

ArtSet artIn(const QString& folder) {
    QStringList files;
    for (QDirIterator each(folder, {"*.png"}, QDir::Files | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        files << each.next();
    files.sort();
    return {QDir(folder).dirName(), [files](quint32 seed, QRgb) { return collage(files, seed); }};
}

ArtSet drawn(const QString& name, Art kind) {
    return {name,
            [kind](quint32 seed, QRgb key) { return makeArt(kind, spriteSheetSize, seed, key); }};
}

} // namespace

// Takes folders of real PNGs with alpha in place of the drawn art.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QTextStream(stdout) << "\n## Quality\n";
    QList<ArtSet> sets;
    for (const QString& folder : QCoreApplication::arguments().mid(1))
        sets << artIn(folder);
    if (sets.isEmpty()) {
        measurePaintings();
        sets = {drawn("Pixel art with outlines", Art::Outlined),
                drawn("Shaded shapes", Art::Shaded), drawn("Thin lines", Art::Lines),
                drawn("Art close to the key", Art::NearKey)};
    }
    measureSprites(sets);
}
