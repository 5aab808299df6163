#pragma once

#include <spritemask/base/fail.h>
#include <spritemask/base/result.h>

#include <QByteArrayView>
#include <QtEndian>

namespace spritemask {

[[noreturn]] inline void failCutOff() {
    fail(Text::tr("the file is cut off; save or copy it again"));
}

[[noreturn]] inline void failDamaged(const QString& cause) {
    fail(Text::tr("the file is damaged (%1)"), cause);
}

inline const uchar* bytesOf(QByteArrayView view) {
    return reinterpret_cast<const uchar*>(view.data());
}

/// Reads fields, little-endian unless asked otherwise. Any step past the end throws the cut-off
/// error.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes, qint64 position = 0) : m_bytes(bytes) {
        skip(position);
    }

    static ByteReader bigEndian(QByteArrayView bytes, qint64 position = 0) {
        ByteReader reader(bytes, position);
        reader.m_isBigEndian = true;
        return reader;
    }

    qsizetype position() const { return m_position; }
    qsizetype remaining() const { return m_bytes.size() - m_position; }
    QByteArrayView rest() const { return m_bytes.sliced(m_position); }

    QByteArrayView take(qint64 count) {
        if (count < 0 || count > remaining())
            failCutOff();
        return m_bytes.sliced(std::exchange(m_position, m_position + count), count);
    }
    void skip(qint64 count) { take(count); }

    quint8 u8() { return read<quint8>(); }
    quint16 u16() { return read<quint16>(); }
    quint32 u32() { return read<quint32>(); }
    qint32 i32() { return read<qint32>(); }

private:
    template <typename T>
    T read() {
        const char* field = take(sizeof(T)).data();
        return m_isBigEndian ? qFromBigEndian<T>(field) : qFromLittleEndian<T>(field);
    }

    QByteArrayView m_bytes;
    qsizetype m_position = 0;
    bool m_isBigEndian = false;
};

} // namespace spritemask
