#pragma once

#include <spritemask/image/source_image.h>

namespace spritemask {

/// Lays pictures side by side: in one row while that fits the size limit.
class FrameSheet {
public:
    /// Throws if all the pictures together are past the limits.
    explicit FrameSheet(const QList<QSize>& sizes);
    /// For an animated file. Also throws if so small a file cannot hold such a frame.
    FrameSheet(QSize frameSize, qint64 count, qsizetype fileBytes);

    /// The next picture: 32-bit, or Indexed8 for all alike.
    void add(const QImage& picture, int milliseconds);
    /// Once all are added. The room between the pictures is clear if any of them has transparency.
    /// If none has, it takes the color of the first pixel, so that it never passes for alpha.
    SourceImage finish(bool playsOnce = false);

private:
    QList<Frame> m_frames;
    /// The parts of the sheet that no picture covers.
    QList<QRect> m_gaps;
    QSize m_size;
    QImage m_image;
    int m_added = 0;
};

/// Browsers show a frame of 10 ms or less for 100 ms, and files rely on it.
constexpr int asBrowsersShow(int milliseconds) {
    return milliseconds <= 10 ? 100 : milliseconds;
}

} // namespace spritemask
