#include "options.h"
#include "wildcards.h"

#include <spritemask/base/fail.h>
#include <spritemask/export/formats.h>
#include <spritemask/project/options.h>
#include <spritemask/project/spellings.h>

#include <numeric>

namespace spritemask::cli {
namespace {

qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar c : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 0; j < b.size(); ++j)
            diagonal = std::exchange(
                row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, diagonal + (c == b[j] ? 0 : 1)}));
    }
    return row.back();
}

template <typename Owner>
QList<QCommandLineOption> rowsOf(const QList<Option<Owner>>& options) {
    QList<QCommandLineOption> rows;
    for (const Option<Owner>& option : options)
        rows << QCommandLineOption(option.name, option.help, option.form.placeholder);
    return rows;
}

} // namespace

OptionGroup keyGroup() {
    const QList<QCommandLineOption> own{
        {"key",
         Text::tr(
             "The transparent color; may be repeated. A color (magenta, FF00FF, 255,0,255, clFuchsia), index:N, at:X,Y (negative counts from the far side), auto, checker or none. Without it, a background that is beyond doubt or the file's own transparency is used."),
         "K"},
        {"with-mask",
         Text::tr(
             "Take transparency from a mask: a file, a pattern such as {name}m.gif, or right or below for half of the picture."),
         "M"}};
    return {Text::tr("Key options"), own + rowsOf(recipeOptions())};
}

OptionGroup frameGroup() {
    const QList<QCommandLineOption> own{
        {"row-names",
         Text::tr(
             "Make each row an animation, with these names. An empty name leaves its row out."),
         "A,B"},
        {"mirror", Text::tr("Add an animation B that is A facing the other way. May be repeated."),
         "A=B"}};
    return {Text::tr("Frame options"), rowsOf(slicingOptions()) + own + rowsOf(animationOptions())};
}

OptionGroup sizingGroup() {
    return {Text::tr("Size and colors"), rowsOf(sizingOptions())};
}

OptionGroup outputGroup() {
    OptionGroup group{
        Text::tr("Outputs ({name} is the input's name; {frame} writes one file for each frame)"),
        {}};
    for (const Format& format : formats())
        if (!isOfScene(format.kind))
            group.options << QCommandLineOption(
                outputNames[format.kind],
                Text::tr(format.summary) + " (." + format.extensions.join(" .") + ')', "FILE");
    return group;
}

OptionGroup outputSettingsGroup() {
    return {Text::tr("Output settings"), rowsOf(targetOptions()) << forceOption()};
}

QCommandLineOption forceOption() {
    return {
        "force",
        Text::tr(
            "Replace files that SpriteMask did not write, or that were edited since. Never a source.")};
}

Arguments::Arguments(const QStringList& words, const QList<OptionGroup>& groups) {
    QStringList names;
    for (const OptionGroup& group : groups) {
        m_parser.addOptions(group.options);
        for (const QCommandLineOption& option : group.options)
            names << option.names();
    }
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const bool isValid = m_parser.parse(words);
    if (const QStringList unknown = m_parser.unknownOptionNames(); !unknown.isEmpty())
        fail(Text::tr("there is no option %1.%2"), withDashes(unknown.first()),
             suggestion(unknown.first() == "o" ? "alpha" : unknown.first(), names, "--"));
    for (const QString& name : std::as_const(names))
        for (const QString& value : m_parser.isSet(name) ? m_parser.values(name) : QStringList())
            if (value.startsWith("--"))
                fail(Text::tr("%1 needs a value before %2"), withDashes(name), value);
    // An unquoted #FF00FF starts a comment in the shell, and takes the rest of the line with it.
    if (!isValid)
        fail("%1%2", m_parser.errorText(),
             words.last() == "--key" ? ' ' + Text::tr("Leave the # off a color, as in FF00FF.")
                                     : QString());
}

QStringList Arguments::inputs() const {
#ifdef Q_OS_WIN
    return withWildcardsExpanded(operands());
#else
    return operands();
#endif
}

QString Arguments::textOf(const QString& option, const ValueForm& form) const {
    if (form.kind == ValueForm::Kind::Flag)
        return spelled::flag().spell(true);
    return form.isRepeatable ? values(option).join(' ') : m_parser.value(option);
}

void Arguments::reject(const QString& option, const QString& value, const QString& expected) {
    fail(Text::tr("%1 is %2; it must be %3"), "--" + option, '"' + value + '"', expected);
}

QString withDashes(const QString& option) {
    return (option.size() == 1 ? "-" : "--") + option;
}

QString suggestion(const QString& typed, const QStringList& choices, const QString& prefix) {
    const auto distance = [&](const QString& choice) {
        return typed.size() >= 3 && choice.contains(typed)
                   ? 1
                   : editDistance(typed.toLower(), choice.toLower());
    };
    const auto best = std::ranges::min_element(choices, {}, distance);
    if (best == choices.end() || distance(*best) > std::max<qsizetype>(2, typed.size() / 3))
        return {};
    return ' ' + filled(Text::tr("Did you mean %1?"), prefix + *best);
}

} // namespace spritemask::cli
