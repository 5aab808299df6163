#pragma once

#include <spritemask/export/formats.h>
#include <spritemask/project/project.h>

#include <map>

namespace spritemask::ui {

/// What the export dialog edits: a choice for each format, and what they come to.
struct ExportDraft {
    struct Choice {
        bool isChosen = false;
        /// Relative to the folder, with placeholders.
        QString file;
    };

    /// Starts from the sprite's last export, or else another's, or else the mask, the blacked image
    /// and the composite beside the source, with the cut-out too if that is what is being looked
    /// at.
    ExportDraft(const Project& project, SpriteId current, bool showsCutOut);

    /// Stores the choices in the project.
    void applyTo(Project& project) const;
    /// The project with these exports and no others.
    Project alone(Project project) const;

    SpriteId sprite;
    QString folder;
    bool isForAllSprites = false;
    std::map<OutputKind, Choice> choices;
    /// Second outputs of one format, as a project written by hand may have. They go with the first.
    QList<Target> further;
    TargetOptions options;
};

} // namespace spritemask::ui
