#include <ui/tools/eyedropper.h>

#include <ui/tools/loupe.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/key/noise.h>

#include <algorithm>

namespace spritemask::ui {

std::optional<QList<Key>> Eyedropper::keysFor(const Pointer& pointer) const {
    const ProjectSprite* sprite = m_document.currentSprite();
    std::optional<Key> key =
        sprite != nullptr ? keyAt(sprite->source.image, pointer.pixel) : std::nullopt;
    if (!key)
        return {};
    const SourceImage& image = sprite->source.image;
    if (pointer.has(Qt::ControlModifier) && !image.indices.isNull())
        key = PaletteIndex{image.indices.pixelIndex(pointer.pixel)};
    else if (sprite->recipe.isLiteral() && !std::holds_alternative<Checkerboard>(*key))
        key = image.lossy ? settledColor(image.pixels, opaque(image.pixels.pixel(pointer.pixel)))
                          : opaque(image.pixels.pixel(pointer.pixel));
    QList<Key> keys = pointer.has(Qt::ShiftModifier) ? sprite->recipe.keys : QList<Key>();
    for (const Key& each : withCompanions(*key))
        if (!keys.contains(each))
            keys << each;
    return keys;
}

QList<Key> Eyedropper::withCompanions(const Key& key) const {
    const KeyGuess& guess = m_insight.guess();
    const auto* color = std::get_if<QRgb>(&key);
    if (color == nullptr || guess.reason != KeyGuess::Reason::Boxes ||
        !std::ranges::contains(guess.keys, *color, &KeyGuess::Candidate::color))
        return {key};
    return recipeFor(m_document.currentSprite()->source.image, guess).keys;
}

void Eyedropper::hover(const Pointer& pointer) {
    if (m_clicked == pointer.pixel)
        return;
    m_clicked.reset();
    if (const auto keys = keysFor(pointer))
        m_document.previewCurrentSprite([&](ProjectSprite& sprite) { sprite.recipe.keys = *keys; });
    else
        m_document.cancelPreview();
}

void Eyedropper::press(const Pointer& pointer) {
    m_clicked = pointer.pixel;
    if (const auto keys = keysFor(pointer))
        m_document.editSprite(Text::tr("Pick transparent color"),
                              [&](ProjectSprite& sprite) { sprite.recipe.keys = *keys; });
}

void Eyedropper::cancel() {
    m_clicked.reset();
    m_document.cancelPreview();
}

void Eyedropper::paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const {
    if (const ProjectSprite* sprite = m_document.currentSprite();
        sprite != nullptr && sprite->source.image.pixels.valid(pointer.pixel))
        paintLoupe(painter, view.toWidget({pointer.pixel, QSize(1, 1)}).center().toPoint(),
                   sprite->source.image.pixels, pointer.pixel);
}

QRect Eyedropper::paintedArea(const Viewport& view, const Pointer& pointer) const {
    return loupeReach(view.toWidget({pointer.pixel, QSize(1, 1)}).center().toPoint());
}

void PaintColorPicker::press(const Pointer& pointer) {
    if (const Sprite* sprite = m_workspace.document.currentBuilt();
        sprite != nullptr && sprite->cutOut().pixels.valid(pointer.pixel))
        m_workspace.options.set(&Options::Values::paintColor,
                                opaque(sprite->cutOut().pixels.pixel(pointer.pixel)));
}

} // namespace spritemask::ui
