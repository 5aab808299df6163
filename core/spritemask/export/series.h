#pragma once

#include <spritemask/export/mark.h>
#include <spritemask/export/plan.h>

// Files that differ only in a frame, a count or a page are a series. When it gets shorter, its own
// last files must go, or a game would load them with the new ones.
namespace spritemask {

/// For one of a step's files.
Mark markFor(const ExportStep& step, const QString& path);
/// For one of an atlas's further pages.
Mark pageMarkFor(const ExportStep& step, const QString& path);

/// Removes the files that earlier runs of these steps wrote, that are unchanged, and that are not
/// among `kept`. Returns their paths.
QStringList removeLeftovers(const QList<const ExportStep*>& steps, const QStringList& kept);

} // namespace spritemask
