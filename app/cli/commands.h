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

/// Runs a plan and reports on it: failures and notes always, and a summary for a batch.
ExitStatus runAndReport(const ExportPlan& plan, bool summarizes);

ExitStatus reportNoPictures(const QStringList& folders);

QString generalHelp(const QList<Command>& commands);
QString helpFor(const Command& command);

} // namespace spritemask::cli
