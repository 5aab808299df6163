#pragma once

#include <spritemask/codec/formats/gif/gif_encoder.h>
#include <spritemask/project/project.h>

namespace spritemask {

/// What an export is made from: a built sprite, one frame of it, or the rendered scene.
struct Subject {
    QString name;
    SourceImage source;
    CutOut cutOut;
    QList<Key> keys = {};
    QList<Frame> frames = {};
    QList<Animation> animations = {};
    /// Only for the scene.
    std::function<GifAnimation()> film = {};
    /// What the user should hear about, though nothing failed.
    QStringList notes = {};

    static Subject of(const ProjectSprite& sprite, const CutOut& cutOut);

    Subject onlyFrame(int index) const;
    /// Its frames, or the whole picture as one.
    QList<Frame> framesOrWhole() const;
    /// Its animations, or one of all its frames.
    QList<Animation> animationsOrAll() const;
    /// The smallest size that holds each frame.
    QSize frameSize() const;
    /// A frame at the top left of a picture of the given size.
    CutOut paddedFrame(const Frame& frame, QSize size) const;
};

/// Throws if a frame lies outside the picture, as when its file has shrunk.
void requireFramesInside(const ProjectSprite& sprite);

/// An empty picture to paste cut-outs on.
CutOut blankCutOut(QSize size);
void paste(CutOut& target, QPoint position, const CutOut& from, const QRect& part);

} // namespace spritemask
