#pragma once

#include <spritemask/export/plan.h>

namespace spritemask {

/// In the order of the plan, whichever core did the work.
struct ExportReport {
    QStringList written;
    /// Our own unchanged files of a series that has become shorter.
    QStringList removed;
    QStringList errors;
    QStringList notes;
    int failedJobs = 0;
};

/// Writes a plan's files on all cores. A failure costs only the files that depend on it. The whole
/// fails if the plan has foreign files and is not forced, and then nothing is written; or if it is
/// canceled, and then the files written so far stay.
Result<ExportReport> runExport(const ExportPlan& plan, const Progress& progress = {});

} // namespace spritemask
