#pragma once

#include <spritemask/image/source_image.h>

namespace spritemask {

/// Lays the frames of an animated file side by side: in one row while that fits the size limit.
class FrameSheet {
public:
    /// Throws if all the frames together are past the limits.
    FrameSheet(QSize frameSize, int count, qsizetype fileBytes);

    /// The frame is 32-bit, or Indexed8 for every frame alike.
    void add(const QImage& frame, int milliseconds);
    const QImage& image() const { return m_image; }
    /// Empty for a still picture.
    QList<Frame> frames() const { return m_frames.size() > 1 ? m_frames : QList<Frame>(); }

private:
    int m_columns;
    QSize m_size;
    QImage m_image;
    QList<Frame> m_frames;
};

} // namespace spritemask
