#include "options.h"

#include <spritemask/base/fail.h>
#include <spritemask/export/formats.h>
#include <spritemask/image/color.h>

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

} // namespace

OptionGroup keyOptions() {
    return {
        Text::tr("Key options"),
        {{"key",
          Text::tr(
              "The transparent color; may be repeated. A color ('#FF00FF', 255,0,255, magenta, clFuchsia), index:N, at:X,Y (negative counts from the far side), auto or none. Without it, a magenta background or the file's own transparency is used."),
          "K"},
         {"tolerance",
          Text::tr(
              "The largest difference in any channel that still matches, 0 to 255. Default: 0."),
          "N"},
         {"outside-only",
          Text::tr("Clear only what is connected to the border, so eyes and highlights stay.")},
         {"edges",
          Text::tr(
              "exact changes no color; clean removes compression noise and the key's tint; soft also gives edges partial alpha. Default: clean for a lossy file, otherwise exact."),
          "HOW"}}};
}

OptionGroup frameOptions() {
    return {
        Text::tr("Frame options"),
        {{"frames",
          Text::tr(
              "Slice the sheet: WxH for a grid, auto to find the grid, or blobs for each island of art."),
          "HOW"},
         {"margin", Text::tr("Pixels before the first cell of a WxH grid."), "N"},
         {"spacing", Text::tr("Pixels between the cells of a WxH grid."), "N"},
         {"fps",
          Text::tr("Frames per second. Default: an animated file's own timing, otherwise 10."),
          "N"}}};
}

OptionGroup outputOptions() {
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

OptionGroup outputSettings() {
    return {Text::tr("Output settings"),
            {{"invert-mask", Text::tr("Swap black and white in --mask.")},
             {"new-key", Text::tr("The flat color of --keyed. Default: magenta."), "COLOR"},
             {"hotspot", Text::tr("The point of a cursor. Default: 0,0."), "X,Y"},
             {"padding", Text::tr("Pixels between the frames of --atlas. Default: 2."), "N"}}};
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
        fail(Text::tr("there is no option %1.%2"), spelled(unknown.first()),
             suggestion(unknown.first() == "o" ? "alpha" : unknown.first(), names, "--"));
    for (const QString& name : std::as_const(names))
        for (const QString& value : m_parser.isSet(name) ? m_parser.values(name) : QStringList())
            if (value.startsWith("--"))
                fail(Text::tr("%1 needs a value before %2"), spelled(name), value);
    // An unquoted #FF00FF starts a comment in the shell, and takes the rest of the line with it.
    if (!isValid)
        fail("%1%2", m_parser.errorText(),
             words.last() == "--key"
                 ? ' ' + Text::tr("Put a color that starts with # or $ in single quotes.")
                 : QString());
}

std::optional<int> Arguments::integer(const QString& option, int least, int most) const {
    return value(option, filled(Text::tr("a whole number from %1 to %2"), least, most),
                 [=](const QString& text) {
                     bool isNumber = false;
                     const int number = text.toInt(&isNumber);
                     return isNumber && number >= least && number <= most ? std::optional(number)
                                                                          : std::nullopt;
                 });
}

std::optional<QRgb> Arguments::color(const QString& option) const {
    return value(option, Text::tr("a color such as \"#FF00FF\""), parseColor);
}

void Arguments::reject(const QString& option, const QString& value, const QString& expected) {
    fail(Text::tr("%1 is %2; it must be %3"), "--" + option, '"' + value + '"', expected);
}

QString spelled(const QString& option) {
    return (option.size() == 1 ? "-" : "--") + option;
}

std::optional<QPoint> parsePoint(const QString& text) {
    bool hasX = false;
    bool hasY = false;
    const QPoint point(text.section(',', 0, 0).toInt(&hasX), text.section(',', 1).toInt(&hasY));
    return hasX && hasY ? std::optional(point) : std::nullopt;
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
