#include <ui/widgets/icons.h>

#include <ui/widgets/svg.h>

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace spritemask::ui {
namespace {

/// Draws on demand, so icons are sharp at every scale and follow a change of palette.
class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRectF&, QIcon::Mode)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_draw(*painter, rect, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Draw m_draw;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new DrawnIcon([name](QPainter& painter, const QRectF& rect, QIcon::Mode mode) {
        QFile file(":/icons/" + name + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            return;
        painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        drawSvg(painter, rect, file.readAll(), QApplication::palette().windowText().color());
    }));
}

QIcon swatch(QRgb color) {
    return QIcon(new DrawnIcon([color](QPainter& painter, const QRectF& rect, QIcon::Mode mode) {
        painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        painter.setPen(QPen(QColor(128, 128, 128), rect.height() / 16));
        painter.setBrush(QColor::fromRgba(color));
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), rect.height() / 6, rect.height() / 6);
    }));
}

} // namespace spritemask::ui
