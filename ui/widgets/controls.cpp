#include <ui/widgets/controls.h>

#include <ui/widgets/icons.h>

#include <QAction>
#include <QColorDialog>
#include <QScrollArea>

namespace spritemask::ui {

QSpinBox* spinBox(const char* objectName, const QString& spokenName, int least, int most) {
    auto* box = named(new QSpinBox, objectName, spokenName);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setToolTip(spokenName);
    box->setMinimumWidth(56);
    return box;
}

QComboBox* comboBox(const char* objectName, const QString& spokenName, const QStringList& entries) {
    auto* box = named(new QComboBox, objectName, spokenName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    box->setMaxVisibleItems(20);
    box->addItems(entries);
    return box;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* wideButton(QAction* action) {
    QToolButton* button = actionButton(action, Qt::ToolButtonTextBesideIcon);
    button->setProperty("framed", true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QLabel* label(const QString& text, LabelStyle style) {
    constexpr std::array roles{"plain", "heading", "hint", "warning"};
    auto* made = new QLabel(text);
    made->setTextFormat(Qt::PlainText);
    made->setWordWrap(style == LabelStyle::Hint || style == LabelStyle::Warning);
    made->setProperty("role", roles.at(std::size_t(style)));
    if (style == LabelStyle::Hint)
        made->setForegroundRole(QPalette::PlaceholderText);
    return made;
}

QString sentencesOf(QStringList notes) {
    for (QString& note : notes)
        note = note.left(1).toUpper() + note.mid(1) + '.';
    return notes.join(' ');
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets) {
    auto* layout = new QHBoxLayout;
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget == nullptr)
            layout->addStretch();
        else
            layout->addWidget(
                widget, widget->inherits("QLabel") || widget->inherits("QAbstractButton") ? 0 : 1);
    }
    return layout;
}

QFormLayout* form() {
    auto* layout = new QFormLayout;
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout->setVerticalSpacing(6);
    return layout;
}

QWidget* scrolling(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

std::optional<QRgb> askForColor(QWidget* parent, const QString& title, QRgb initial) {
    const QColor color = QColorDialog::getColor(QColor(initial), parent->window(), title);
    return color.isValid() ? std::optional(color.rgb()) : std::nullopt;
}

ColorButton::ColorButton(const char* objectName, const QString& title) {
    named(this, objectName, title);
    setToolTip(title);
    setIconSize({20, 20});
    setIcon(swatch(m_color));
    connect(this, &QToolButton::clicked, this, [this, title] {
        if (const auto color = askForColor(this, title, m_color)) {
            setColor(*color);
            emit chosen(*color);
        }
    });
}

void ColorButton::setColor(QRgb color) {
    if (std::exchange(m_color, color) != color)
        setIcon(swatch(color));
}

} // namespace spritemask::ui
