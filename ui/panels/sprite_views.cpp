#include <ui/panels/sprite_views.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>

namespace spritemask::ui {
namespace {

constexpr QColor frameColor(122, 79, 224);

/// Above the frame's corner, or else in it. Nothing if it would cover art in both places.
std::optional<QRect> placeForTag(const QRect& frame, QSize tag, const Viewport& view,
                                 const Mask& art) {
    for (const int y : {frame.top() - tag.height(), frame.top(), frame.bottom() + 1}) {
        const QRect place({frame.left(), y}, tag);
        const QRect under =
            QRect(view.pixelAt(place.topLeft()), view.pixelAt(place.bottomRight())) & art.rect();
        if (under.isEmpty() || art.bounds(under).isNull())
            return place;
    }
    return {};
}

} // namespace

SpriteView::SpriteView(Workspace& workspace, const Toolbox& tools, Camera& camera)
    : Canvas(workspace.options, camera), m_workspace(workspace), m_tools(tools) {
    for (const auto signal : {&Document::shownChanged, &Document::selectionChanged})
        connect(&workspace.document, signal, this, &SpriteView::follow);
    connect(&workspace.document, &Document::built, this, [this] { update(); });
}

void SpriteView::follow() {
    const Document& document = m_workspace.document;
    const ProjectSprite* shown = document.shown().find(document.selection().sprite);
    const ProjectSprite sprite = shown != nullptr ? *shown : ProjectSprite();
    const bool isOtherSprite = std::exchange(m_sprite, sprite.id) != sprite.id;
    const bool isOtherImage = std::exchange(m_image, sprite.source.image.pixels.cacheKey()) !=
                              sprite.source.image.pixels.cacheKey();
    if (isOtherSprite)
        fit();
    if (isOtherSprite || isOtherImage)
        contentChanged();
    else if (m_frames != sprite.frames || m_selectedFrames != document.selection().frames)
        update();
    m_frames = sprite.frames;
    m_selectedFrames = document.selection().frames;
}

QSize SpriteView::contentSize() const {
    const ProjectSprite* sprite = m_workspace.document.currentSprite();
    return sprite != nullptr ? sprite->source.image.size() : QSize();
}

QString SpriteView::placeholder() const {
    return m_workspace.document.currentSprite() != nullptr
               ? Text::tr("The file is missing. Choose Sprite ▸ Relink Source.")
               : Text::tr("Open a picture to add a sprite.");
}

const Sprite* SpriteView::built() const {
    const Sprite* sprite = m_workspace.document.currentBuilt();
    return sprite != nullptr && sprite->size() == contentSize() ? sprite : nullptr;
}

QImage SpriteView::renderBuilt(ResultKind kind, const QRect& area, int step) const {
    const Sprite* sprite = built();
    if (sprite == nullptr)
        return renderFrame({}, area, step);
    QImage image = renderResult(sprite->cutOut(), kind, area, step);
    if (m_workspace.options->showsLeftovers) {
        // Leftovers look like the key, so the marks must not.
        const bool isKeyReddish =
            qRed(keyColors(sprite->recipe(), sprite->source()).value(0)) > 160;
        paintMarks(image, m_workspace.insight.leftovers(), area, step,
                   isKeyReddish ? qRgb(0, 255, 80) : qRgb(255, 30, 30));
    }
    return image;
}

void SpriteView::paintFrames(QPainter& painter, const Viewport& view, const QRect& pixels) const {
    constexpr int tagHeight = 13;
    QFont tagFont = font();
    tagFont.setPixelSize(10);
    painter.setFont(tagFont);
    painter.setPen(Qt::white);
    const int tagReach = int(tagHeight / view.pixelSize()) + 2;
    const QRect reached = pixels.adjusted(-tagReach, -tagReach, tagReach, tagReach);
    for (qsizetype i = 0; i < m_frames.size(); ++i) {
        const QRect area = view.toWidget(m_frames[i].rect).toRect();
        // Outlines that small would only hide the art.
        if (!m_frames[i].rect.intersects(reached) || area.width() < 4)
            continue;
        const bool isRoomy = area.width() >= 24 && area.height() >= 24;
        if (isRoomy)
            drawBorder(painter, area, Qt::white);
        drawBorder(painter, area.adjusted(-1, -1, 1, 1), frameColor);
        if (!isRoomy || built() == nullptr)
            continue;
        const QString text = painter.fontMetrics().elidedText(frameLabel(m_frames, i),
                                                              Qt::ElideRight, area.width() - 6);
        const QSize size(painter.fontMetrics().horizontalAdvance(text) + 6, tagHeight);
        if (const auto tag =
                placeForTag(area.adjusted(-1, -1, 1, 1), size, view, built()->cutOut().visible)) {
            painter.fillRect(*tag, frameColor);
            painter.drawText(*tag, Qt::AlignCenter, text);
        }
    }
    for (const int frame : m_selectedFrames) {
        const QRectF area = view.toWidget(m_frames.value(frame).rect);
        drawOutline(painter, area, selectionColor);
        drawBorder(painter, area.toRect(), selectionColor);
    }
}

SourceView::SourceView(Workspace& workspace, const Toolbox& tools, Camera& camera)
    : SpriteView(workspace, tools, camera) {
    named(this, "sourceView", Text::tr("Source"));
}

QImage SourceView::render(const QRect& area, int step) const {
    QImage image =
        sampleImage(workspace().document.currentSprite()->source.image.pixels, area, step);
    if (tools().chosen().group != ToolRow::Group::TouchUps || built() == nullptr)
        return image;
    const QImage result = renderResult(built()->cutOut(), ResultKind::CutOut, area, step);
    const Rows<const QRgb> kept(result);
    const Rows<QRgb> out(image);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            out[y][x] =
                isClear(kept[y][x]) ? withAlpha(out[y][x], qAlpha(out[y][x]) / 3) : kept[y][x];
    return image;
}

ResultView::ResultView(Workspace& workspace, const Toolbox& tools, Camera& camera)
    : SpriteView(workspace, tools, camera) {
    named(this, "resultView", Text::tr("Result"));
}

SheetView::SheetView(Workspace& workspace, const Toolbox& tools, Camera& camera)
    : SpriteView(workspace, tools, camera) {
    named(this, "sheetView", Text::tr("Sheet"));
}

} // namespace spritemask::ui
