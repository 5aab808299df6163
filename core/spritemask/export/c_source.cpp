#include <spritemask/export/c_source.h>

#include <spritemask/image/pixels.h>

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

QByteArray cValues(QByteArrayView bytes, int valueBytes) {
    constexpr qsizetype perLine = 12;
    constexpr std::string_view digits = "0123456789abcdef";
    const qsizetype count = bytes.size() / valueBytes;
    QByteArray text = newBytes(count * (4 + 2 * valueBytes) + (count / perLine + 1) * 4);
    char* out = text.data();
    const auto put = [&](std::string_view part) { out = std::ranges::copy(part, out).out; };
    for (qsizetype i = 0; i < count; ++i) {
        put(i % perLine == 0 ? "    0x" : " 0x");
        for (int byte = valueBytes - 1; byte >= 0; --byte) {
            const auto value = uchar(bytes[i * valueBytes + byte]);
            *out++ = digits[value >> 4];
            *out++ = digits[value & 15];
        }
        put(i + 1 == count ? "\n" : i % perLine == perLine - 1 ? ",\n" : ",");
    }
    text.truncate(out - text.data());
    return text;
}

} // namespace spritemask
