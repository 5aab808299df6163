#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

// Small makers that give every control an object name for tests and a name for screen readers.
namespace spritemask::ui {

template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& spokenName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(spokenName);
    return widget;
}

/// Reports a typed value once, when it is complete.
QSpinBox* spinBox(const char* objectName, const QString& spokenName, int least, int most);
/// It does not grow with its longest entry.
QComboBox* comboBox(const char* objectName, const QString& spokenName,
                    const QStringList& entries = {});
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Framed, with text, and as wide as its panel.
QToolButton* wideButton(QAction* action);

enum class LabelStyle { Plain, Heading, Hint, Warning };
/// Always plain text, whatever a file is called.
QLabel* label(const QString& text, LabelStyle style = LabelStyle::Plain);

/// The core's notes, which are worded to follow a file's name, as sentences.
QString sentencesOf(QStringList notes);

/// Side by side; a null stands for the space that is left over.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets);
QFormLayout* form();
/// Scrolls when the window is too small for it.
QWidget* scrolling(QWidget* content);

/// The platform's dialog. Nothing if it is canceled.
std::optional<QRgb> askForColor(QWidget* parent, const QString& title, QRgb initial);

/// A swatch that opens the color dialog.
class ColorButton : public QToolButton {
    Q_OBJECT
public:
    ColorButton(const char* objectName, const QString& title);

    QRgb color() const { return m_color; }
    void setColor(QRgb color);

signals:
    void chosen(QRgb color);

private:
    QRgb m_color = 0;
};

} // namespace spritemask::ui
