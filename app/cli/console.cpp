#include "console.h"

#include <spritemask/base/text.h>

#include <cstdio>
#include <future>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace spritemask::cli {
namespace {

bool isTerminal(std::FILE* stream) {
#ifdef Q_OS_WIN
    // _isatty says yes to NUL as well.
    DWORD mode = 0;
    return GetConsoleMode(HANDLE(_get_osfhandle(_fileno(stream))), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

/// Files and pipes get the same UTF-8 on every system.
void put(std::FILE* stream, const QString& text) {
#ifdef Q_OS_WIN
    // A console reads bytes in its own code page, but shows UTF-16 as it is.
    if (isTerminal(stream)) {
        DWORD written = 0;
        WriteConsoleW(HANDLE(_get_osfhandle(_fileno(stream))), text.utf16(), DWORD(text.size()),
                      &written, nullptr);
        return;
    }
    _setmode(_fileno(stream), _O_BINARY);
#endif
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
    std::fflush(stream);
}

} // namespace

void print(const QString& text) {
    put(stdout, text);
}

void say(const QString& line) {
    put(stderr, line + '\n');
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
    if (!isTerminal(stderr))
        return work({});
    constexpr int width = 40;
    const Progress progress = Progress::tracked();
    auto running = std::async(std::launch::async, work, progress);
    bool isShown = false;
    for (; running.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout;
         isShown = true) {
        const int percent = progress.percent();
        const QString bar = QString(percent * width / 100, '#').leftJustified(width, '.');
        put(stderr, filled("\r[%1] %2% ", bar, percent));
    }
    if (isShown)
        put(stderr, '\r' + QString(width + 8, ' ') + '\r');
    running.get();
}

} // namespace spritemask::cli
