#pragma once

#include <spritemask/image/frame.h>

#include <QList>

#include <optional>

namespace spritemask {

/// One frame's turn in an animation.
struct Step {
    constexpr Step(int frame = 0, int milliseconds = 0)
        : frame(frame), milliseconds(milliseconds) {}

    /// An index into the sprite's frames.
    int frame;
    /// 0 leaves it to the animation's rate.
    int milliseconds;

    bool operator==(const Step&) const = default;
};

enum class Loop { Repeat, Once, PingPong };

/// A step as it plays.
struct Beat {
    int frame = 0;
    double milliseconds = 0;

    bool operator==(const Beat&) const = default;
};

struct Animation {
    static constexpr double defaultFps = 10;
    static constexpr double slowestFps = 0.01;
    static constexpr double fastestFps = 1000;
    static constexpr int longestStep = 100'000'000;

    QString name;
    /// Never empty.
    QList<Step> steps;
    /// Without it, each frame keeps the timing that its file gave it.
    std::optional<double> fps = {};
    Loop loop = Loop::Repeat;
    /// Its frames face the other way, turned about their pivots.
    bool isMirrored = false;

    static Animation ofAll(const QString& name, qsizetype frameCount);

    bool loops() const { return loop != Loop::Once; }
    double millisecondsOf(Step step, const QList<Frame>& sheet) const;
    /// One whole pass: for ping-pong, there and back without showing either end twice.
    QList<Beat> beats(const QList<Frame>& sheet) const;
    /// Which of `steps` shows at a time in milliseconds.
    int stepAt(const QList<Frame>& sheet, double time) const;

    bool operator==(const Animation&) const = default;
};

/// A frame's name, or else its number, with as many digits as the last one has.
QString frameLabel(const QList<Frame>& frames, qsizetype index);
QString paddedNumber(qsizetype index, qsizetype count);

} // namespace spritemask
