#include <tests/support/art.h>

#include <spritemask/base/text.h>
#include <spritemask/image/cut_out.h>
#include <spritemask/image/pixels.h>

#include <QPainter>

namespace spritemask::test {
namespace {

enum class Style { Figures, Jumping, Touching, Pieces, Tiles, Count };

/// `pose` is shared by a sheet's frames, which vary it a little as an animation does.
QImage makeFrame(Style style, QSize cell, quint32 pose, QRandomGenerator& random) {
    QRandomGenerator shared(pose);
    if (style == Style::Figures)
        return makeFigure(cell, 0.4 + random.bounded(0.4), random);
    QImage frame(cell, QImage::Format_ARGB32);
    frame.fill(0U);
    QPainter painter(&frame);
    painter.setPen(Qt::NoPen);
    const int hue = random.bounded(240);
    painter.setBrush(QColor::fromHsv(hue, 200, random.bounded(90, 250)));
    const int w = cell.width();
    const int h = cell.height();
    const int sway = random.bounded(2);
    if (style == Style::Tiles) {
        painter.drawRect(frame.rect());
        painter.setBrush(Qt::black);
        painter.drawEllipse(w / 3 + sway, h / 3, w / 4, h / 4);
    } else if (style == Style::Touching) {
        painter.drawEllipse(frame.rect());
    } else if (style == Style::Jumping) {
        const QSize body = cell * (0.5 + shared.bounded(0.3));
        const int left = random.bounded(w - body.width());
        painter.drawEllipse(left, random.bounded(h - body.height()), body.width(), body.height());
    } else {
        painter.drawEllipse(w / 4, 1, w / 3, h / 4);
        painter.drawRect(1 + sway, h / 4 + 3, w / 2, h - h / 4 - 4);
        painter.drawRect(w / 2 + 4, h / 3 + sway, std::max(1, w / 6), h / 3);
    }
    return frame;
}

} // namespace

Sheet makeSheet(quint32 seed) {
    QRandomGenerator random(seed);
    const auto style = Style(random.bounded(int(Style::Count)));
    const int width = random.bounded(12, 65);
    const QSize cell(width, random.bounded(2) == 0
                                ? width
                                : std::clamp(random.bounded(12, 65), std::max(12, width * 2 / 3),
                                             width * 3 / 2));
    const int columns = random.bounded(3, 11);
    const int rows = random.bounded(1, 6);
    const int count =
        columns * rows - (rows > 1 && random.bounded(3) == 0 ? random.bounded(columns) : 0);
    const bool hasLines = style != Style::Tiles && random.bounded(6) == 0;
    const bool hasSpecks = random.bounded(6) == 0;
    const int spacing = hasLines ? random.bounded(1, 3) : random.bounded(2) * random.bounded(6);
    const int margin = random.bounded(2) * (hasLines ? spacing : random.bounded(9));

    const QSize pitch = cell + QSize(spacing, spacing);
    Sheet sheet{QImage(2 * margin + columns * pitch.width() - spacing,
                       2 * margin + rows * pitch.height() - spacing, QImage::Format_RGB32),
                {},
                {},
                filled("seed %1: style %2, %3 of %4 cells of %5, margin %6, spacing %7%8%9", seed,
                       int(style), count, QSize(columns, rows), cell, margin, spacing,
                       QString(hasLines ? ", lines" : ""), QString(hasSpecks ? ", specks" : ""))};
    sheet.keyed.fill(hasLines ? qRgb(0, 90, 90) : magenta);
    QPainter painter(&sheet.keyed);
    for (int i = 0; i < columns * rows; ++i) {
        const QRect place(
            QPoint(margin + i % columns * pitch.width(), margin + i / columns * pitch.height()),
            cell);
        painter.fillRect(place, QColor(magenta));
        if (i >= count)
            continue;
        const QImage frame = makeFrame(style, cell, seed, random);
        painter.drawImage(place.topLeft(), frame);
        sheet.cells << place;
        sheet.art << CutOut::unkeyed(SourceImage::fromImage(frame))
                         .visible.bounds(frame.rect())
                         .translated(place.topLeft());
    }
    painter.end();
    for (int i = 0; hasSpecks && i < areaOf(sheet.keyed.size()) / 150; ++i) {
        const int x = random.bounded(sheet.keyed.width());
        const int y = random.bounded(sheet.keyed.height());
        if (sheet.keyed.pixel(x, y) == magenta)
            sheet.keyed.setPixel(x, y, i % 8 == 0 ? qRgb(90, 60, 90) : qRgb(250, i % 12, 245));
    }
    return sheet;
}

} // namespace spritemask::test
