#include <ui/document/document.h>

#include <spritemask/project/frame_edits.h>

namespace spritemask::ui {
namespace {

/// The one that has taken a removed sprite's place in the list.
SpriteId nearestSprite(const Project& project, SpriteId id) {
    const auto next = std::ranges::lower_bound(project.sprites, id, {}, &ProjectSprite::id);
    if (next != project.sprites.end())
        return next->id;
    return project.sprites.isEmpty() ? SpriteId() : project.sprites.last().id;
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Project after)
        : QUndoCommand(label), m_document(document), m_before(document.project()),
          m_after(std::move(after)) {}

    void undo() override { m_document.setProject(m_before); }
    void redo() override { m_document.setProject(m_after); }

private:
    Document& m_document;
    Project m_before;
    Project m_after;
};

Document::Document() {
    // Each step holds the lists that it changed, so an endless history would grow with the square.
    constexpr int undoSteps = 1000;
    m_history.setUndoLimit(undoSteps);
    connect(&m_builder, &Builder::built, this, &Document::built);
    connect(&m_builder, &Builder::failed, this, &Document::notice);
}

// The stack announces that it is cleared when it is destroyed.
Document::~Document() {
    m_history.disconnect();
}

Document::Change Document::ofSprites(const QList<SpriteId>& ids, const SpriteChange& change) {
    return [ids, change](Project& project) {
        for (const SpriteId id : ids)
            if (project.find(id) != nullptr)
                change(project[id]);
    };
}

void Document::edit(const QString& label, const Change& change) {
    Project after = m_project;
    change(after);
    if (after == m_project)
        cancelPreview();
    else
        m_history.push(new Step(*this, label, std::move(after)));
}

void Document::retry(const QString& label, const Change& change) {
    if (m_tries.label != label || m_tries.sprites != m_selection.sprites ||
        m_tries.latest != m_project)
        m_tries = {label, m_selection.sprites, m_project, m_project};
    edit(label, [&](Project& project) { change(project = m_tries.before); });
    m_tries.latest = m_project;
}

void Document::preview(const Change& change) {
    Project next = m_project;
    change(next);
    if (next == m_project)
        return cancelPreview();
    if (!m_preview)
        m_spritesBeforePreview = sprites();
    m_preview = std::move(next);
    m_builder.build(*m_preview, true);
    emit shownChanged();
}

void Document::commit(const QString& label) {
    if (m_preview)
        m_history.push(new Step(*this, label, *m_preview));
}

void Document::cancelPreview() {
    if (!m_preview)
        return;
    m_preview.reset();
    m_builder.restore(std::exchange(m_spritesBeforePreview, {}));
    m_builder.build(m_project, false);
    emit shownChanged();
}

bool Document::isOutdated(const Project& project) const {
    const auto isOld = [&](const Source& source) {
        const auto newest = m_newestImages.constFind(source.files);
        return newest != m_newestImages.constEnd() &&
               newest->pixels.cacheKey() != source.image.pixels.cacheKey();
    };
    return std::ranges::any_of(project.sprites, isOld, &ProjectSprite::source) ||
           (project.scene.background && isOld(*project.scene.background));
}

void Document::setProject(Project project) {
    // Looked at first, as writing would unshare the list from the history's.
    if (isOutdated(project)) {
        project.forEachSource([&](Source& source) {
            source.image = m_newestImages.value(source.files, source.image);
        });
        followSources(project);
    }

    m_project = std::move(project);
    m_preview.reset();
    m_spritesBeforePreview = {};
    // Listeners must never see a selection that the project lacks.
    const Selection before = m_selection;
    {
        const QSignalBlocker blocker(this);
        select(m_selection);
    }
    m_builder.build(m_project, false);
    emit shownChanged();
    emit edited();
    if (m_selection != before)
        emit selectionChanged();
}

void Document::reset(const Project& project, const QString& path) {
    m_path = path;
    m_newestImages.clear();
    m_tries = {};
    m_jobs.cancelAllButWriting();
    m_builder.clear();
    m_selection = {project.sprites.isEmpty() ? SpriteId() : project.sprites.first().id};
    m_history.clear();
    setProject(project);
    emit built();
    emit selectionChanged();
}

void Document::setImages(const QList<Source>& sources) {
    for (const Source& source : sources)
        if (!source.files.isStored())
            m_newestImages[source.files] = source.image;
    if (isOutdated(m_project))
        setProject(m_project);
}

void Document::setPath(const QString& path) {
    m_path = path;
    emit edited();
}

void Document::select(Selection selection) {
    if (m_project.find(selection.sprite) == nullptr)
        selection = {.sprite = nearestSprite(m_project, selection.sprite),
                     .placements = selection.placements};
    const ProjectSprite* sprite = m_project.find(selection.sprite);
    if (!selection.sprites.contains(selection.sprite))
        selection.sprites = {selection.sprite};
    selection.sprites.removeIf([&](SpriteId id) { return m_project.find(id) == nullptr; });
    if (!std::ranges::is_sorted(std::as_const(selection.sprites)))
        std::ranges::sort(selection.sprites);
    selection.frames.removeIf(
        [&](int frame) { return sprite == nullptr || frame >= sprite->frames.size(); });
    selection.animation =
        std::max(0, std::min(selection.animation,
                             sprite == nullptr ? 0 : int(sprite->animations.size()) - 1));
    PlacementIds existing;
    for (const Placement& placement : std::as_const(m_project.scene.placements))
        if (selection.placements.contains(placement.id))
            existing << placement.id;
    selection.placements = existing;
    if (std::exchange(m_selection, selection) != selection)
        emit selectionChanged();
}

void Document::selectSprites(SpriteId current, const QList<SpriteId>& ids) {
    Selection next = current == m_selection.sprite
                         ? m_selection
                         : Selection{.sprite = current, .placements = m_selection.placements};
    next.sprites = ids;
    select(next);
}

const Animation* Document::currentAnimation() const {
    const ProjectSprite* sprite = currentSprite();
    return sprite == nullptr || sprite->animations.isEmpty()
               ? nullptr
               : &sprite->animations[m_selection.animation];
}

void Document::selectAnimation(int index) {
    Selection next = m_selection;
    next.animation = index;
    select(next);
}

void Document::selectFrames(const QList<int>& frames) {
    Selection next = m_selection;
    next.frames = frames;
    select(next);
}

void Document::selectPlacements(const PlacementIds& placements) {
    Selection next = m_selection;
    next.placements = placements;
    select(next);
}

} // namespace spritemask::ui
