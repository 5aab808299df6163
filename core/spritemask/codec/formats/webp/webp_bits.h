#pragma once

#include <QByteArray>

#include <vector>

// The bit stream and prefix codes of lossless WebP (RFC 9649). Private to webp_strips.cpp.
namespace spritemask {

/// Bits in a row, the lowest of each value first.
class BitString {
public:
    /// Up to 32 bits.
    void put(quint32 value, int count) {
        m_pending |= quint64(value) << m_pendingCount;
        if ((m_pendingCount += count) >= 32) {
            m_words.push_back(quint32(m_pending));
            m_pending >>= 32;
            m_pendingCount -= 32;
        }
    }
    void put(const BitString& other);
    void reserve(qint64 bits) { m_words.reserve(std::size_t(bits / 32)); }

    qint64 size() const { return qint64(m_words.size()) * 32 + m_pendingCount; }
    /// Padded with zeros to a whole word.
    void appendTo(QByteArray& bytes) const;

private:
    std::vector<quint32> m_words;
    quint64 m_pending = 0;
    int m_pendingCount = 0;
};

/// A Huffman code for symbols that occur the given numbers of times.
class PrefixCode {
public:
    explicit PrefixCode(const std::vector<int>& counts, int longest = 15);

    /// Writes what a decoder needs to build the same code.
    void describe(BitString& bits) const;
    void put(BitString& bits, int symbol) const {
        bits.put(m_codes[symbol], m_hasOneSymbol ? 0 : m_lengths[symbol]);
    }

private:
    std::vector<int> m_lengths;
    std::vector<quint32> m_codes;
    bool m_hasOneSymbol;
};

} // namespace spritemask
