#pragma once

#include <spritemask/base/result.h>

#include <QCommandLineParser>
#include <QPoint>
#include <QRgb>

#include <optional>

namespace spritemask::cli {

struct OptionGroup {
    QString title;
    QList<QCommandLineOption> options;
};

OptionGroup keyOptions();
OptionGroup frameOptions();
/// One option for each sprite format in the table.
OptionGroup outputOptions();
OptionGroup outputSettings();

/// A parsed command line. Each accessor throws an Error that names the option if its value is
/// wrong.
class Arguments {
public:
    Arguments(const QStringList& words, const QList<OptionGroup>& groups);

    QStringList operands() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }

    /// Nothing if the option is absent. `parse` returns an optional, empty for a wrong value.
    template <typename Parse>
    auto value(const QString& option, const QString& expected, const Parse& parse) const {
        decltype(parse(QString())) parsed;
        if (has(option) && !(parsed = parse(m_parser.value(option))))
            reject(option, m_parser.value(option), expected);
        return parsed;
    }
    std::optional<int> integer(const QString& option, int least, int most) const;
    std::optional<QRgb> color(const QString& option) const;

    [[noreturn]] static void reject(const QString& option, const QString& value,
                                    const QString& expected);

private:
    QCommandLineParser m_parser;
};

/// With its dashes.
QString spelled(const QString& option);

/// "X,Y".
std::optional<QPoint> parsePoint(const QString& text);

/// " Did you mean …?" if one of the choices is close to what was typed, else nothing.
QString suggestion(const QString& typed, const QStringList& choices, const QString& prefix = {});

} // namespace spritemask::cli
