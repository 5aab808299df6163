#pragma once

#include <spritemask/project/options.h>

namespace spritemask::ui {

inline bool choosesAnimations(const Option<TargetOptions>& option) {
    return option.isSetIn({.animations = {"any"}});
}

/// What the export dialog edits: the project's targets, and one more of each format to choose.
struct ExportDraft {
    struct Row {
        /// Its path is relative to the folder.
        Target target;
        bool isChosen = false;
        bool isOfProject = false;
    };
    /// What gets a file of its own.
    enum class Split { Nothing, Sprites, Animations, Frames };

    /// A project without targets starts with the formats that were exported last. Failing that, it
    /// is an atlas for a character, and otherwise the mask, the blacked image and the composite,
    /// with the cut-out too if that is what is being looked at. A character does not inherit
    /// those three from a plain sprite.
    ExportDraft(const Project& project, const QString& projectPath, const QList<SpriteId>& selected,
                bool showsCutOut);

    /// The chosen ones, with whole paths.
    QList<Target> targets() const;
    Target resolved(Target target) const;
    /// As the start for projects to come.
    void remember() const;

    static Split splitOf(const QString& path);
    static QList<Split> splitsFor(OutputKind kind);
    QString withSplit(const QString& path, Split split) const;

    QString folder;
    /// For files that are of no one sprite.
    QString projectName;
    QList<SpriteId> selected;
    QList<Row> rows;

private:
    void addTargetsOf(const Project& project);
    Row freshRow(OutputKind kind) const;

    bool m_isCharacter = false;
};

} // namespace spritemask::ui
