#include <spritemask/codec/frame_sheet.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

namespace spritemask {
namespace {

struct Shelves {
    QList<Frame> frames;
    QSize size{0, 0};
};

Shelves shelve(const QList<QSize>& sizes, int widest) {
    Shelves shelves;
    QPoint corner;
    for (const QSize size : sizes) {
        if (corner.x() + size.width() > widest)
            corner = {0, shelves.size.height()};
        shelves.frames << Frame{.rect = {corner, size}};
        corner.rx() += size.width();
        shelves.size = shelves.size.expandedTo({corner.x(), corner.y() + size.height()});
    }
    return shelves;
}

/// The empty end of the last row can put a sheet past the limit that its pictures are within.
/// A slightly narrower sheet then fills that row.
Shelves shelveWithinLimits(const QList<QSize>& sizes) {
    constexpr int mostTries = 64;
    Shelves shelves = shelve(sizes, maxSide);
    for (int i = 0; i < mostTries && areaOf(shelves.size) > maxPixels; ++i)
        shelves = shelve(sizes, shelves.size.width() - 1);
    checkedSize(shelves.size.width(), shelves.size.height());
    return shelves;
}

QList<QRect> gapsIn(const Shelves& shelves) {
    QList<QRect> gaps;
    int shelfEnd = shelves.size.height();
    int next = shelves.size.width();
    for (auto frame = shelves.frames.rbegin(); frame != shelves.frames.rend(); ++frame) {
        const QRect& rect = frame->rect;
        gaps << QRect(rect.right() + 1, rect.top(), next - rect.right() - 1, shelfEnd - rect.top())
             << QRect(rect.left(), rect.bottom() + 1, rect.width(), shelfEnd - rect.bottom() - 1);
        next = rect.left() == 0 ? shelves.size.width() : rect.left();
        shelfEnd = rect.left() == 0 ? rect.top() : shelfEnd;
    }
    gaps.removeIf([](const QRect& gap) { return gap.isEmpty(); });
    return gaps;
}

template <typename T>
void fill(QImage& image, const QList<QRect>& areas, T value) {
    const Rows<T> rows(image);
    for (const QRect& area : areas)
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(rows[y] + area.left(), area.width(), value);
}

} // namespace

FrameSheet::FrameSheet(const QList<QSize>& sizes) {
    checkedFrameCount(sizes.size());
    qint64 pixels = 0;
    for (const QSize size : sizes)
        pixels += areaOf(checkedSize(size.width(), size.height()));
    constexpr int million = 1'000'000;
    if (pixels > maxPixels)
        refuse(Text::tr("its %1 frames have %2 million pixels; the limit is %3 million in all"),
               sizes.size(), (pixels + million - 1) / million, maxPixels / million);
    const Shelves shelves = shelveWithinLimits(sizes);
    m_frames = shelves.frames;
    m_gaps = gapsIn(shelves);
    m_size = shelves.size;
}

FrameSheet::FrameSheet(QSize frameSize, qint64 count, qsizetype fileBytes)
    : FrameSheet(QList<QSize>(checkedFrameCount(count), frameSize)) {
    requirePlausible(frameSize, fileBytes);
}

void FrameSheet::add(const QImage& picture, int milliseconds) {
    if (m_image.isNull()) {
        m_image = newImage(m_size, picture.format());
        m_image.setColorTable(picture.colorTable());
    }
    Frame& frame = m_frames[m_added++];
    Q_ASSERT(frame.rect.size() == picture.size());
    frame.milliseconds = milliseconds;
    const qsizetype pixelBytes = picture.depth() / 8;
    const Rows<uchar> out(m_image);
    for (int y = 0; y < picture.height(); ++y)
        std::copy_n(picture.constScanLine(y), picture.width() * pixelBytes,
                    out[frame.rect.top() + y] + frame.rect.left() * pixelBytes);
}

SourceImage FrameSheet::finish(bool playsOnce) {
    Q_ASSERT(m_added == m_frames.size());
    if (m_image.format() == QImage::Format_Indexed8)
        fill(m_image, m_gaps, uchar(m_image.pixelIndex(0, 0)));
    else
        fill(m_image, m_gaps, m_image.pixel(0, 0));
    SourceImage source = SourceImage::fromImage(std::exchange(m_image, {}));
    if (source.transparency != Transparency::None) {
        fill(source.pixels, m_gaps, QRgb(0));
        const QList<QRgb> palette = source.indices.colorTable();
        if (const auto clear = std::ranges::find_if(palette, isClear); clear != palette.end())
            fill(source.indices, m_gaps, uchar(clear - palette.begin()));
    }
    if (m_frames.size() > 1) {
        source.frames = m_frames;
        source.playsOnce = playsOnce;
    }
    return source;
}

} // namespace spritemask
