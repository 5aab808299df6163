#include <ui/panels/preview_view.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>

namespace spritemask::ui {

class PreviewView::NudgeTool : public Tool {
public:
    explicit NudgeTool(PreviewView& view) : m_view(view), m_document(view.m_workspace.document) {}

    void press(const Pointer& pointer) override {
        m_start = pointer.pixel;
        grab();
    }
    void drag(const Pointer& pointer) override {
        m_document.previewCurrentSprite(moving(pointer.pixel - m_start));
    }
    void release() override { m_document.commit(Text::tr("Nudge frame")); }
    void cancel() override { m_document.cancelPreview(); }
    bool nudge(QPoint direction, bool isLarge) override {
        constexpr int largeStep = 8;
        grab();
        m_document.editCurrentSprite(Text::tr("Nudge frame"),
                                     moving(direction * (isLarge ? largeStep : 1)));
        return true;
    }
    Qt::CursorShape cursor(const Pointer&) const override { return Qt::SizeAllCursor; }

private:
    /// A nudge is in the source's pixels, and the view may show the frame at another size.
    void grab() {
        m_view.m_workspace.playback.setPlaying(false);
        m_frame = m_view.frameAt().value_or(0);
        const ProjectSprite& sprite = *m_document.currentSprite();
        const Mask own = m_document.currentBuilt()->cutOut().of(sprite.frames[m_frame]).visible;
        const Mask shown = m_view.pictureOf(m_frame).art.visible;
        m_scale = sprite.sizing == Sizing() ? 1
                                            : double(std::max(1, own.bounds(own.rect()).height())) /
                                                  std::max(1, shown.bounds(shown.rect()).height());
    }

    Document::SpriteChange moving(QPoint by) const {
        const auto inSource = [this](int length) {
            return length == 0
                       ? 0
                       : int(std::copysign(std::max(1.0, std::round(std::abs(length) * m_scale)),
                                           length));
        };
        const QPoint step(inSource(m_view.isMirrored() ? -by.x() : by.x()), inSource(by.y()));
        return [frame = m_frame, step](ProjectSprite& sprite) {
            if (frame < sprite.frames.size())
                sprite.frames[frame].nudge += step;
        };
    }

    PreviewView& m_view;
    Document& m_document;
    QPoint m_start;
    int m_frame = 0;
    double m_scale = 1;
};

PreviewView::PreviewView(Workspace& workspace, Camera& camera)
    : Canvas(workspace.options, camera), m_workspace(workspace),
      m_tool(std::make_unique<NudgeTool>(*this)) {
    setAccessibleName(Text::tr("Preview"));
    const Document& document = workspace.document;
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        const QList<int>& frames = document.selection().frames;
        if (std::exchange(m_selected, frames) != frames)
            m_held = frames.isEmpty() ? std::nullopt : std::optional(frames.last());
    });
    for (const auto signal : {&Document::edited, &Document::built, &Document::selectionChanged})
        connect(&document, signal, this, &PreviewView::setStage);
    connect(&workspace.playback, &Playback::stateChanged, this, [this] { update(); });
    connect(&workspace.playback, &Playback::ticked, this, [this, &document] {
        if (document.currentAnimation() != nullptr)
            m_held.reset();
        if (isVisible() && std::exchange(m_painted, frameAt()) != frameAt())
            update();
    });
}

PreviewView::~PreviewView() = default;

const FinishedSprite* PreviewView::finished() const {
    const Document& document = m_workspace.document;
    return document.currentSprite() != nullptr
               ? document.sprites().finished(document.selection().sprite)
               : nullptr;
}

bool PreviewView::isMirrored() const {
    const Animation* animation = m_workspace.document.currentAnimation();
    return animation != nullptr && animation->isMirrored && !m_held;
}

std::optional<int> PreviewView::frameAt(int offset) const {
    const Document& document = m_workspace.document;
    const int count =
        finished() == nullptr
            ? 0
            : int(std::min(finished()->frames.size(), document.currentSprite()->frames.size()));
    if (count == 0)
        return {};
    const Animation* animation = document.currentAnimation();
    if (m_held || animation == nullptr)
        return std::clamp(m_held.value_or(0) + offset, 0, count - 1);
    const qsizetype steps = animation->steps.size();
    return std::min(
        count - 1,
        animation->steps[(m_workspace.playback.currentStep() + offset + steps) % steps].frame);
}

FinishedFrame PreviewView::pictureOf(std::optional<int> frame) const {
    if (finished() == nullptr)
        return {};
    if (!frame)
        return {finished()->whole};
    const ProjectSprite& sprite = *m_workspace.document.currentSprite();
    return isMirrored() ? mirrored(finished()->frames[*frame], turnOf(sprite.frames, sprite.sizing))
                        : finished()->frames[*frame];
}

void PreviewView::setStage() {
    const Document& document = m_workspace.document;
    if (!isVisible())
        return;
    QRect wanted = finished() == nullptr ? QRect() : finished()->whole.rect();
    if (frameAt()) {
        wanted = finished()->cell;
        const ProjectSprite& sprite = *document.currentSprite();
        if (std::ranges::any_of(sprite.animations, &Animation::isMirrored))
            wanted |= mirrored(wanted, turnOf(sprite.frames, sprite.sizing));
    }
    const int margin = frameAt() ? 2 + std::max(wanted.width(), wanted.height()) / 12 : 0;
    const QRect roomy = wanted.marginsAdded({margin, margin, margin, margin});
    const bool isDragging = &document.shown() != &document.project() && frameAt();
    const bool stillSuits = frameAt() && m_stage.contains(wanted) &&
                            areaOf(m_stage.size()) * 2 < areaOf(roomy.size()) * 3;
    if (m_stage.isEmpty() || (!isDragging && !stillSuits))
        m_stage = roomy;
    contentChanged();
}

QImage PreviewView::render(const QRect& area, int step) const {
    const QRect part = area.translated(m_stage.topLeft());
    QImage image = renderFrame(pictureOf(frameAt()), part, step);
    if (!m_workspace.options->showsOnionSkin || m_workspace.playback.isPlaying() || !frameAt())
        return image;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    for (const auto& [offset, tint] :
         {std::pair(-1, QColor(230, 60, 60, 110)), {1, QColor(40, 120, 240, 110)}}) {
        QImage ghost = renderFrame(pictureOf(frameAt(offset)), part, step);
        QPainter tinter(&ghost);
        tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tinter.fillRect(ghost.rect(), tint);
        tinter.end();
        painter.drawImage(0, 0, ghost);
    }
    return image;
}

Tool* PreviewView::toolFor(Qt::KeyboardModifiers) const {
    return frameAt() ? m_tool.get() : nullptr;
}

void PreviewView::paintOverlay(QPainter& painter, const Viewport& view, const QRect&) const {
    if (!frameAt())
        return;
    // Frames that keep the artist's placing stand on the bottom of their cell.
    const QList<Frame>& frames = m_workspace.document.currentSprite()->frames;
    const QRect cell = finished()->cell;
    const QPoint ground =
        havePivots(frames) ? QPoint() : QPoint(cell.center().x() + 1, cell.bottom() + 1);
    const QPoint pivot =
        view.toWidget({ground - m_stage.topLeft(), QSize(1, 1)}).topLeft().toPoint();
    const QRect stage = view.toWidget({{}, m_stage.size()}).toRect();
    const QColor color = palette().highlight().color();
    painter.fillRect(stage.left(), pivot.y(), stage.width(), 1, color);
    painter.fillRect(pivot.x(), pivot.y() - 7, 1, 15, color);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color);
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(pivot) + QPointF(0.5, 0.5), 2.5, 2.5);
}

} // namespace spritemask::ui
