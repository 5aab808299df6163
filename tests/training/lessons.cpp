// Writes an endless stream of lessons for train.py: what an edge network sees, and the truth.
#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/support/jpeg.h>
#include <tests/training/lesson_art.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/edges/edge_view.h>

#include <QCoreApplication>

#include <cstdio>

using namespace spritemask;
using namespace spritemask::test;
using namespace Qt::StringLiterals;

namespace {

/// All in the networks' fixed point. train.py reads this layout.
struct CellLesson {
    std::array<qint16, EdgeView::featureCount> features;
    std::array<qint16, EdgeView::cellPixels> alpha;
    std::array<qint16, EdgeView::cellPixels> leastAlpha;
    std::array<std::array<qint16, EdgeView::cellPixels>, 3> colorOffset;
    qint16 isInDoubt;
    qint16 isHardEdged;
};

/// What one network is taught.
struct Course {
    QLatin1StringView name;
    int hardEdgedPercent = 0;
    bool isNoisy = true;
    bool hasFullChroma = false;
};

// The smooth networks see hard edges too: they tell the two apart, and take sheets that have both.
constexpr std::array courses{
    Course{.name = "smooth"_L1, .hardEdgedPercent = 12},
    Course{.name = "smooth_full_chroma"_L1, .hardEdgedPercent = 25, .hasFullChroma = true},
    Course{.name = "hard"_L1, .hardEdgedPercent = 100},
    Course{.name = "hard_full_chroma"_L1, .hardEdgedPercent = 100, .hasFullChroma = true},
    Course{.name = "lossless"_L1, .hardEdgedPercent = 20, .isNoisy = false}};

QRgb anyKey(QRandomGenerator& random) {
    const auto oneOf = [&](std::initializer_list<QRgb> colors) {
        return opaque(colors.begin()[random.bounded(int(colors.size()))]);
    };
    if (happens(62, random))
        return oneOf({0xff00ff, 0xff00ff, 0xff00ff, 0x00ff00, 0x00ff00, 0x00ffff, 0x00ffff});
    if (happens(60, random))
        return oneOf({0xff0000, 0x0000ff, 0xffff00, 0x008080, 0xffffff, 0xffffff, 0, 0xc0c0c0});
    return opaque(random.generate());
}

SourceImage compressed(const QImage& flat, bool hasFullChroma, QRandomGenerator& random) {
    const int quality = happens(75, random) ? random.bounded(70, 94) : random.bounded(35, 101);
    if (hasFullChroma)
        return *decodeImage(jpegOf(flat, quality, {1, 1}));
    // Saved again without loss, a file keeps its noise but not its samples.
    const bool isResaved = happens(10, random);
    const QSize cell = isResaved && happens(25, random) ? QSize(1, 1)
                       : happens(91, random)            ? QSize(2, 2)
                       : happens(60, random)            ? QSize(2, 1)
                       : happens(60, random)            ? QSize(1, 2)
                                                        : QSize(4, 1);
    SourceImage source =
        *decodeImage(happens(5, random) ? qtEncoded(flat, "webp", std::min(quality, 95))
                                        : jpegOf(flat, quality, cell));
    if (isResaved)
        source.lossy.reset();
    return source;
}

std::vector<CellLesson> makeLesson(const LessonArt& library, const Course& course,
                                   QRandomGenerator& random) {
    const bool isNoisy = course.isNoisy;
    const QRgb key = anyKey(random);
    const QImage art = library.make(key, happens(course.hardEdgedPercent, random), random);
    const bool isHardEdged = pixelsIn(art, {0x10000000, 0xefffffff}).count() < 10;
    const QImage flat = flattened(art, key);
    // Art in the key's own color is background, here as with exact edges.
    const Mask background = pixelsIn(flat, ColorRange::around(key, isNoisy ? 6 : 0));
    const SourceImage source =
        isNoisy ? compressed(flat, course.hasFullChroma, random) : SourceImage{flat};
    const QImage guesses = isNoisy ? QImage() : guessAlphas(flat, background, ~background, key);
    const EdgeView view(source, key, guesses);
    const Mask doubts = isNoisy ? view.surveyNoisy().doubts : view.doubtsAround(background);

    std::vector<CellLesson> cells(std::size_t(areaOf(view.cells())));
    const auto fixed = [](float value) { return qint16(qRound(value * EdgeView::unit)); };
    for (int y = 0; y < doubts.height(); ++y) {
        doubts.forEachPixel(y, [&](int x) {
            CellLesson& cell = cells[y * doubts.width() + x];
            view.describe({x, y}, cell.features);
            cell.isInDoubt = fixed(1);
            cell.isHardEdged = fixed(isHardEdged ? 1 : 0);
            for (int i = 0; i < EdgeView::cellPixels; ++i) {
                const QPoint pixel = view.pixelOf({x, y}, i);
                if (background.contains(pixel))
                    continue;
                cell.alpha[i] = fixed(float(qAlpha(art.pixel(pixel))) / 255);
                cell.leastAlpha[i] = fixed(view.leastAlpha(pixel));
                const EdgeView::Offset offset = view.offsetTo(pixel, art.pixel(pixel));
                for (std::size_t axis = 0; axis < offset.size(); ++axis)
                    cell.colorOffset[axis][i] = fixed(offset[axis]);
            }
        });
    }
    return cells;
}

} // namespace

// edge-lessons NETWORK SEED FOLDER...
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto course = std::ranges::find_if(
        courses, [&](const Course& each) { return each.name == arguments.value(1); });
    if (course == courses.end())
        qFatal("There is no network called %s", qPrintable(arguments.value(1)));
    QRandomGenerator random(arguments.value(2).toUInt());
    const LessonArt library(arguments.mid(3));
    while (true) {
        const std::vector<CellLesson> cells = makeLesson(library, *course, random);
        if (std::fwrite(cells.data(), sizeof(CellLesson), cells.size(), stdout) < cells.size())
            return 0;
    }
}
