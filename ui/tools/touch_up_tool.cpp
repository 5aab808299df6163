#include <ui/tools/touch_up_tool.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/build.h>
#include <spritemask/key/noise.h>
#include <spritemask/key/touch_up.h>
#include <spritemask/project/edits.h>

namespace spritemask::ui {

void TouchUpTool::press(const Pointer& pointer) {
    const ProjectSprite* sprite = m_workspace.document.currentSprite();
    const bool isRegion = m_shape == TouchUp::Shape::Region;
    if (sprite == nullptr || (isRegion && !sprite->source.image.pixels.valid(pointer.pixel)))
        return;
    TouchUp touchUp{m_effect, m_shape, {limited(pointer.pixel)}};
    const Sprite* built = m_workspace.document.currentBuilt();
    const bool isNoisy =
        sprite->source.image.lossy ||
        (built != nullptr && sprite->recipe.edges == Edges::Auto && built->edges() != Edges::Exact);
    if (isRegion)
        touchUp.tolerance = std::max(sprite->recipe.tolerance, isNoisy ? noiseTolerance : 0);
    else
        touchUp.size = m_workspace.options->brushSize;
    if (m_effect == TouchUp::Effect::Paint)
        touchUp.color = m_workspace.options->paintColor;
    m_touchUp = touchUp;
    show();
}

void TouchUpTool::drag(const Pointer& pointer) {
    if (!m_touchUp || m_shape == TouchUp::Shape::Region ||
        m_touchUp->points.constLast() == pointer.pixel)
        return;
    m_touchUp->points << limited(pointer.pixel);
    show();
}

void TouchUpTool::show() {
    m_workspace.document.previewCurrentSprite([this](ProjectSprite& sprite) {
        if (m_touchUp)
            sprite.recipe.touchUps << *m_touchUp;
    });
}

void TouchUpTool::release() {
    show();
    m_touchUp.reset();
    m_workspace.document.commit(m_effect == TouchUp::Effect::Keep    ? Text::tr("Keep pixels")
                                : m_effect == TouchUp::Effect::Paint ? Text::tr("Paint")
                                                                     : Text::tr("Clear pixels"));
}

void TouchUpTool::cancel() {
    m_touchUp.reset();
    m_workspace.document.cancelPreview();
}

void TouchUpTool::paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const {
    const int size = m_shape == TouchUp::Shape::Stroke ? m_workspace.options->brushSize : 1;
    const QRectF area = view.toWidget(brushBounds(pointer.pixel, size));
    if (size <= 3)
        return drawOutline(painter, area, Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 160), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawEllipse(area);
    }
}

QRect TouchUpTool::paintedArea(const Viewport& view, const Pointer& pointer) const {
    return outlineArea(view.toWidget(brushBounds(pointer.pixel, m_workspace.options->brushSize)));
}

} // namespace spritemask::ui
