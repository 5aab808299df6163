#include <spritemask/sheet/slicing.h>

#include <spritemask/base/fail.h>
#include <spritemask/image/match.h>
#include <spritemask/image/pixels.h>
#include <spritemask/sheet/find_grid.h>
#include <spritemask/sheet/islands.h>

namespace spritemask {
namespace {

void checkCount(qint64 count) {
    if (count > maxFrames)
        fail(Text::tr("that makes %1 frames; the limit is %2"), count, maxFrames);
}

QList<QRect> gridCells(QSize sheet, const Slicing& grid) {
    const QSize pitch = grid.cell + QSize(grid.spacing.x, grid.spacing.y);
    const int columns =
        grid.cell.isEmpty() ? 0 : (sheet.width() - grid.margin.x + grid.spacing.x) / pitch.width();
    const int rows = grid.cell.isEmpty()
                         ? 0
                         : (sheet.height() - grid.margin.y + grid.spacing.y) / pitch.height();
    if (columns <= 0 || rows <= 0)
        fail(Text::tr("no frame of %1 fits the %2 picture"), grid.cell, sheet);
    checkCount(qint64(columns) * rows);
    QList<QRect> cells;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            cells << QRect(QPoint(grid.margin.x + column * pitch.width(),
                                  grid.margin.y + row * pitch.height()),
                           grid.cell);
    return cells;
}

Mask artOf(const CutOut& sheet, const QList<QRgb>& backgrounds) {
    // Next to a gray or white key, such colors are as likely to be art.
    constexpr int noise = 24;
    std::vector<ColorRange> ranges;
    for (const QRgb color : backgrounds)
        ranges.push_back(ColorRange::around(
            color, colorDistance(color, qRgb(qGray(color), qGray(color), qGray(color))) > 64
                       ? noise
                       : noise / 4));
    const Mask art = sheet.visible & pixelsOutside(sheet.pixels, ranges);
    return art.count() > 0 ? art : sheet.visible;
}

} // namespace

Result<QList<Frame>> slice(const CutOut& sheet, const Slicing& slicing,
                           const QList<QRgb>& backgrounds, const Progress& progress) {
    return attempt([&] {
        QList<QRect> rects;
        switch (slicing.method) {
        case Slicing::Method::Grid: rects = gridCells(sheet.size(), slicing); break;
        case Slicing::Method::Auto:
            rects = findGrid(artOf(sheet, backgrounds), sheet.pixels, progress);
            break;
        case Slicing::Method::Islands:
            rects = findIslands(artOf(sheet, backgrounds), sheet, progress);
            break;
        case Slicing::Method::File: rects = {sheet.rect()}; break;
        }
        if (rects.isEmpty())
            fail(Text::tr("the picture is all transparent, so it has no frames"));
        checkCount(rects.size());
        QList<Frame> frames;
        for (const QRect& rect : rects)
            frames << Frame{rect};
        return frames;
    });
}

Result<Layout> findLayout(const CutOut& sheet, const Slicing& slicing,
                          const QList<QRgb>& backgrounds, const Progress& progress) {
    return attempt([&] { return Layout{*slice(sheet, slicing, backgrounds, progress)}; });
}

} // namespace spritemask
