#pragma once

#include <spritemask/export/plan.h>

namespace spritemask::ui {

/// An export's plan, and what it would do to the disk.
struct ExportListing {
    ExportPlan plan;
    QStringList paths;
    QSet<QString> existing;

    /// Asks the disk about every file, so it belongs in a job.
    static ExportListing of(const Project& project, const QString& projectPath,
                            const SpriteCache& built, const Progress& progress);
};

} // namespace spritemask::ui
