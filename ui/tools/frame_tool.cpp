#include <ui/tools/frame_tool.h>

#include <spritemask/base/text.h>
#include <spritemask/project/frame_edits.h>

namespace spritemask::ui {
namespace {

Qt::Edges edgesNear(const QRectF& frame, const Pointer& pointer) {
    const double reach = std::min({pointer.reach, frame.width() / 4, frame.height() / 4});
    const QPointF at = pointer.exact;
    Qt::Edges edges;
    if (!frame.adjusted(-reach, -reach, reach, reach).contains(at))
        return edges;
    return edges.setFlag(Qt::LeftEdge, at.x() < frame.left() + reach)
        .setFlag(Qt::RightEdge, at.x() > frame.right() - reach)
        .setFlag(Qt::TopEdge, at.y() < frame.top() + reach)
        .setFlag(Qt::BottomEdge, at.y() > frame.bottom() - reach);
}

/// It stays inside the picture and at least one pixel large.
QRect adjusted(QRect frame, Qt::Edges edges, QPoint by, const QRect& picture) {
    const auto within = [](int value, int least, int most) {
        return std::max(least, std::min(value, most));
    };
    if (!edges)
        frame.moveTo(within(frame.x() + by.x(), 0, picture.width() - frame.width()),
                     within(frame.y() + by.y(), 0, picture.height() - frame.height()));
    if (edges.testFlag(Qt::LeftEdge))
        frame.setLeft(within(frame.left() + by.x(), 0, frame.right()));
    if (edges.testFlag(Qt::RightEdge))
        frame.setRight(within(frame.right() + by.x(), frame.left(), picture.right()));
    if (edges.testFlag(Qt::TopEdge))
        frame.setTop(within(frame.top() + by.y(), 0, frame.bottom()));
    if (edges.testFlag(Qt::BottomEdge))
        frame.setBottom(within(frame.bottom() + by.y(), frame.top(), picture.bottom()));
    return frame;
}

} // namespace

std::optional<Qt::Edges> FrameTool::gripAt(const Pointer& pointer) const {
    std::optional<Qt::Edges> grip;
    for (const int frame : m_document.selection().frames) {
        const QRect& rect = m_document.currentSprite()->frames[frame].rect;
        if (const Qt::Edges edges = edgesNear(rect, pointer))
            return edges;
        if (rect.contains(pointer.pixel))
            grip = Qt::Edges();
    }
    return grip;
}

void FrameTool::press(const Pointer& pointer) {
    const bool adds = pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
    m_state = State::Pressed;
    m_start = pointer;
    m_grip = adds ? std::nullopt : gripAt(pointer);
    m_kept = adds ? m_document.selection().frames : QList<int>();
}

void FrameTool::selectIn(const QRect& area) {
    const ProjectSprite* sprite = m_document.currentSprite();
    QList<int> selected = m_kept;
    const QSet<int> kept(m_kept.cbegin(), m_kept.cend());
    for (int i = 0; sprite != nullptr && i < sprite->frames.size(); ++i)
        if (sprite->frames[i].rect.intersects(area) && !kept.contains(i))
            selected << i;
    m_document.selectFrames(selected);
}

void FrameTool::adjustSelected(ProjectSprite& sprite, Qt::Edges edges, QPoint by) const {
    for (const int index : m_document.selection().frames) {
        const QRect before = sprite.frames.at(index).rect;
        if (const QRect after = adjusted(before, edges, by, sprite.source.image.pixels.rect());
            after != before) {
            Frame& frame = sprite.frames[index];
            if (edges && havePivots(sprite.frames))
                frame.pivot -= after.topLeft() - before.topLeft();
            frame.rect = after;
            frame.region = {};
            markFramesHandMade(sprite);
        }
    }
}

void FrameTool::drag(const Pointer& pointer) {
    // A click is seldom quite still.
    if (m_state == State::Pressed &&
        (pointer.exact - m_start.exact).manhattanLength() > pointer.reach / 2)
        m_state = m_grip ? State::Adjusting : State::Banding;
    if (m_state == State::Banding)
        selectIn(QRect::span(m_start.pixel, pointer.pixel));
    else if (m_state == State::Adjusting)
        m_document.previewCurrentSprite([&](ProjectSprite& sprite) {
            adjustSelected(sprite, m_grip.value_or(Qt::Edges()), pointer.pixel - m_start.pixel);
        });
}

void FrameTool::release() {
    const State state = std::exchange(m_state, State::Idle);
    const ProjectSprite* sprite = m_document.currentSprite();
    if (state == State::Adjusting)
        m_document.commit(Text::tr("Adjust frames"));
    if (state != State::Pressed || sprite == nullptr)
        return;
    int frame = int(sprite->frames.size()) - 1;
    while (frame >= 0 && !sprite->frames[frame].rect.contains(m_start.pixel))
        --frame;
    if (frame >= 0 && m_kept.removeAll(frame) == 0)
        m_kept << frame;
    m_document.selectFrames(m_kept);
}

void FrameTool::cancel() {
    if (std::exchange(m_state, State::Idle) == State::Adjusting)
        m_document.cancelPreview();
}

bool FrameTool::nudge(QPoint direction, bool isLarge) {
    // With Shift, the arrows move the right and bottom edges.
    m_document.editCurrentSprite(Text::tr("Adjust frames"), [&](ProjectSprite& sprite) {
        adjustSelected(sprite, isLarge ? Qt::RightEdge | Qt::BottomEdge : Qt::Edges(), direction);
    });
    return !m_document.selection().frames.isEmpty();
}

Qt::CursorShape FrameTool::cursor(const Pointer& pointer) const {
    const auto grip = gripAt(pointer);
    if (!grip)
        return Qt::ArrowCursor;
    const bool isAcross = grip->testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isUpright = grip->testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (isAcross && isUpright)
        return grip->testFlag(Qt::LeftEdge) == grip->testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    return isAcross ? Qt::SizeHorCursor : isUpright ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

void FrameTool::paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const {
    if (m_state == State::Banding)
        drawBand(painter, view.toWidget(QRect::span(m_start.pixel, pointer.pixel)));
}

QRect FrameTool::paintedArea(const Viewport& view, const Pointer& pointer) const {
    return m_state == State::Banding
               ? outlineArea(view.toWidget(QRect::span(m_start.pixel, pointer.pixel)))
               : QRect();
}

void DrawFrameTool::drag(const Pointer& pointer) {
    m_document.previewCurrentSprite([&](ProjectSprite& sprite) {
        const QRect drawn = QRect::span(m_start, pointer.pixel) & sprite.source.image.pixels.rect();
        if (pointer.pixel != m_start && !drawn.isEmpty())
            addFrame(sprite, drawn);
    });
}

void DrawFrameTool::release() {
    const ProjectSprite* before = m_document.currentSprite();
    const int count = before != nullptr ? int(before->frames.size()) : 0;
    m_document.commit(Text::tr("Add frame"));
    m_document.selectFrames({count});
}

} // namespace spritemask::ui
