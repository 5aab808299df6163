#include <spritemask/project/animation.h>

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace spritemask {

Animation Animation::ofAll(const QString& name, qsizetype frameCount) {
    Animation animation{name, QList<int>(frameCount)};
    std::iota(animation.frames.begin(), animation.frames.end(), 0);
    return animation;
}

QList<double> Animation::timing(const QList<Frame>& sheet) const {
    QList<double> milliseconds;
    milliseconds.reserve(frames.size());
    for (const int frame : frames)
        milliseconds << (!fps && sheet[frame].milliseconds > 0 ? sheet[frame].milliseconds
                                                               : 1000 / fps.value_or(defaultFps));
    return milliseconds;
}

int Animation::stepAt(const QList<Frame>& sheet, double time) const {
    // A time that is meant to be a step's start may have been rounded down.
    time += 1e-4;
    if (const auto count = double(frames.size()); fps)
        return int(loops ? std::fmod(time * *fps / 1000, count)
                         : std::min(time * *fps / 1000, count - 1));
    const QList<double> milliseconds = timing(sheet);
    if (loops)
        time = std::fmod(time, std::accumulate(milliseconds.begin(), milliseconds.end(), 0.0));
    int step = 0;
    while (step + 1 < milliseconds.size() && (time -= milliseconds[step]) >= 0)
        ++step;
    return step;
}

QString frameLabel(const QList<Frame>& frames, qsizetype index) {
    if (!frames[index].name.isEmpty())
        return frames[index].name;
    return QString::number(index).rightJustified(QString::number(frames.size() - 1).size(), u'0');
}

QString frameListText(const QList<int>& frames) {
    QStringList parts;
    for (qsizetype first = 0, last = 0; first < frames.size(); first = ++last) {
        while (last + 1 < frames.size() && frames[last + 1] == frames[last] + 1)
            ++last;
        parts << QString::number(frames[first]) +
                     (last > first ? '-' + QString::number(frames[last]) : QString());
    }
    return parts.join(", ");
}

std::optional<QList<int>> parseFrameList(const QString& text, int frameCount) {
    static const QRegularExpression part(R"((\d{1,6})(?:\s*(?:-|–|\.\.)\s*(\d{1,6}))?|[^\s,;])");
    QList<int> frames;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (!match.hasCaptured(1) || std::max(first, last) >= frameCount)
            return {};
        for (int step = 0; step <= std::abs(last - first); ++step)
            frames << (last >= first ? first + step : first - step);
    }
    return frames.isEmpty() ? std::nullopt : std::optional(frames);
}

} // namespace spritemask
