#pragma once

#include <spritemask/base/result.h>
#include <spritemask/project/option.h>

#include <QCommandLineParser>

#include <optional>

namespace spritemask::cli {

struct OptionGroup {
    QString title;
    QList<QCommandLineOption> options;
};

OptionGroup keyGroup();
OptionGroup frameGroup();
OptionGroup sizingGroup();
/// One option for each sprite format in the table.
OptionGroup outputGroup();
OptionGroup outputSettingsGroup();
QCommandLineOption forceOption();

/// A parsed command line. Each accessor throws an Error that names the option if its value is
/// wrong.
class Arguments {
public:
    Arguments(const QStringList& words, const QList<OptionGroup>& groups);

    QStringList operands() const { return m_parser.positionalArguments(); }
    /// The operands as paths.
    QStringList inputs() const;
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }

    /// Nothing if the option is absent.
    template <typename T>
    std::optional<T> value(const QString& option, const Spelling<T>& spelling) const {
        const std::optional<T> parsed =
            has(option) ? spelling.parse(m_parser.value(option)) : std::nullopt;
        if (has(option) && !parsed)
            reject(option, m_parser.value(option), spelling.form.expected);
        return parsed;
    }

    /// Sets those of a table's options that are given. Returns whether any was.
    template <typename Owner>
    bool apply(const QList<Option<Owner>>& options, Owner& owner) const {
        bool isAnyGiven = false;
        for (const Option<Owner>& option : options) {
            if (!has(option.name))
                continue;
            isAnyGiven = true;
            if (const QString text = textOf(option.name, option.form); !option.set(owner, text))
                reject(option.name, text, option.form.expected);
        }
        return isAnyGiven;
    }

    [[noreturn]] static void reject(const QString& option, const QString& value,
                                    const QString& expected);

private:
    QString textOf(const QString& option, const ValueForm& form) const;

    QCommandLineParser m_parser;
};

QString withDashes(const QString& option);

/// " Did you mean …?" if one of the choices is close to what was typed, else nothing.
QString suggestion(const QString& typed, const QStringList& choices, const QString& prefix = {});

} // namespace spritemask::cli
