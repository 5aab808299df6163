#include <ui/widgets/option_form.h>

#include <spritemask/image/color.h>

#include <QCheckBox>
#include <QLineEdit>
#include <QToolTip>

namespace spritemask::ui {
namespace {

using Chosen = std::function<bool(const QString&)>;

void makeFlag(OptionControl& control, const Chosen& chosen) {
    auto* box = new QCheckBox(std::exchange(control.label, {}));
    QObject::connect(box, &QCheckBox::clicked, box,
                     [chosen](bool isOn) { chosen(spelled::flag().spell(isOn)); });
    control.widget = box;
    control.show = [box](const QString& text) {
        box->setChecked(text == spelled::flag().spell(true));
    };
}

void makeWhole(OptionControl& control, const ValueForm& form, const Chosen& chosen) {
    QSpinBox* box = spinBox("", {}, form.least, form.most);
    box->setSpecialValueText(form.unsetLabel);
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [chosen](int value) { chosen(QString::number(value)); });
    control.widget = box;
    control.show = [box](const QString& text) {
        const QSignalBlocker blocker(box);
        box->setValue(text.toInt());
    };
}

void makeChoice(OptionControl& control, const ValueForm& form, const Chosen& chosen) {
    QComboBox* box = comboBox("", {}, form.labels);
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [chosen, form](int index) { chosen(form.choices[index]); });
    control.widget = box;
    control.show = [box, form](const QString& text) {
        const QSignalBlocker blocker(box);
        box->setCurrentIndex(int(form.choices.indexOf(text)));
    };
}

void makeColor(OptionControl& control, const Chosen& chosen) {
    auto* button = new ColorButton("", control.label);
    QObject::connect(button, &ColorButton::chosen, button,
                     [chosen](QRgb color) { chosen(colorName(color)); });
    control.widget = button;
    control.show = [button](const QString& text) {
        button->setColor(parseColor(text).value_or(0));
    };
}

void makeText(OptionControl& control, const ValueForm& form, const Chosen& chosen) {
    auto* line = new QLineEdit;
    line->setPlaceholderText(form.unsetLabel);
    const auto shown = std::make_shared<QString>();
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        line->setModified(false);
        if (line->text() == *shown || chosen(line->text()))
            return;
        line->setText(*shown);
        QToolTip::showText(line->mapToGlobal(line->rect().bottomLeft()),
                           filled(Text::tr("It must be %1."), form.expected), line);
    });
    control.widget = line;
    control.show = [line, shown](const QString& text) {
        // What is being typed stays, unless the value has changed under it.
        if (std::exchange(*shown, text) != text || !line->isModified())
            line->setText(text);
    };
}

} // namespace

OptionControl::OptionControl(const QString& name, const ValueForm& form, const QString& label,
                             const QString& help, const Chosen& chosen)
    : label(label) {
    switch (form.kind) {
    case ValueForm::Kind::Flag: makeFlag(*this, chosen); break;
    case ValueForm::Kind::Whole: makeWhole(*this, form, chosen); break;
    case ValueForm::Kind::Choice: makeChoice(*this, form, chosen); break;
    case ValueForm::Kind::Color: makeColor(*this, chosen); break;
    case ValueForm::Kind::Text: makeText(*this, form, chosen); break;
    }
    named(widget, qPrintable(jsonKeyOf(name)), label)->setToolTip(help);
}

void OptionControl::addTo(QFormLayout* form) const {
    if (label.isEmpty())
        form->addRow(widget);
    else
        form->addRow(label, widget);
}

} // namespace spritemask::ui
