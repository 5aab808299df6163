#include <spritemask/export/formats/c_source.h>

#include <vector>

namespace spritemask {

QString cIdentifier(const QString& name) {
    // XBM readers take lines of under 254 characters.
    constexpr int longest = 120;
    QString identifier;
    for (const QChar c : name.normalized(QString::NormalizationForm_KD)) {
        if (c.isLetterOrNumber() || c.isSurrogate())
            identifier += c.unicode() < 128 ? c : 'u' + QString::number(c.unicode(), 16);
        else if (!c.isMark() && !identifier.isEmpty() && !identifier.endsWith('_'))
            identifier += '_';
    }
    if (identifier.isEmpty() || identifier[0].isDigit())
        identifier.prepend("sprite_");
    identifier.truncate(longest);
    return identifier.endsWith('_') ? identifier.chopped(1) : identifier;
}

void pourCValues(QByteArrayView bytes, int valueBytes, const FileContent::Sink& sink) {
    constexpr qsizetype perLine = 12;
    constexpr std::string_view digits = "0123456789abcdef";
    const qsizetype count = bytes.size() / valueBytes;
    std::vector<char> text(1 << 16);
    char* out = text.data();
    const auto put = [&](std::string_view part) { out = std::ranges::copy(part, out).out; };
    for (qsizetype i = 0; i < count; ++i) {
        if (i % perLine == 0)
            put("   ");
        put(" 0x");
        for (int byte = valueBytes - 1; byte >= 0; --byte) {
            const auto value = uchar(bytes[i * valueBytes + byte]);
            *out++ = digits[value >> 4];
            *out++ = digits[value & 15];
        }
        if (i + 1 < count)
            put(",");
        if (i + 1 == count || i % perLine == perLine - 1)
            put("\n");
        if (i + 1 == count || text.data() + text.size() - out < 16)
            sink({text.data(), std::exchange(out, text.data())});
    }
}

} // namespace spritemask
