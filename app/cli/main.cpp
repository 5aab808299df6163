#include "commands.h"

#include <spritemask/base/fail.h>
#include <spritemask/base/language.h>

#include <QFileInfo>

#include <csignal>

namespace spritemask::cli {
namespace {

bool isHelp(const QString& word) {
    return word == "--help" || word == "-h";
}

QStringList givenWords() {
    QStringList words = QCoreApplication::arguments().mid(1);
#ifdef Q_OS_WIN
    // PowerShell and sh need single quotes around a $, and cmd hands those on.
    for (QString& word : words)
        if (word.size() > 2 && word.startsWith('\'') && word.endsWith('\'') &&
            !QFileInfo::exists(word))
            word = word.sliced(1).chopped(1);
#endif
    return words;
}

ExitStatus dispatch(const QStringList& words) {
    const QString first = words.value(0);
    if (first == "--version" || first == "-v") {
        print("spritemask-cli " SPRITEMASK_VERSION "\n");
        return ExitStatus::Done;
    }
    const QList<Command> commands{exportCommand(), composeCommand(), infoCommand(), buildCommand()};
    if (words.isEmpty()) {
        say(generalHelp(commands).trimmed());
        return ExitStatus::WrongCall;
    }
    const bool asksForHelp = isHelp(first) || first == "help";
    const auto command =
        std::ranges::find(commands, words.value(asksForHelp ? 1 : 0), &Command::name);
    if (command == commands.end() && !asksForHelp) {
        QStringList names{"--help", "--version"};
        std::ranges::transform(commands, std::back_inserter(names), &Command::name);
        fail(Text::tr("there is no command %1.%2"), first, suggestion(first, names));
    }
    if (asksForHelp || std::ranges::any_of(words, isHelp)) {
        print(command == commands.end() ? generalHelp(commands) : helpFor(*command));
        return ExitStatus::Done;
    }
    return command->run(Arguments(words, command->options));
}

} // namespace
} // namespace spritemask::cli

int main(int argc, char** argv) {
    using namespace spritemask;
    QCoreApplication application(argc, argv);
    useLanguageOf(QLocale());
#ifdef SIGXFSZ
    // Past a file size limit, a write should fail with a message like one to a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const auto status = attempt([] { return cli::dispatch(cli::givenWords()); });
    if (!status)
        cli::complain({status.error().message});
    return int(status ? *status : cli::ExitStatus::WrongCall);
}
