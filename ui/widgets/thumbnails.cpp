#include <ui/widgets/thumbnails.h>

#include <spritemask/image/pixels.h>
#include <spritemask/render/view.h>

namespace spritemask::ui {

QPixmap thumbnailOf(const FinishedFrame& frame, const QRect& area, int side, double deviceRatio) {
    const int pixels = int(side * deviceRatio);
    const int longest = std::max({1, area.width(), area.height()});
    // Small art is enlarged by whole pixels. Large art is sampled at twice the size and smoothed.
    const int scale = std::max(1, pixels / longest);
    const int room = longest <= pixels ? pixels / scale : longest;
    const QRect square(area.x() - (room - area.width()) / 2, area.y() - (room - area.height()) / 2,
                       room, room);
    QImage samples = renderFrame(frame, square, std::max(1, room / (2 * pixels)));
    if (samples.width() > pixels)
        samples = samples.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                      .convertToFormat(QImage::Format_ARGB32);
    QPixmap pixmap =
        QPixmap::fromImage(enlarge(samples, {.scale = scale, .checkerSize = int(6 * deviceRatio)}));
    pixmap.setDevicePixelRatio(deviceRatio);
    return pixmap;
}

void ThumbnailItem::setThumbnail(const std::function<QPixmap()>& draw) {
    m_draw = draw;
    listWidget()->viewport()->update();
}

QVariant ThumbnailItem::data(int role) const {
    if (role != Qt::DecorationRole)
        return QListWidgetItem::data(role);
    if (m_draw) {
        const QPixmap pixmap = std::exchange(m_draw, {})();
        m_thumbnail = QIcon(pixmap);
        m_thumbnail.addPixmap(pixmap, QIcon::Selected);
    }
    return m_thumbnail;
}

} // namespace spritemask::ui
