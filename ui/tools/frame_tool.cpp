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

std::optional<FrameTool::Grip> FrameTool::gripAt(const Pointer& pointer) const {
    const ProjectSprite* sprite = m_document.currentSprite();
    if (sprite == nullptr)
        return {};
    for (const int frame : m_document.selection().frames)
        if (const Qt::Edges edges = edgesNear(sprite->frames[frame].rect, pointer))
            return Grip{frame, edges};
    for (int frame = int(sprite->frames.size()) - 1; frame >= 0; --frame)
        if (sprite->frames[frame].rect.contains(pointer.pixel))
            return Grip{frame, {}};
    return {};
}

void FrameTool::press(const Pointer& pointer) {
    m_start = pointer.pixel;
    m_grip = gripAt(pointer);
    QList<int> selected = m_document.selection().frames;
    const bool adds = pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
    if (!m_grip)
        selected.clear();
    else if (!selected.contains(m_grip->frame))
        selected = (adds ? selected : QList<int>()) << m_grip->frame;
    else if (adds)
        selected.removeAll(m_grip->frame);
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
    m_document.previewCurrentSprite([&](ProjectSprite& sprite) {
        const QRect drawn = QRect::span(m_start, pointer.pixel) & sprite.source.image.pixels.rect();
        if (m_grip) {
            adjustSelected(sprite, m_grip->edges, pointer.pixel - m_start);
        } else if (pointer.pixel != m_start && !drawn.isEmpty()) {
            addFrame(sprite, drawn);
        }
    });
}

void FrameTool::release() {
    const ProjectSprite* before = m_document.currentSprite();
    const int count = before != nullptr ? int(before->frames.size()) : 0;
    m_document.commit(m_grip ? Text::tr("Adjust frames") : Text::tr("Add frame"));
    if (!m_grip)
        m_document.selectFrames({count});
}

void FrameTool::cancel() {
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
        return Qt::CrossCursor;
    const bool isAcross = grip->edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isUpright = grip->edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (isAcross && isUpright)
        return grip->edges.testFlag(Qt::LeftEdge) == grip->edges.testFlag(Qt::TopEdge)
                   ? Qt::SizeFDiagCursor
                   : Qt::SizeBDiagCursor;
    return isAcross ? Qt::SizeHorCursor : isUpright ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

} // namespace spritemask::ui
