#include <ui/tools/loupe.h>

#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>
#include <spritemask/render/view.h>

namespace spritemask::ui {
namespace {

constexpr int radius = 4;
constexpr int cell = 11;
constexpr int side = (2 * radius + 1) * cell;
constexpr int border = 4;
constexpr int captionHeight = 20;
constexpr int distance = 18;
constexpr QSize loupeSize(side + 2 * border, side + 2 * border + captionHeight);

} // namespace

QRect loupeReach(QPoint anchor) {
    const QPoint reach(loupeSize.width() + distance + 2, loupeSize.height() + distance + 2);
    return {anchor - reach, anchor + reach};
}

void paintLoupe(QPainter& painter, QPoint anchor, const QImage& image, QPoint pixel) {
    const QRect room = painter.window();
    QRect loupe(anchor + QPoint(distance, distance), loupeSize);
    if (loupe.right() > room.right())
        loupe.moveRight(anchor.x() - distance);
    if (loupe.bottom() > room.bottom())
        loupe.moveTop(std::max(room.top(), anchor.y() - distance - loupe.height()));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 110));
    painter.setBrush(QColor(24, 26, 32));
    painter.drawRoundedRect(QRectF(loupe).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setRenderHint(QPainter::Antialiasing, false);

    const QRect glass(loupe.topLeft() + QPoint(border, border), QSize(side, side));
    const QImage around =
        image.copy(pixel.x() - radius, pixel.y() - radius, 2 * radius + 1, 2 * radius + 1);
    painter.drawImage(glass, enlarge(around, {.scale = cell, .hasGrid = true}));
    const QRect middle(glass.topLeft() + QPoint(radius * cell, radius * cell), QSize(cell, cell));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(Qt::black);
    painter.drawRect(middle.adjusted(-1, -1, 1, 1));
    painter.setPen(Qt::white);
    painter.drawRect(middle);

    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    const QRgb color = image.pixel(pixel);
    painter.drawText(QRect(glass.left(), glass.bottom() + 2, side, captionHeight), Qt::AlignCenter,
                     isClear(color) ? Text::tr("transparent") : colorName(color));
    painter.restore();
}

} // namespace spritemask::ui
