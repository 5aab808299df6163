#include "console.h"

#include <spritemask/base/text.h>

#include <QTextStream>

#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace spritemask::cli {

void print(const QString& text) {
    QTextStream(stdout) << text;
}

void say(const QString& line) {
    QTextStream(stderr) << line << '\n';
}

void complain(const QStringList& messages) {
    for (const QString& message : messages)
        say("spritemask-cli: " + message);
}

void note(const QStringList& messages) {
    for (const QString& message : messages)
        complain({filled(Text::tr("note: %1"), message)});
}

void withProgressBar(const std::function<void(const Progress&)>& work) {
    if (isatty(fileno(stderr)) == 0)
        return work({});
    constexpr int width = 40;
    const Progress progress = Progress::tracked();
    auto running = std::async(std::launch::async, work, progress);
    QTextStream terminal(stderr);
    bool isShown = false;
    for (; running.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout;
         isShown = true) {
        const int percent = progress.percent();
        terminal << "\r[" << QString(percent * width / 100, '#').leftJustified(width, '.') << "] "
                 << percent << "% " << Qt::flush;
    }
    if (isShown)
        terminal << '\r' << QString(width + 8, ' ') << '\r' << Qt::flush;
    running.get();
}

} // namespace spritemask::cli
