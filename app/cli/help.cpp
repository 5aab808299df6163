#include "commands.h"

#include <spritemask/base/text.h>

namespace spritemask::cli {
namespace {

/// A term, and its description wrapped in a column beside it.
QString entry(const QString& term, const QString& description, int column) {
    constexpr int lineLength = 80;
    QString text;
    QString line = ("  " + term + ' ').leftJustified(column - 1);
    for (const QString& word : description.split(' ')) {
        if (line.size() + 1 + word.size() > lineLength)
            text += std::exchange(line, QString(column - 1, ' ')) + '\n';
        line += ' ' + word;
    }
    return text + line + '\n';
}

QString examplesOf(const QStringList& examples) {
    QString text = '\n' + Text::tr("Examples") + ":\n";
    for (const QString& example : examples)
        text += "  spritemask-cli " + example + '\n';
    return text;
}

} // namespace

QString generalHelp(const QList<Command>& commands) {
    QString text =
        Text::tr("Turns art on a flat color into masks, cut-outs and engine-ready files.") +
        "\n\n" + Text::tr("Usage") + ":\n";
    QString summaries;
    QStringList examples;
    for (const Command& command : commands) {
        text += "  spritemask-cli " + command.name + ' ' + command.operands + '\n';
        summaries += entry(command.name, command.summary, 12);
        examples << command.examples.mid(0, 2);
    }
    return text + "  spritemask-cli --version\n\n" + summaries + examplesOf(examples) + '\n' +
           Text::tr("\"spritemask-cli COMMAND --help\" lists a command's options.") + '\n' +
           Text::tr(
               "Exit status: 0 all done; 1 some input failed; 2 wrong call, nothing written.") +
           '\n';
}

QString helpFor(const Command& command) {
    QString text = Text::tr("Usage") + ": spritemask-cli " + command.name + ' ' + command.operands +
                   "\n\n" + command.summary + '\n';
    for (const OptionGroup& group : command.options) {
        text += '\n' + group.title + ":\n";
        for (const QCommandLineOption& option : group.options) {
            QStringList names;
            for (const QString& name : option.names())
                names << withDashes(name);
            text += entry(names.join(", ") + ' ' + option.valueName(), option.description(), 24);
        }
    }
    return text + examplesOf(command.examples);
}

} // namespace spritemask::cli
