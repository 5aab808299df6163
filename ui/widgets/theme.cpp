#include <ui/widgets/theme.h>

#include <spritemask/base/names.h>
#include <spritemask/codec/files.h>
#include <spritemask/image/pixels.h>

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace spritemask::ui {
namespace {

constexpr Names<Theme, 3> themeNames{{"system", "light", "dark"}};

/// Fusion, but with check boxes that can be seen on a dark palette.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isChecked = option->state.testFlag(State_On);
        const QPalette palette = QApplication::palette();
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option->state.testFlag(State_Enabled) ? 1 : 0.4);
        painter->setPen(palette.color(isChecked ? QPalette::Link : QPalette::PlaceholderText));
        painter->setBrush(isChecked ? palette.highlight() : palette.base());
        painter->drawRoundedRect(box, 3, 3);
        if (isChecked) {
            painter->setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            const auto at = [&](double x, double y) {
                return box.topLeft() + QPointF(x * box.width(), y * box.height());
            };
            painter->drawPolyline(QPolygonF{at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)});
        }
        painter->restore();
    }
};

QPalette paletteOf(QColor window, QColor base, QColor button, QColor text) {
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText})
        palette.setColor(role, text);
    return palette;
}

QColor between(const QColor& a, const QColor& b, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(a.redF(), b.redF()), mix(a.greenF(), b.greenF()),
                            mix(a.blueF(), b.blueF()));
}

} // namespace

Theme savedTheme() {
    return themeNames.parse(QSettings().value("theme").toString()).value_or(Theme::System);
}

void saveTheme(Theme theme) {
    QSettings().setValue("theme", themeNames[theme]);
}

void applyTheme(Theme theme) {
    static const QPalette system = [] {
        QApplication::setStyle(new Style);
        return QApplication::palette();
    }();
    QPalette palette = theme == Theme::Dark    ? paletteOf(0x2a2c33, 0x1d1f24, 0x3a3d46, 0xe6e7eb)
                       : theme == Theme::Light ? paletteOf(0xf3f3f6, 0xffffff, 0xfafafc, 0x22242b)
                                               : system;
    const QColor window = palette.color(QPalette::Window);
    const QColor text = palette.color(QPalette::Active, QPalette::WindowText);
    palette.setColor(QPalette::Highlight, 0x7a4fe0);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, between(0x7a4fe0, text, 0.35F));
    palette.setColor(QPalette::PlaceholderText, between(window, text, 0.68F));
    palette.setColor(QPalette::Mid, between(window, text, 0.16F));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, between(window, text, 0.4F));
    QApplication::setPalette(palette);
    // Set after the palette, which it reads.
    qApp->setStyleSheet(*readFile(":/style.qss"));
}

} // namespace spritemask::ui
