#include <ui/tools/move_tool.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>

namespace spritemask::ui {

void MoveTool::press(const Pointer& pointer) {
    const bool adds = pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
    const auto hit = placementAt(m_playback.scene(), pointer.pixel);
    PlacementIds selected = m_document.selection().placements;
    if (!adds && !(hit && selected.contains(*hit)))
        selected.clear();
    m_start = pointer.pixel;
    m_state = hit ? State::Moving : State::Banding;
    if (hit && adds && selected.remove(*hit)) {
        m_state = State::Idle;
    } else if (hit) {
        const Placement placement = *m_document.shown().find(*hit);
        selected << *hit;
        m_grabbedAt = placement.position;
        m_document.selectSprite(placement.sprite);
    }
    m_keptSelection = selected;
    m_document.selectPlacements(selected);
}

void MoveTool::drag(const Pointer& pointer) {
    if (m_state == State::Banding)
        m_document.selectPlacements(m_keptSelection +
                                    placementsIn(m_playback.scene(), bandTo(pointer.pixel)));
    if (m_state != State::Moving)
        return;
    QPoint target = m_grabbedAt + pointer.pixel - m_start;
    if (const Scene& scene = m_document.project().scene; scene.snaps && pointer.pixel != m_start) {
        const auto snapped = [step = scene.gridStep](int value) {
            return divideDown(value + step / 2, step) * step;
        };
        target = {snapped(target.x()), snapped(target.y())};
    }
    m_document.preview([&](Project& project) {
        movePlacements(project.scene, m_document.selection().placements, target - m_grabbedAt);
    });
}

void MoveTool::release() {
    if (std::exchange(m_state, State::Idle) == State::Moving)
        m_document.commit(Text::tr("Move"));
}

void MoveTool::cancel() {
    if (std::exchange(m_state, State::Idle) == State::Moving)
        m_document.cancelPreview();
}

bool MoveTool::nudge(QPoint direction, bool isLarge) {
    m_document.edit(Text::tr("Move"), [&](Project& project) {
        movePlacements(project.scene, m_document.selection().placements,
                       direction * (isLarge ? project.scene.gridStep : 1));
    });
    return true;
}

Qt::CursorShape MoveTool::cursor(const Pointer& pointer) const {
    return placementAt(m_playback.scene(), pointer.pixel) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

void MoveTool::paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const {
    if (m_state != State::Banding || pointer.pixel == m_start)
        return;
    drawBand(painter, view.toWidget(bandTo(pointer.pixel)));
}

QRect MoveTool::paintedArea(const Viewport& view, const Pointer& pointer) const {
    return m_state == State::Banding ? outlineArea(view.toWidget(bandTo(pointer.pixel))) : QRect();
}

} // namespace spritemask::ui
