#pragma once

#include <ui/document/builder.h>

#include <spritemask/render/scene.h>

#include <QUndoStack>

namespace spritemask::ui {

/// What the user has chosen to work on. It stays out of the history.
struct Selection {
    /// The current one, which the views show.
    SpriteId sprite{};
    /// Of that sprite, in the order they were chosen.
    QList<int> frames = {};
    int animation = 0;
    PlacementIds placements = {};
    /// All that are selected, in the order of their ids. The current one is among them.
    QList<SpriteId> sprites = {};

    bool operator==(const Selection&) const = default;
};

/// The open project, its history and its built sprites. Every change goes through edit(), or
/// through preview() and commit() for a gesture.
class Document : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(Project&)>;
    using SpriteChange = std::function<void(ProjectSprite&)>;

    Document();
    ~Document() override;

    /// As it would be saved and exported.
    const Project& project() const { return m_project; }
    /// With the gesture under way, if any.
    const Project& shown() const { return m_preview ? *m_preview : m_project; }
    const SpriteCache& sprites() const { return m_builder.sprites(); }
    const ProjectSprite* currentSprite() const { return m_project.find(m_selection.sprite); }
    /// Null unless the current sprite has one.
    const Animation* currentAnimation() const;
    /// Null while it is being built for the first time, or its source is missing.
    const Sprite* currentBuilt() const { return sprites().find(m_selection.sprite); }
    bool isEmpty() const { return m_project.sprites.isEmpty() && !m_project.scene.background; }

    /// One undo step, unless it changes nothing.
    void edit(const QString& label, const Change& change);
    /// As edit(), but in place of the steps just before that have the same label and selection.
    /// Those stay in the history, and what they lost is there again.
    void retry(const QString& label, const Change& change);
    /// Changes every selected sprite.
    void editSprite(const QString& label, const SpriteChange& change) {
        edit(label, ofSprites(m_selection.sprites, change));
    }
    /// For what belongs to one picture, such as touch-ups and frames.
    void editCurrentSprite(const QString& label, const SpriteChange& change) {
        edit(label, ofSprites({m_selection.sprite}, change));
    }
    /// Shows the project with a change, in place of any earlier preview.
    void preview(const Change& change);
    void previewSprite(const SpriteChange& change) {
        preview(ofSprites(m_selection.sprites, change));
    }
    void previewCurrentSprite(const SpriteChange& change) {
        preview(ofSprites({m_selection.sprite}, change));
    }
    void commit(const QString& label);
    void cancelPreview();

    /// Spares the work of building a sprite that is about to be added.
    void adopt(SpriteId id, const Sprite& built) { m_builder.adopt(id, built); }
    /// Starts over with an empty history.
    void reset(const Project& project, const QString& path);
    /// A source has been read anew. That is no edit: undo keeps the new picture.
    void setImages(const QList<Source>& sources);

    const QString& path() const { return m_path; }
    void setPath(const QString& path);
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }
    Jobs& jobs() { return m_jobs; }

    const Selection& selection() const { return m_selection; }
    /// What no longer exists is dropped from it.
    void select(Selection selection);
    void selectSprite(SpriteId id) { selectSprites(id, {id}); }
    void selectSprites(SpriteId current, const QList<SpriteId>& ids);
    void selectAnimation(int index);
    void selectFrames(const QList<int>& frames);
    void selectPlacements(const PlacementIds& placements);

signals:
    /// shown() has changed.
    void shownChanged();
    /// project() or path() has changed.
    void edited();
    void built();
    void selectionChanged();
    /// These have just been added from pictures, or came with a project.
    void opened(const QList<spritemask::SpriteId>& ids);
    /// Something for the status bar.
    void notice(const QString& message);

private:
    class Step;

    static Change ofSprites(const QList<SpriteId>& ids, const SpriteChange& change);
    /// Whether one of its files has been read again since.
    bool isOutdated(const Project& project) const;
    void setProject(Project project);

    /// A run of retry() calls.
    struct Tries {
        QString label;
        QList<SpriteId> sprites;
        Project before;
        Project latest;
    };

    Project m_project;
    Tries m_tries;
    std::optional<Project> m_preview;
    SpriteCache m_spritesBeforePreview;
    QHash<SourceFiles, SourceImage> m_newestImages;
    QString m_path;
    Selection m_selection;
    QUndoStack m_history;
    Jobs m_jobs;
    Builder m_builder{m_jobs};
};

} // namespace spritemask::ui
