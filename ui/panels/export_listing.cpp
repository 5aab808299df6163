#include <ui/panels/export_listing.h>

#include <QFileInfo>

namespace spritemask::ui {

ExportListing ExportListing::of(const Project& project, const QString& projectPath,
                                const SpriteCache& built, const Progress& progress) {
    ExportListing listing{*planExport(project, projectPath, built, progress), {}, {}};
    listing.paths = listing.plan.paths();
    for (qsizetype i = 0; i < listing.paths.size(); ++i) {
        progress.report(i, listing.paths.size());
        if (QFileInfo::exists(listing.paths.at(i)))
            listing.existing << listing.paths.at(i);
    }
    return listing;
}

} // namespace spritemask::ui
