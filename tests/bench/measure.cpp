#include <tests/bench/measure.h>

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTextStream>

#include <hwy/targets.h>

#include <fstream>
#include <malloc.h>

namespace spritemask::test {
namespace {

double statusMegabytes(const QString& field) {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("cannot read the process's status");
    return QRegularExpression(field + R"(:\s*(\d+))")
               .match(status.readAll())
               .captured(1)
               .toDouble() /
           1024;
}

QList<double> medianTimes(const QList<Work>& contenders, double seconds, const Work& prepare) {
    constexpr int fewestRounds = 3;
    QList<QList<double>> times(contenders.size());
    QElapsedTimer total;
    total.start();
    for (int round = 0; round < fewestRounds || double(total.elapsed()) < seconds * 1000; ++round) {
        for (qsizetype i = 0; i < contenders.size(); ++i) {
            // Quick work is repeated for a while, so that each contender runs on its own warm
            // cache.
            QElapsedTimer turn;
            turn.start();
            do {
                prepare();
                QElapsedTimer timer;
                timer.start();
                contenders[i]();
                times[i] << double(timer.nsecsElapsed()) / 1e6;
            } while (turn.elapsed() < 15);
        }
    }
    QList<double> medians;
    for (QList<double>& each : times) {
        std::ranges::sort(each);
        medians << each[each.size() / 2];
    }
    return medians;
}

} // namespace

QList<double> race(const QList<Work>& contenders, double seconds) {
    return medianTimes(contenders, seconds, [] {});
}

QList<double> raceFromCold(const QList<Work>& contenders, double seconds) {
    static std::vector<quint64> largerThanAnyCache(32 << 20);
    return medianTimes(contenders, seconds, [] {
        malloc_trim(0);
        for (quint64& word : largerThanAnyCache)
            ++word;
    });
}

double peakMegabytes(const Work& work) {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
    const double before = statusMegabytes("VmRSS");
    work();
    return std::max(0.0, statusMegabytes("VmHWM") - before);
}

void mustRun(const QStringList& command, const QString& folder) {
    if (const Run result = run(command.first(), command.mid(1), folder); result.status != 0)
        qFatal("%s failed: %s", qPrintable(command.mid(0, 8).join(' ')), qPrintable(result.errors));
}

double peakMegabytes(const QStringList& command, const QString& folder) {
    return run("/usr/bin/time", QStringList{"-f", "%M"} + command, folder)
               .errors.trimmed()
               .section('\n', -1)
               .toDouble() /
           1024;
}

double onAvx2(const std::function<double()>& measure) {
    // The better a target, the lower its bit.
    hwy::DisableTargets(HWY_AVX2 - 1);
    const double result = measure();
    hwy::DisableTargets(0);
    return result;
}

void mustAgree(const QImage& ours, const QImage& theirs, const QString& who) {
    if (const QString wrong = difference(ours, theirs); !wrong.isEmpty())
        qFatal("%s disagrees: %s", qPrintable(who), qPrintable(wrong));
}

quint32 benchSeed() {
    return quint32(qEnvironmentVariableIntValue("BENCH_SEED")) * 1000;
}

void printTable(const QString& title, const QStringList& columns) {
    QTextStream(stdout) << "\n### " << title << "\n\n";
    printRow(columns);
    printRow(QStringList(columns.size(), "---"));
}

void printRow(const QStringList& cells) {
    QTextStream(stdout) << "| " << cells.join(" | ") << " |\n";
}

QString figure(double value, const QString& unit) {
    return QString::number(value, 'f',
                           value >= 100    ? 0
                           : value >= 1    ? 1
                           : value >= 0.1  ? 2
                           : value >= 0.01 ? 3
                                           : 4) +
           unit;
}

} // namespace spritemask::test
