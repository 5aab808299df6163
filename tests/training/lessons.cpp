// Writes an endless stream of lessons for train.py: what an edge network sees, and the truth.
#include <tests/support/art.h>
#include <tests/support/check.h>
#include <tests/training/lesson_art.h>

#include <spritemask/codec/decode.h>
#include <spritemask/image/match.h>
#include <spritemask/key/edge_view.h>

#include <QCoreApplication>

#include <cstdio>

#include <jpeglib.h>

using namespace spritemask;
using namespace spritemask::test;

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

QByteArray jpegOf(const QImage& image, int quality, QSize cell) {
    jpeg_compress_struct info{};
    jpeg_error_mgr errors{};
    info.err = jpeg_std_error(&errors);
    jpeg_create_compress(&info);
    uchar* bytes = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&info, &bytes, &size);
    info.image_width = image.width();
    info.image_height = image.height();
    info.input_components = 4;
    info.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, quality, TRUE);
    info.comp_info[0].h_samp_factor = cell.width();
    info.comp_info[0].v_samp_factor = cell.height();
    jpeg_start_compress(&info, TRUE);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = const_cast<uchar*>(image.constScanLine(y));
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    const std::unique_ptr<uchar, decltype(&std::free)> owner(bytes, std::free);
    return {reinterpret_cast<const char*>(bytes), qsizetype(size)};
}

SourceImage compressed(const QImage& flat, QRandomGenerator& random) {
    const int quality = happens(75, random) ? random.bounded(70, 94) : random.bounded(35, 101);
    const QSize cell = happens(72, random)   ? QSize(2, 2)
                       : happens(80, random) ? QSize(1, 1)
                       : happens(70, random) ? QSize(2, 1)
                                             : QSize(1, 2);
    SourceImage source =
        *decodeImage(happens(5, random) ? qtEncoded(flat, "webp", std::min(quality, 95))
                                        : jpegOf(flat, quality, cell));
    // Saved again without loss, a file keeps its noise but not its samples.
    if (happens(10, random))
        source.lossy.reset();
    return source;
}

std::vector<CellLesson> makeLesson(const LessonArt& library, bool isNoisy,
                                   QRandomGenerator& random) {
    const QRgb key = anyKey(random);
    const QImage art = library.make(key, happens(isNoisy ? 42 : 20, random), random);
    const bool isHardEdged = pixelsIn(art, {0x10000000, 0xefffffff}).count() < 10;
    const QImage flat = flattened(art, key);
    // Art in the key's own color is background, here as with exact edges.
    const Mask background = pixelsIn(flat, ColorRange::around(key, isNoisy ? 6 : 0));
    const SourceImage source = isNoisy ? compressed(flat, random) : SourceImage{flat};
    const QImage guesses = isNoisy ? QImage() : guessAlphas(flat, background, ~background, key);
    EdgeView view(source, key, guesses);
    if (happens(70, random))
        view.assume(isHardEdged ? EdgeView::Style::Hard : EdgeView::Style::Smooth);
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

// edge-lessons noisy|lossless SEED FOLDER...
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const bool isNoisy = arguments.value(1) == "noisy";
    QRandomGenerator random(arguments.value(2).toUInt());
    const LessonArt library(arguments.mid(3));
    while (true) {
        const std::vector<CellLesson> cells = makeLesson(library, isNoisy, random);
        if (std::fwrite(cells.data(), sizeof(CellLesson), cells.size(), stdout) < cells.size())
            return 0;
    }
}
