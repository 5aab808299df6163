#include <ui/document/playback.h>

#include <cmath>

namespace spritemask::ui {

Playback::Playback(const Document& document) : m_document(document) {
    constexpr int tickMilliseconds = 16;
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(tickMilliseconds);
    m_ticker.callOnTimeout(this, [this] { setTime(m_time + double(m_sinceTick.restart())); });
}

QList<double> Playback::timeline() const {
    const Animation* animation = m_document.currentAnimation();
    if (animation == nullptr)
        return sceneTimeline(m_document.project());
    QList<double> times{0};
    for (const Beat& beat : animation->beats(m_document.currentSprite()->frames))
        times << times.last() + beat.milliseconds;
    return times;
}

void Playback::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (const Animation* animation = m_document.currentAnimation();
        playing && animation != nullptr && !animation->loops() && m_time >= timeline().last())
        rewind();
    m_sinceTick.start();
    if (playing)
        m_ticker.start();
    else
        m_ticker.stop();
    emit stateChanged();
}

void Playback::step(int direction) {
    setPlaying(false);
    const QList<double> times = timeline();
    const qsizetype count = times.size() - 1;
    const Animation* animation = m_document.currentAnimation();
    const double within = animation != nullptr && !animation->loops()
                              ? m_time + 0.01
                              : std::fmod(m_time + 0.01, times.last());
    const qsizetype current =
        std::min(count - 1, qsizetype(std::ranges::upper_bound(times, within) - times.begin()) - 1);
    setTime(times[(current + direction + count) % count]);
}

void Playback::pauseAt(int step) {
    setPlaying(false);
    setTime(timeline().value(step));
}

int Playback::currentStep() const {
    const Animation* animation = m_document.currentAnimation();
    return animation == nullptr ? 0 : animation->stepAt(m_document.currentSprite()->frames, m_time);
}

void Playback::rewind() {
    setTime(0);
}

void Playback::setTime(double time) {
    m_time = time;
    emit ticked();
}

} // namespace spritemask::ui
