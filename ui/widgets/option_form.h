#pragma once

#include <ui/widgets/controls.h>

#include <spritemask/project/option.h>

#include <algorithm>

namespace spritemask::ui {

/// The control for one row of an option table, whatever its type. It deals in the option's text.
struct OptionControl {
    /// Its object name is the option's name in a project file. `chosen` is called with what the
    /// user chooses or types, and returns whether that is a value.
    OptionControl(const QString& name, const ValueForm& form, const QString& label,
                  const QString& help, const std::function<bool(const QString&)>& chosen);

    void addTo(QFormLayout* form) const;

    QWidget* widget = nullptr;
    /// Empty for a control that bears its own.
    QString label;
    /// Does not call `chosen`.
    std::function<void(const QString&)> show;
};

/// Those of a table's rows that have one of these names.
template <typename Owner>
QList<Option<Owner>> only(QList<Option<Owner>> options, const QStringList& names) {
    options.removeIf([&](const Option<Owner>& option) { return !names.contains(option.name); });
    return options;
}

/// A labelled control for each of some options.
template <typename Owner>
class OptionForm : public QWidget {
public:
    using Change = std::function<void(Owner&)>;

    explicit OptionForm(const QList<Option<Owner>>& options) : m_options(options), m_form(form()) {
        m_form->setContentsMargins({});
        setLayout(m_form);
        for (const Option<Owner>& option : options) {
            const auto chosen = [this, option](const QString& text) {
                Owner trial;
                if (!option.set(trial, text))
                    return false;
                onChange(option.label, [option, text](Owner& owner) { option.set(owner, text); });
                return true;
            };
            m_controls.emplace_back(option.name, option.form, option.label, option.help, chosen)
                .addTo(m_form);
        }
    }

    void setValues(const Owner& owner) {
        for (qsizetype i = 0; i < m_options.size(); ++i)
            m_controls[i].show(m_options.at(i).get(owner));
    }
    void showOnly(const QList<Option<Owner>>& options) {
        for (qsizetype i = 0; i < m_options.size(); ++i)
            m_form->setRowVisible(
                m_controls[i].widget,
                std::ranges::contains(options, m_options.at(i).name, &Option<Owner>::name));
    }

    /// Gets the option's label, and a change that sets just that option in any owner.
    std::function<void(const QString& label, const Change& change)> onChange;

private:
    QList<Option<Owner>> m_options;
    QFormLayout* m_form;
    std::vector<OptionControl> m_controls;
};

} // namespace spritemask::ui
