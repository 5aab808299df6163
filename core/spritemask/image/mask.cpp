#include <spritemask/image/mask.h>

#include <spritemask/image/pixels.h>

namespace spritemask {

// One spare word lets bitsFrom() read past the last row without a check.
Mask::Mask(QSize size, bool value)
    : m_size(size), m_wordsPerRow(divideUp(size.width(), wordBits)),
      m_words(qsizetype(m_wordsPerRow) * size.height() + 1) {
    if (value) {
        std::fill(m_words.begin(), m_words.end() - 1, ~Word(0));
        clearPadding();
    }
}

void Mask::clearPadding() {
    if (const int used = width() % wordBits; used != 0)
        for (int y = 0; y < height(); ++y)
            writableRow(y)[m_wordsPerRow - 1] &= lowBits(used);
}

void Mask::setRun(int y, int begin, int end, bool value) {
    Word* words = writableRow(y);
    while (begin < end) {
        const int count = std::min(end - begin, wordBits - (begin & 63));
        const Word bits = lowBits(count) << (begin & 63);
        Word& word = words[begin >> 6];
        word = value ? word | bits : word & ~bits;
        begin += count;
    }
}

int Mask::find(int y, int x, int end, bool value) const {
    const Word* words = row(y);
    const Word flip = value ? 0 : ~Word(0);
    for (; x < end; x = (x | 63) + 1)
        if (const Word bits = (words[x >> 6] ^ flip) >> (x & 63); bits != 0)
            return std::min(end, x + std::countr_zero(bits));
    return end;
}

int Mask::runStart(int y, int x) const {
    for (; x >= 0; x = (x & ~63) - 1)
        if (const Word gaps = ~row(y)[x >> 6] << (63 - (x & 63)); gaps != 0)
            return x - std::countl_zero(gaps) + 1;
    return 0;
}

qint64 Mask::count() const {
    qint64 total = 0;
    for (const Word word : m_words)
        total += word == ~Word(0) ? wordBits : word == 0 ? 0 : std::popcount(word);
    return total;
}

QRect Mask::bounds(const QRect& area) const {
    const QRect inside = area & rect();
    const auto bitsAt = [&](int x, int y) {
        return bitsFrom(row(y), x) & lowBits(std::min(wordBits, inside.right() + 1 - x));
    };
    const auto isEmptyRow = [&](int y) {
        return find(y, inside.left(), inside.right() + 1, true) > inside.right();
    };
    int top = inside.top();
    int bottom = inside.bottom();
    while (top <= bottom && isEmptyRow(top))
        ++top;
    if (top > bottom)
        return {};
    while (isEmptyRow(bottom))
        --bottom;

    const auto column = [&](int x) {
        Word bits = 0;
        for (int y = top; y <= bottom; ++y)
            bits |= bitsAt(x, y);
        return bits;
    };
    int left = inside.left();
    int right = inside.left() + (inside.width() - 1) / wordBits * wordBits;
    while (column(left) == 0)
        left += wordBits;
    while (column(right) == 0)
        right -= wordBits;
    return {QPoint(left + std::countr_zero(column(left)), top),
            QPoint(right + wordBits - 1 - std::countl_zero(column(right)), bottom)};
}

Mask Mask::grown(int times) const {
    if (times <= 0)
        return *this;
    Mask result(m_size);
    for (int y = 0; y < height(); ++y) {
        const Word* above = row(std::max(0, y - 1));
        const Word* middle = row(y);
        const Word* below = row(std::min(height() - 1, y + 1));
        const auto column = [&](int i) {
            return i < m_wordsPerRow ? above[i] | middle[i] | below[i] : 0;
        };
        Word* out = result.writableRow(y);
        Word left = 0;
        Word here = column(0);
        for (int i = 0; i < m_wordsPerRow; ++i) {
            const Word right = column(i + 1);
            out[i] = here | here << 1 | here >> 1 | left >> 63 | right << 63;
            left = std::exchange(here, right);
        }
    }
    result.clearPadding();
    return result.grown(times - 1);
}

Mask Mask::cropped(const QRect& area) const {
    Mask result(area.size());
    for (int y = 0; y < area.height(); ++y)
        for (int i = 0; i < result.m_wordsPerRow; ++i)
            result.writableRow(y)[i] = bitsFrom(row(area.top() + y), area.left() + i * wordBits);
    result.clearPadding();
    return result;
}

template <typename Operation>
Mask Mask::combined(const Mask& other, Operation operation) const {
    Q_ASSERT(m_size == other.m_size);
    Mask result(m_size);
    std::ranges::transform(m_words, other.m_words, result.m_words.begin(), operation);
    return result;
}

Mask Mask::operator~() const {
    return Mask(m_size, true).without(*this);
}
Mask Mask::operator&(const Mask& other) const {
    return combined(other, std::bit_and());
}
Mask Mask::operator|(const Mask& other) const {
    return combined(other, std::bit_or());
}
Mask Mask::without(const Mask& other) const {
    return combined(other, [](Word a, Word b) { return a & ~b; });
}

} // namespace spritemask
