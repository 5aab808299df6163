#pragma once

#include <spritemask/image/cut_out.h>

#include <array>
#include <optional>
#include <span>

namespace spritemask {

/// Numbers up to 256 colors in the order they are first met.
class PaletteBuilder {
public:
    /// Writes each color's number. False once there are too many.
    bool index(std::span<const QRgb> colors, uchar* out) {
        for (const QRgb color : colors) {
            const auto found = indexOf(color);
            if (!found)
                return false;
            *out++ = *found;
        }
        return true;
    }

    /// Nothing once the palette is full.
    std::optional<uchar> indexOf(QRgb color) {
        std::size_t slot = color * 0x9e3779b1U >> (32 - slotBits);
        for (; m_slots[slot] != 0; slot = (slot + 1) % m_slots.size())
            if (m_colors[m_slots[slot] - 1] == color)
                return uchar(m_slots[slot] - 1);
        if (m_count == m_colors.size())
            return {};
        m_colors[m_count] = color;
        m_slots[slot] = ++m_count;
        return uchar(m_count - 1);
    }

    QList<QRgb> colors() const { return {m_colors.begin(), m_colors.begin() + m_count}; }

private:
    static constexpr int slotBits = 12;
    std::array<quint16, 1 << slotBits> m_slots{};
    std::array<QRgb, 256> m_colors{};
    quint16 m_count = 0;
};

/// The 1-bit-masked art as Indexed8, with entry 0 transparent: exact up to 255 colors, and
/// quantized above.
QImage toPalette(const CutOut& cutOut);

} // namespace spritemask
