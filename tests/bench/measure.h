#pragma once

#include <tests/support/art.h>
#include <tests/support/check.h>

#include <spritemask/base/text.h>

// Timing and tables for the benchmarks, which run on Linux.
namespace spritemask::test {

using Work = std::function<void()>;

/// The median milliseconds of each piece of work. They take turns, so that all meet the same noise.
QList<double> race(const QList<Work>& contenders, double seconds = 1);

/// As race(), but each run starts as a user's does: with none of its data in the processor's cache
/// and no freed memory to reuse. A small job would otherwise get both, and a large one neither.
QList<double> raceFromCold(const QList<Work>& contenders, double seconds);

/// How far the work raises this process's resident memory, in MB.
double peakMegabytes(const Work& work);

/// Runs a program, which must succeed.
void mustRun(const QStringList& command, const QString& folder);
double peakMegabytes(const QStringList& command, const QString& folder);

/// Measures with Highway held to AVX2, which is what most users have.
double onAvx2(const std::function<double()>& measure);

/// Ends the benchmark if two contenders disagree.
void mustAgree(const QImage& ours, const QImage& theirs, const QString& who);

/// BENCH_SEED picks other art, to check a result on pictures that were not tuned to.
quint32 benchSeed();

void printTable(const QString& title, const QStringList& columns);
void printRow(const QStringList& cells);
/// With about three digits.
QString figure(double value, const QString& unit = {});
inline QString ratio(double value) {
    return figure(value, "×");
}

} // namespace spritemask::test
