#include <spritemask/project/animation.h>

#include <cmath>
#include <numeric>

namespace spritemask {
namespace {

int beatCount(const Animation& animation) {
    const int steps = int(animation.steps.size());
    return animation.loop == Loop::PingPong ? std::max(steps, 2 * steps - 2) : steps;
}

int stepOfBeat(const Animation& animation, int beat) {
    const int last = int(animation.steps.size()) - 1;
    return beat <= last ? beat : 2 * last - beat;
}

} // namespace

Animation Animation::ofAll(const QString& name, qsizetype frameCount) {
    Animation animation{name, QList<Step>(frameCount)};
    std::iota(animation.steps.begin(), animation.steps.end(), 0);
    return animation;
}

double Animation::millisecondsOf(Step step, const QList<Frame>& sheet) const {
    if (step.milliseconds > 0)
        return step.milliseconds;
    const int ofFile = step.frame < sheet.size() ? sheet[step.frame].milliseconds : 0;
    return !fps && ofFile > 0 ? ofFile : 1000 / fps.value_or(defaultFps);
}

QList<Beat> Animation::beats(const QList<Frame>& sheet) const {
    QList<Beat> all;
    for (int beat = 0; beat < beatCount(*this); ++beat) {
        const Step step = steps[stepOfBeat(*this, beat)];
        all << Beat{step.frame, millisecondsOf(step, sheet)};
    }
    return all;
}

int Animation::stepAt(const QList<Frame>& sheet, double time) const {
    const int count = beatCount(*this);
    const auto lengthOf = [&](int beat) {
        return millisecondsOf(steps[stepOfBeat(*this, beat)], sheet);
    };
    // A time that is meant to be a step's start may have been rounded down.
    time += 1e-4;
    if (loops() && time >= lengthOf(0)) {
        double pass = 0;
        for (int beat = 0; beat < count; ++beat)
            pass += lengthOf(beat);
        time = std::fmod(time, pass);
    }
    int beat = 0;
    for (; beat + 1 < count && time >= lengthOf(beat); ++beat)
        time -= lengthOf(beat);
    return stepOfBeat(*this, beat);
}

QString frameLabel(const QList<Frame>& frames, qsizetype index) {
    return frames[index].name.isEmpty() ? paddedNumber(index, frames.size()) : frames[index].name;
}

QString paddedNumber(qsizetype index, qsizetype count) {
    return QString::number(index).rightJustified(QString::number(count - 1).size(), u'0');
}

} // namespace spritemask
