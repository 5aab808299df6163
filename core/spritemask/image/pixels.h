#pragma once

#include <QImage>

#include <span>

namespace spritemask {

constexpr QRgb alphaBits = 0xff000000;
constexpr QRgb black = 0xff000000;
constexpr QRgb white = 0xffffffff;
constexpr QRgb magenta = 0xffff00ff;

constexpr bool isClear(QRgb color) {
    return (color & alphaBits) == 0;
}
constexpr QRgb opaque(QRgb color) {
    return color | alphaBits;
}
constexpr QRgb withAlpha(QRgb color, int alpha) {
    return (color & ~alphaBits) | QRgb(alpha) << 24;
}
constexpr qint64 areaOf(QSize size) {
    return qint64(size.width()) * size.height();
}
constexpr int divideUp(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}
constexpr int divideDown(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The largest difference in any color channel: the measure that tolerance is given in.
inline int colorDistance(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))});
}

/// An uninitialized picture. Throws std::bad_alloc where QImage would turn null.
QImage newImage(QSize size, QImage::Format format = QImage::Format_ARGB32);
/// Uninitialized bytes, as quick to fill as newImage's.
QByteArray newBytes(qsizetype size);
/// A part of a 32-bit image without a copy. It keeps the whole alive, and is copied if written to.
QImage viewOf(const QImage& image, const QRect& area);
/// Gives the image pixels of its own, on all cores, if it shares them.
void makeWritable(QImage& image);

/// Row access to an image that is worked out once and can be shared between threads.
/// Rows<const T> reads; Rows<T> detaches the image and writes.
template <typename T>
class Rows {
    static constexpr bool reads = std::is_const_v<T>;

public:
    explicit Rows(std::conditional_t<reads, const QImage&, QImage&> image)
        : m_first(reinterpret_cast<T*>(image.bits())),
          m_stride(image.bytesPerLine() / qsizetype(sizeof(T))),
          m_width(std::size_t(image.width())) {}

    T* operator[](int y) const { return m_first + y * m_stride; }
    T& operator[](QPoint point) const { return (*this)[point.y()][point.x()]; }
    std::span<T> span(int y) const { return {(*this)[y], m_width}; }
    qsizetype stride() const { return m_stride; }

private:
    T* m_first;
    qsizetype m_stride;
    std::size_t m_width;
};

} // namespace spritemask
