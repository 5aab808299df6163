#pragma once

#include <QList>
#include <QRect>

#include <bit>

namespace spritemask {

/// One bit per pixel, in 64-bit words with the leftmost pixel lowest. Bits past the width are 0.
/// Copies share their words until one is written to.
class Mask {
public:
    using Word = quint64;
    static constexpr int wordBits = 64;
    /// A word with its lowest `count` bits set, for 1 to 64.
    static constexpr Word lowBits(int count) { return ~Word(0) >> (wordBits - count); }
    /// The 64 bits of a row from pixel x on. Those past the row's end mean nothing.
    static Word bitsFrom(const Word* row, int x) {
        const Word* word = row + (x >> 6);
        return word[0] >> (x & 63) | word[1] << 1 << (63 - (x & 63));
    }

    Mask() = default;
    explicit Mask(QSize size, bool value = false);

    QSize size() const { return m_size; }
    QRect rect() const { return {{}, m_size}; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    int wordsPerRow() const { return m_wordsPerRow; }

    const Word* row(int y) const { return m_words.constData() + qsizetype(y) * m_wordsPerRow; }
    Word* writableRow(int y) { return m_words.data() + qsizetype(y) * m_wordsPerRow; }

    /// Call before several threads write to a mask that may be shared.
    void detach() { m_words.detach(); }

    bool test(int x, int y) const { return (row(y)[x >> 6] >> (x & 63) & 1) != 0; }
    /// False outside the mask.
    bool contains(QPoint point) const {
        return rect().contains(point) && test(point.x(), point.y());
    }
    void set(int x, int y, bool value = true) {
        Word& word = writableRow(y)[x >> 6];
        word = (word & ~(Word(1) << (x & 63))) | Word(value) << (x & 63);
    }
    /// Sets the pixels [begin, end) of a row.
    void setRun(int y, int begin, int end, bool value);
    /// The first pixel of the row in [x, end) that has the value, or `end`.
    int find(int y, int x, int end, bool value) const;
    /// Where the run of set pixels that includes x starts.
    int runStart(int y, int x) const;

    /// Calls visit(begin, end) for each run of set pixels in a row.
    template <typename Visit>
    void forEachRun(int y, const Visit& visit) const {
        for (int x = find(y, 0, width(), true); x < width(); x = find(y, x, width(), true)) {
            const int begin = x;
            x = find(y, x, width(), false);
            visit(begin, x);
        }
    }
    /// Calls visit(x) for each set pixel in a row.
    template <typename Visit>
    void forEachPixel(int y, const Visit& visit) const {
        for (int i = 0; i < m_wordsPerRow; ++i)
            for (Word bits = row(y)[i]; bits != 0; bits &= bits - 1)
                visit(i * wordBits + std::countr_zero(bits));
    }

    qint64 count() const;
    /// The smallest rectangle around the set pixels in an area; null if there are none.
    QRect bounds(const QRect& area) const;
    /// Also set wherever one of the eight neighbors is, `times` over.
    Mask grown(int times = 1) const;
    Mask cropped(const QRect& area) const;

    Mask operator~() const;
    Mask operator&(const Mask& other) const;
    Mask operator|(const Mask& other) const;
    Mask without(const Mask& other) const;
    bool operator==(const Mask&) const = default;

private:
    template <typename Operation>
    Mask combined(const Mask& other, Operation operation) const;
    void clearPadding();

    QSize m_size{0, 0};
    int m_wordsPerRow = 0;
    QList<Word> m_words;
};

} // namespace spritemask
