#pragma once

#include <QList>

#include <algorithm>

namespace spritemask {

/// A list that grows at its end and whose copies keep sharing all but the last few items. With a
/// plain QList, each undo step would hold every earlier stroke again.
template <typename T>
class SharedList {
public:
    SharedList() = default;
    SharedList(std::initializer_list<T> items) {
        for (const T& item : items)
            *this << item;
    }

    qsizetype size() const {
        return m_chunks.isEmpty() ? 0 : (m_chunks.size() - 1) * chunkSize + m_chunks.last().size();
    }
    bool isEmpty() const { return m_chunks.isEmpty(); }
    const T& operator[](qsizetype index) const {
        return m_chunks[index / chunkSize][index % chunkSize];
    }

    SharedList& operator<<(const T& item) {
        if (size() % chunkSize == 0)
            m_chunks.emplaceBack();
        m_chunks.last() << item;
        return *this;
    }

    QList<T> toList() const {
        QList<T> all;
        for (const QList<T>& chunk : m_chunks)
            all << chunk;
        return all;
    }

    /// How many items at the start the two have alike. Shared chunks are not looked into.
    qsizetype commonLength(const SharedList& other) const {
        qsizetype length = std::min(
            (std::ranges::mismatch(m_chunks, other.m_chunks).in1 - m_chunks.begin()) * chunkSize,
            std::min(size(), other.size()));
        while (length < std::min(size(), other.size()) && (*this)[length] == other[length])
            ++length;
        return length;
    }

    bool operator==(const SharedList& other) const {
        return size() == other.size() && commonLength(other) == size();
    }

private:
    static constexpr qsizetype chunkSize = 128;
    QList<QList<T>> m_chunks;
};

} // namespace spritemask
