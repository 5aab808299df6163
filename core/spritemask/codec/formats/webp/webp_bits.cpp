#include <spritemask/codec/formats/webp/webp_bits.h>

#include <spritemask/codec/byte_writer.h>

#include <algorithm>
#include <array>
#include <queue>

namespace spritemask {
namespace {

/// Symbols rarer than `floor` are taken to be that frequent, which makes the tree shallower.
std::vector<int> huffmanLengths(const std::vector<int>& counts, int floor) {
    using Node = std::pair<int, std::size_t>;
    std::priority_queue<Node, std::vector<Node>, std::greater<>> rarest;
    for (std::size_t symbol = 0; symbol < counts.size(); ++symbol)
        if (counts[symbol] > 0)
            rarest.emplace(std::max(floor, counts[symbol]), symbol);
    std::vector<int> depths(counts.size());
    if (rarest.size() < 2) {
        depths[rarest.empty() ? 0 : rarest.top().second] = 1;
        return depths;
    }
    std::vector<std::size_t> parents(counts.size());
    while (rarest.size() > 1) {
        int sum = 0;
        for (int child = 0; child < 2; ++child, rarest.pop()) {
            sum += rarest.top().first;
            parents[rarest.top().second] = parents.size();
        }
        rarest.emplace(sum, parents.size());
        parents.push_back(0);
    }
    depths.resize(parents.size());
    for (std::size_t node = parents.size(); node-- > 0;)
        if (parents[node] != 0)
            depths[node] = depths[parents[node]] + 1;
    depths.resize(counts.size());
    return depths;
}

} // namespace

void BitString::put(const BitString& other) {
    for (const quint32 word : other.m_words)
        put(word, 32);
    put(quint32(other.m_pending), other.m_pendingCount);
}

void BitString::appendTo(QByteArray& bytes) const {
    const qsizetype start = bytes.size();
    bytes.reserve(start + size() / 8 + 4);
    bytes.resize(start + qsizetype(m_words.size()) * 4);
    qToLittleEndian<quint32>(m_words.data(), qsizetype(m_words.size()), bytes.data() + start);
    appendFields<quint32>(bytes, {qint64(m_pending)});
}

PrefixCode::PrefixCode(const std::vector<int>& counts, int longest)
    : m_lengths(huffmanLengths(counts, 1)), m_codes(counts.size()),
      m_hasOneSymbol(std::ranges::count(m_lengths, 0) + 1 == std::ssize(m_lengths)) {
    for (int floor = 2; std::ranges::max(m_lengths) > longest; floor *= 2)
        m_lengths = huffmanLengths(counts, floor);
    quint32 next = 0;
    for (int length = 1; length <= longest; ++length, next *= 2) {
        for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
            if (m_lengths[symbol] != length)
                continue;
            // A code is read from its highest bit on.
            for (int bit = 0; bit < length; ++bit)
                m_codes[symbol] |= (next >> bit & 1) << (length - 1 - bit);
            ++next;
        }
    }
}

void PrefixCode::describe(BitString& bits) const {
    constexpr std::array order{17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    std::vector<int> counts(order.size());
    for (const int length : m_lengths)
        ++counts[length];
    const PrefixCode ofLengths(counts, 7);
    bits.put(0, 1); // Not the short form.
    bits.put(order.size() - 4, 4);
    for (const int length : order)
        bits.put(ofLengths.m_lengths[length], 3);
    bits.put(0, 1); // Every symbol's length follows.
    for (const int length : m_lengths)
        ofLengths.put(bits, length);
}

} // namespace spritemask
