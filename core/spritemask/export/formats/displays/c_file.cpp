#include <spritemask/export/formats/displays/c_file.h>

#include <spritemask/base/fail.h>

#include <QFileInfo>

#include <vector>

namespace spritemask {
namespace {

constexpr const char* progmemPreamble = R"(#include <stdint.h>
#if defined(__AVR__)
#include <avr/pgmspace.h>
#elif defined(ESP8266) || defined(ESP32)
#include <pgmspace.h>
#endif
#ifndef PROGMEM
#define PROGMEM
#endif
)";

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

QString typeOf(const CFile::Array& array) {
    return array.valueBytes == 2 ? "uint16_t" : "uint8_t";
}

} // namespace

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

CFile::CFile(const QString& spriteName, const QString& path)
    : m_name(cIdentifier(spriteName)),
      m_isHeader(QFileInfo(path).suffix().startsWith('h', Qt::CaseInsensitive)) {}

void CFile::begin(const QString& format, const QStringList& drawCalls, QSize size,
                  qsizetype frameCount) {
    add("/* To draw it:\n *   " + drawCalls.join("\n *   ") + "\n */\n");
    add(filled("#ifndef @_%1_INCLUDED\n#define @_%1_INCLUDED\n", format));
    add(filled("\n#define @_WIDTH %1\n#define @_HEIGHT %2\n#define @_FRAMES %3\n\n", size.width(),
               size.height(), frameCount));
    m_isGuarded = true;
}

void CFile::addProgmem() {
    add(progmemPreamble);
}

void CFile::add(QString text) {
    m_parts.append({text.replace('@', m_name).toLatin1(), 0});
}

void CFile::addValues(const QByteArray& bytes, int valueBytes) {
    m_parts.append({bytes, valueBytes});
}

// C++ keeps a constant to its file unless it was declared extern, and C warns of an extern
// definition.
void CFile::define(const QString& declaration) {
    add(filled(m_isHeader ? "\nstatic %1 = {\n" : "\nextern %1;\n%1 = {\n", declaration));
}

void CFile::addArray(const Array& array, const QByteArray& bytes) {
    define(filled("const %1 %2[] PROGMEM", typeOf(array), array.name));
    addValues(bytes, array.valueBytes);
    add("};\n");
}

void CFile::addFrames(const Array& array, const QList<QByteArray>& frames) {
    if (frames.size() == 1)
        return addArray(array, frames.first());
    if (frames.size() * frames.first().size() > longestArray)
        return addFramesApart(array, frames);
    define(filled("const %1 %2[][%3] PROGMEM", typeOf(array), array.name,
                  frames.first().size() / array.valueBytes));
    for (const QByteArray& frame : frames) {
        add("  {\n");
        addValues(frame, array.valueBytes);
        add("  },\n");
    }
    add("};\n");
}

void CFile::addFramesApart(const Array& array, const QList<QByteArray>& frames) {
    QString table;
    for (qsizetype i = 0; i < frames.size(); ++i) {
        add(filled("\nstatic const %1 %2_%3[] PROGMEM = {\n", typeOf(array), array.name, i));
        addValues(frames[i], array.valueBytes);
        add("};\n");
        table += filled("    %1_%2,\n", array.name, i);
    }
    define(filled("const %1* const %2[]", typeOf(array), array.name));
    add(table + "};\n");
}

FileContent CFile::content() const {
    return FileContent([parts = m_parts, isGuarded = m_isGuarded](const FileContent::Sink& sink) {
        for (const Part& part : parts) {
            if (part.valueBytes == 0)
                sink(part.bytes);
            else
                pourCValues(part.bytes, part.valueBytes, sink);
        }
        if (isGuarded)
            sink("\n#endif\n");
    });
}

void checkSides(QSize size, const QString& library, int longestSide) {
    if (size.width() > longestSide || size.height() > longestSide)
        fail(Text::tr("%1 takes at most %2 pixels on a side, and this is %3"), library, longestSide,
             size);
}

} // namespace spritemask
