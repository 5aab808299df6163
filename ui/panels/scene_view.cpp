#include <ui/panels/scene_view.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>

#include <QDropEvent>
#include <QMimeData>

namespace spritemask::ui {
namespace {

Scene withoutPlacements(Scene scene) {
    scene.placements = {};
    return scene;
}

} // namespace

SceneView::SceneView(Workspace& workspace, Camera& camera)
    : Canvas(workspace.options, camera), m_workspace(workspace),
      m_tool(std::make_unique<MoveTool>(workspace)) {
    named(this, "sceneView", Text::tr("Scene"));
    setAcceptDrops(true);
    connect(&workspace.document, &Document::shownChanged, this, &SceneView::followProject);
    connect(&workspace.playback, &Playback::ticked, this, &SceneView::followTime);
    for (const auto signal : {&Document::built, &Document::selectionChanged})
        connect(&workspace.document, signal, this, [this] { update(); });
}

QImage SceneView::render(const QRect& area, int step) const {
    return renderScene(m_workspace.playback.scene(), area, step);
}

void SceneView::updateAll(const QList<QRect>& areas) {
    constexpr int few = 32;
    if (areas.size() > few)
        return update();
    // The old and the new place of a dragged sprite are nearly one rectangle.
    if (areas.size() == 2 && areas[0].intersects(areas[1]))
        return updatePixels(areas[0] | areas[1]);
    for (const QRect& area : areas)
        updatePixels(area);
}

void SceneView::followProject() {
    const Project before = std::exchange(m_shown, m_workspace.document.shown());
    const QList<Placement>& was = before.scene.placements;
    const QList<Placement>& now = m_shown.scene.placements;
    if (before.sprites != m_shown.sprites || was.size() != now.size() ||
        withoutPlacements(before.scene) != withoutPlacements(m_shown.scene))
        return contentChanged();
    QList<QRect> areas;
    for (qsizetype i = 0; i < now.size(); ++i)
        if (was[i] != now[i])
            areas << boundsOf(m_workspace.playback.scene(), was[i])
                  << boundsOf(m_workspace.playback.scene(), now[i]);
    updateAll(areas);
}

void SceneView::followTime() {
    const double before = std::exchange(m_time, m_workspace.playback.time());
    QList<QRect> areas;
    for (const Placement& placement : std::as_const(m_shown.scene.placements)) {
        const ProjectSprite& sprite = *m_shown.find(placement.sprite);
        if (shownFrame(sprite, placement.shown, before) !=
            shownFrame(sprite, placement.shown, m_time))
            areas << boundsOf(m_workspace.playback.scene(), placement);
    }
    updateAll(areas);
}

void SceneView::paintOverlay(QPainter& painter, const Viewport& view, const QRect& pixels) const {
    const Scene& scene = m_shown.scene;
    if (scene.snaps && scene.gridStep * view.pixelSize() >= 6) {
        const QRect inside = pixels & QRect({}, scene.size);
        const QRectF whole = view.toWidget({{}, scene.size});
        painter.setPen(QPen(QColor(128, 128, 128, 80), 0));
        for (int x = divideUp(inside.left(), scene.gridStep) * scene.gridStep; x <= inside.right();
             x += scene.gridStep)
            painter.drawLine(QLineF(0, whole.top(), 0, whole.bottom())
                                 .translated(view.toWidget({x, 0, 1, 1}).left(), 0));
        for (int y = divideUp(inside.top(), scene.gridStep) * scene.gridStep; y <= inside.bottom();
             y += scene.gridStep)
            painter.drawLine(QLineF(whole.left(), 0, whole.right(), 0)
                                 .translated(0, view.toWidget({0, y, 1, 1}).top()));
    }
    const PlacementIds& selected = m_workspace.document.selection().placements;
    forPlacements(scene.placements, selected, [&](const Placement& placement) {
        drawOutline(painter, view.toWidget(boundsOf(m_workspace.playback.scene(), placement)),
                    selectionColor);
    });
}

// The only list that can be dragged from is that of the sprites, and it drags the current one.
void SceneView::dragEnterEvent(QDragEnterEvent* event) {
    if (event->source() != nullptr &&
        event->mimeData()->hasFormat("application/x-qabstractitemmodeldatalist"))
        event->acceptProposedAction();
}

void SceneView::dropEvent(QDropEvent* event) {
    Document& document = m_workspace.document;
    const ProjectSprite* sprite = document.currentSprite();
    if (sprite == nullptr)
        return;
    const QRect bounds = boundsOf(m_workspace.playback.scene(),
                                  {.sprite = sprite->id, .shown = firstShown(*sprite)});
    const QPoint middle = bounds.topLeft() + QPoint(bounds.width() / 2, bounds.height() / 2);
    PlacementId placed{};
    document.edit(Text::tr("Place sprite"), [&](Project& project) {
        placed = place(project, sprite->id, viewport().pixelAt(event->position()) - middle);
    });
    document.selectPlacements({placed});
    setFocus();
    event->acceptProposedAction();
}

} // namespace spritemask::ui
