#pragma once

#include "console.h"
#include "options.h"

#include <spritemask/export/run.h>

namespace spritemask::cli {

struct Command {
    QString name;
    QString operands;
    QString summary;
    QList<OptionGroup> options;
    QStringList examples;
    /// Throws an Error for a wrong call, before anything is written.
    ExitStatus (*run)(const Arguments&);
};

Command exportCommand();
Command composeCommand();
Command infoCommand();
Command buildCommand();

/// Runs a plan, unless it needs a --force that is not given, and reports on it: failures and notes
/// always, and a summary for a batch.
ExitStatus runAndReport(ExportPlan plan, const Arguments& arguments, bool summarizes);

ExitStatus reportNoPictures(const QStringList& folders, const QStringList& problems);

QString generalHelp(const QList<Command>& commands);
QString helpFor(const Command& command);

} // namespace spritemask::cli
