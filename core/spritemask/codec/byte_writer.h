#pragma once

#include <QByteArray>
#include <QtEndian>

#include <initializer_list>

namespace spritemask {

/// Appends little-endian fields of type T.
template <typename T>
void appendFields(QByteArray& bytes, std::initializer_list<qint64> values) {
    for (const qint64 value : values) {
        const T field = qToLittleEndian(T(value));
        bytes.append(reinterpret_cast<const char*>(&field), sizeof field);
    }
}

inline uchar* writableBytes(QByteArray& bytes) {
    return reinterpret_cast<uchar*>(bytes.data());
}

} // namespace spritemask
