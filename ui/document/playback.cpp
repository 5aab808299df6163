#include <ui/document/playback.h>

#include <cmath>

namespace spritemask::ui {

Playback::Playback(const Document& document) : m_document(document) {
    constexpr int tickMilliseconds = 16;
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(tickMilliseconds);
    m_ticker.callOnTimeout(this, [this] { setTime(m_time + double(m_sinceTick.restart())); });
}

const Animation* Playback::chosenAnimation() const {
    const ProjectSprite* sprite = m_document.currentSprite();
    return sprite == nullptr || sprite->animations.isEmpty()
               ? nullptr
               : &sprite->animations[m_document.selection().animation];
}

QList<double> Playback::timeline() const {
    const Animation* animation = chosenAnimation();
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
    if (const Animation* animation = chosenAnimation();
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
    const Animation* animation = chosenAnimation();
    const double within = animation != nullptr && !animation->loops()
                              ? m_time + 0.01
                              : std::fmod(m_time + 0.01, times.last());
    const qsizetype current =
        std::min(count - 1, qsizetype(std::ranges::upper_bound(times, within) - times.begin()) - 1);
    setTime(times[(current + direction + count) % count]);
}

void Playback::rewind() {
    setTime(0);
}

void Playback::setTime(double time) {
    m_time = time;
    emit ticked();
}

} // namespace spritemask::ui
