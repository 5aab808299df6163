#include <ui/panels/sprite_views.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>

namespace spritemask::ui {

SpriteView::SpriteView(Workspace& workspace, const Toolbox& tools, Camera& camera)
    : Canvas(workspace.options, camera), m_workspace(workspace), m_tools(tools) {}

SourceView::SourceView(Workspace& workspace, const Toolbox& tools, Camera& camera)
    : SpriteView(workspace, tools, camera) {
    named(this, "sourceView", Text::tr("Source"));
    for (const auto signal : {&Document::shownChanged, &Document::selectionChanged})
        connect(&workspace.document, signal, this, &SourceView::follow);
}

void SourceView::follow() {
    const Document& document = workspace().document;
    const ProjectSprite* shown = document.shown().find(document.selection().sprite);
    const ProjectSprite sprite = shown != nullptr ? *shown : ProjectSprite();
    const bool isOtherSprite = std::exchange(m_sprite, sprite.id) != sprite.id;
    const bool isOtherImage = std::exchange(m_image, sprite.source.image.pixels.cacheKey()) !=
                              sprite.source.image.pixels.cacheKey();
    if (isOtherSprite)
        fit();
    if (isOtherSprite || isOtherImage || m_frames != sprite.frames ||
        m_selectedFrames != document.selection().frames)
        contentChanged();
    m_frames = sprite.frames;
    m_selectedFrames = document.selection().frames;
}

QSize SourceView::contentSize() const {
    const ProjectSprite* sprite = workspace().document.currentSprite();
    return sprite != nullptr ? sprite->source.image.size() : QSize();
}

QImage SourceView::render(const QRect& area, int step) const {
    return sampleImage(workspace().document.currentSprite()->source.image.pixels, area, step);
}

void SourceView::paintOverlay(QPainter& painter, const Viewport& view, const QRect& pixels) const {
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(Qt::white);
    for (qsizetype i = 0; i < m_frames.size(); ++i) {
        const QRect area = view.toWidget(m_frames[i].rect).toRect();
        // Outlines that small would only hide the art.
        if (!m_frames[i].rect.intersects(pixels) || area.width() < 4)
            continue;
        drawBorder(painter, area.adjusted(0, 0, 1, 1), inkColor);
        if (area.width() < 28 || area.height() < 28)
            continue;
        const QString text = painter.fontMetrics().elidedText(frameLabel(m_frames, i),
                                                              Qt::ElideRight, area.width() - 6);
        const QRect tag(area.topLeft(),
                        QSize(painter.fontMetrics().horizontalAdvance(text) + 6, 13));
        painter.fillRect(tag, inkColor);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
    for (const int frame : m_selectedFrames)
        drawOutline(painter, view.toWidget(m_frames.value(frame).rect), selectionColor);
}

QString SourceView::placeholder() const {
    return workspace().document.currentSprite() != nullptr
               ? Text::tr("The file is missing. Choose Sprite ▸ Relink Source.")
               : Text::tr("Open a picture to add a sprite.");
}

ResultView::ResultView(Workspace& workspace, const Toolbox& tools, Camera& camera)
    : SpriteView(workspace, tools, camera) {
    named(this, "resultView", Text::tr("Result"));
    for (const auto signal : {&Document::built, &Document::selectionChanged})
        connect(&workspace.document, signal, this, [this] { update(); });
}

QSize ResultView::contentSize() const {
    const Sprite* sprite = workspace().document.currentBuilt();
    return sprite != nullptr ? sprite->size() : QSize();
}

QImage ResultView::render(const QRect& area, int step) const {
    const Sprite& sprite = *workspace().document.currentBuilt();
    QImage image = renderResult(sprite.cutOut(), workspace().options->result, area, step);
    if (workspace().options->showsLeftovers) {
        // Leftovers look like the key, so the marks must not.
        const bool isKeyReddish = qRed(keyColors(sprite.recipe(), sprite.source()).value(0)) > 160;
        paintMarks(image, workspace().insight.leftovers(), area, step,
                   isKeyReddish ? qRgb(0, 255, 80) : qRgb(255, 30, 30));
    }
    return image;
}

} // namespace spritemask::ui
