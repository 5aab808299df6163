#pragma once

#include <spritemask/image/cut_out.h>

#include <QListWidget>

#include <functional>

namespace spritemask::ui {

/// An area around a frame's pivot, as large as fits a square of this side, on a checkerboard.
QPixmap thumbnailOf(const FinishedFrame& frame, const QRect& area, int side, double deviceRatio);

/// Draws its thumbnail when that is first looked at, as there may be thousands of rows.
class ThumbnailItem : public QListWidgetItem {
public:
    using QListWidgetItem::QListWidgetItem;

    void setThumbnail(const std::function<QPixmap()>& draw);
    QVariant data(int role) const override;

private:
    mutable std::function<QPixmap()> m_draw;
    mutable QIcon m_thumbnail;
};

} // namespace spritemask::ui
