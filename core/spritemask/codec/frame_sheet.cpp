#include <spritemask/codec/frame_sheet.h>

#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

namespace spritemask {

FrameSheet::FrameSheet(QSize frameSize, int count, qsizetype fileBytes)
    : m_columns(std::clamp(maxSide / frameSize.width(), 1, count)),
      m_size(checkedSize(qint64(m_columns) * frameSize.width(),
                         qint64(divideUp(count, m_columns)) * frameSize.height())) {
    requirePlausible(frameSize, fileBytes);
}

void FrameSheet::add(const QImage& frame, int milliseconds) {
    if (m_image.isNull()) {
        m_image = newImage(m_size, frame.format());
        m_image.setColorTable(frame.colorTable());
        m_image.fill(0U);
    }
    const int index = int(m_frames.size());
    const QPoint corner(index % m_columns * frame.width(), index / m_columns * frame.height());
    const qsizetype pixelBytes = frame.depth() / 8;
    for (int y = 0; y < frame.height(); ++y)
        std::copy_n(frame.constScanLine(y), frame.width() * pixelBytes,
                    m_image.scanLine(corner.y() + y) + corner.x() * pixelBytes);
    // Browsers show a frame of 10 ms or less for 100 ms, and files rely on it.
    m_frames << Frame{{corner, frame.size()}, {}, milliseconds <= 10 ? 100 : milliseconds};
}

} // namespace spritemask
