#pragma once

#include <spritemask/base/progress.h>
#include <spritemask/blit/blit.h>
#include <spritemask/key/build.h>

namespace spritemask {

/// A source and a recipe, built and ready to draw. Copies are cheap.
///
///     auto sprite = spritemask::Sprite::load("car.bmp");
///     sprite->draw(canvas, {100, 100});
class Sprite {
public:
    Sprite() = default;
    explicit Sprite(SourceImage source, const Recipe& recipe = {}, const Progress& progress = {});

    /// Keys the file on the background of about this color, with automatic edges.
    static Result<Sprite> load(const QString& path, QRgb key = traditionalKey);

    const SourceImage& source() const { return m_source; }
    const Recipe& recipe() const { return m_recipe; }
    const CutOut& cutOut() const { return m_cutOut; }
    /// Those that were used, so never Auto.
    Edges edges() const { return m_keyed.edges; }
    QSize size() const { return m_source.size(); }

    /// The source never changes, so nothing is lost. Only the work that the change calls for is
    /// done: one more point of a stroke costs that much of the stroke. If it is canceled, the
    /// sprite stays as it was.
    void setRecipe(const Recipe& recipe, const Progress& progress = {});
    void setKey(QRgb key);
    /// Roughly how long setRecipe would take, counted in pixels matched.
    qint64 costOf(const Recipe& recipe) const;
    static qint64 costOf(const SourceImage& source, const Recipe& recipe);

    /// Set where the sprite is opaque.
    Mask mask() const { return m_cutOut.mask(); }
    QImage blacked() const { return m_cutOut.onColor(qRgb(0, 0, 0)); }

    /// For drawing many at once with spritemask::draw. Valid while this sprite is unchanged.
    Blit blit(QPoint position, DrawMode mode = DrawMode::Normal, QRgb brush = defaultBrush) const {
        return {isCopyMode(mode) ? &m_unkeyed : &m_cutOut, position, {}, mode, brush};
    }
    void draw(QImage& canvas, QPoint position, DrawMode mode = DrawMode::Normal,
              QRgb brush = defaultBrush) const {
        spritemask::draw(canvas, blit(position, mode, brush));
    }

private:
    SourceImage m_source;
    Recipe m_recipe;
    /// Before the touch-ups.
    Keyed m_keyed;
    CutOut m_cutOut;
    CutOut m_unkeyed;
};

} // namespace spritemask
