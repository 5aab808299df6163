#pragma once

#include <spritemask/project/finished.h>

#include <functional>

namespace spritemask {

/// Pictures that are made one at a time, so that they need not all be in memory.
struct Film {
    QSize size;
    /// How long each shows.
    QList<double> milliseconds;
    /// May be called on any thread.
    std::function<CutOut(int index)> frame;
};

/// What an export is made from: a keyed sprite, or the rendered scene.
struct Subject {
    QString name;
    SourceImage source = {};
    CutOut cutOut = {};
    QList<Key> keys = {};
    QList<Frame> frames = {};
    QList<Animation> animations = {};
    Sizing sizing = {};
    bool hasOneSize = false;
    /// For when it is one of several numbered files: how they are aligned, and what becomes of the
    /// animation that they make.
    Align seriesAlign = Align::Auto;
    std::function<void(QList<Animation>&)> arrangeSeries = {};
    /// Only for the scene.
    std::function<Film()> film = {};
    /// What the user should hear about, though nothing failed.
    QStringList notes = {};
    /// Stands in for the pictures once it is compacted. Its frames have lost their empty margins.
    std::optional<FinishedSprite> trimmed = {};
    /// Where each of those lay, margins included, around its pivot.
    QList<QRect> extents = {};

    /// Fails if the sprite's frames do not fit its picture.
    static Result<Subject> of(const ProjectSprite& sprite, const CutOut& cutOut);
    /// Without any pixels: enough to name its files.
    Subject outline() const;
    /// With no more pixels than its frames show, for formats that take many sprites at once.
    Subject compacted(const Progress& progress = {}) const;
};

} // namespace spritemask
