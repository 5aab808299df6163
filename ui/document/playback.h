#pragma once

#include <ui/document/document.h>

#include <QElapsedTimer>
#include <QTimer>

namespace spritemask::ui {

/// The one clock that the animation preview and the scene follow.
class Playback : public QObject {
    Q_OBJECT
public:
    explicit Playback(const Document& document);

    /// In milliseconds.
    double time() const { return m_time; }
    bool isPlaying() const { return m_ticker.isActive(); }
    SceneState scene() const { return {m_document.shown(), m_document.sprites(), m_time}; }

    void setPlaying(bool playing);
    /// Pauses at the start of the next or the previous frame: of the chosen animation if there is
    /// one, and otherwise of the scene.
    void step(int direction);
    /// Both are of the chosen animation.
    void pauseAt(int step);
    int currentStep() const;
    void rewind();

signals:
    void ticked();
    void stateChanged();

private:
    QList<double> timeline() const;
    void setTime(double time);

    const Document& m_document;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_time = 0;
};

} // namespace spritemask::ui
