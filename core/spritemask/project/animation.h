#pragma once

#include <spritemask/image/frame.h>

#include <QList>

#include <optional>

namespace spritemask {

struct Animation {
    static constexpr double defaultFps = 10;
    static constexpr double slowestFps = 0.01;
    static constexpr double fastestFps = 1000;

    QString name;
    /// Indices into the sprite's frames; never empty.
    QList<int> frames;
    /// Without it, each frame keeps the timing that its file gave it.
    std::optional<double> fps = {};
    bool loops = true;

    static Animation ofAll(const QString& name, qsizetype frameCount);

    /// How long each step shows, in milliseconds.
    QList<double> timing(const QList<Frame>& sheet) const;
    /// Which step shows at a time in milliseconds.
    int stepAt(const QList<Frame>& sheet, double time) const;

    bool operator==(const Animation&) const = default;
};

/// A frame's name, or else its number, with as many digits as the last one has.
QString frameLabel(const QList<Frame>& frames, qsizetype index);

/// Frame numbers as people write them: "0-3, 2, 1".
QString frameListText(const QList<int>& frames);
/// Nothing unless the text is such a list, of numbers below `frameCount`. A range may run backward.
std::optional<QList<int>> parseFrameList(const QString& text, int frameCount);

} // namespace spritemask
