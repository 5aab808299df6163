#include <spritemask/export/subject.h>

#include <spritemask/base/fail.h>
#include <spritemask/image/pixels.h>

namespace spritemask {

void requireFramesInside(const ProjectSprite& sprite) {
    const QRect picture = sprite.source.image.pixels.rect();
    for (qsizetype i = 0; i < sprite.frames.size(); ++i)
        if (!picture.contains(sprite.frames[i].rect))
            fail(Text::tr("frame %1 of %2 lies outside the %3 picture; slice it again"),
                 frameLabel(sprite.frames, i), sprite.name, picture.size());
}

Subject Subject::of(const ProjectSprite& sprite, const CutOut& cutOut) {
    requireFramesInside(sprite);
    return {sprite.name,        sprite.source.image, cutOut,
            sprite.recipe.keys, sprite.frames,       sprite.animations};
}

Subject Subject::onlyFrame(int index) const {
    if (frames.isEmpty())
        return *this;
    const QRect rect = frames[index].rect;
    const CutOut part = cutOut.cropped(rect);
    const SourceImage partSource{source.pixels.copy(rect), source.indices.copy(rect),
                                 source.transparency};
    return {name + '_' + frameLabel(frames, index), partSource, part, keys};
}

QList<Frame> Subject::framesOrWhole() const {
    return frames.isEmpty() ? QList{Frame{cutOut.rect()}} : frames;
}

QList<Animation> Subject::animationsOrAll() const {
    return animations.isEmpty() ? QList{Animation::ofAll(name, framesOrWhole().size())}
                                : animations;
}

QSize Subject::frameSize() const {
    QSize size(0, 0);
    for (const Frame& frame : framesOrWhole())
        size = size.expandedTo(frame.rect.size());
    return size;
}

CutOut Subject::paddedFrame(const Frame& frame, QSize size) const {
    if (frame.rect.size() == size)
        return cutOut.cropped(frame.rect);
    CutOut padded = blankCutOut(size);
    paste(padded, {}, cutOut, frame.rect);
    return padded;
}

CutOut blankCutOut(QSize size) {
    CutOut blank{newImage(size), Mask(size)};
    blank.pixels.fill(0U);
    return blank;
}

void paste(CutOut& target, QPoint position, const CutOut& from, const QRect& part) {
    const Mask visible = from.visible.cropped(part);
    const Rows<const QRgb> in(from.pixels);
    const Rows<QRgb> out(target.pixels);
    for (int y = 0; y < part.height(); ++y) {
        std::copy_n(in[part.y() + y] + part.x(), part.width(),
                    out[position.y() + y] + position.x());
        visible.forEachRun(y, [&](int begin, int end) {
            target.visible.setRun(position.y() + y, position.x() + begin, position.x() + end, true);
        });
    }
    target.hasPartialAlpha |= from.hasPartialAlpha;
}

} // namespace spritemask
