#pragma once

#include <spritemask/codec/files.h>

#include <QList>
#include <QSize>

namespace spritemask {

/// A C identifier for any name. Callers add a suffix, so it cannot be a keyword either. Only this,
/// and never the name itself, goes into C source.
QString cIdentifier(const QString& name);

/// C source whose arrays are spelled out only as it is written. In all text that it is given, "@"
/// stands for the sprite's identifier.
class CFile {
public:
    /// AVR's compiler takes no longer array.
    static constexpr qsizetype longestArray = 32'767;

    struct Array {
        QString name;
        /// 1, or 2 for little-endian values.
        int valueBytes = 1;
    };

    /// A header can be included anywhere, any number of times. Any other file exports its arrays.
    CFile(const QString& spriteName, const QString& path);

    /// Opens with the draw calls, an include guard named for the format, and the size as macros.
    void begin(const QString& format, const QStringList& drawCalls, QSize size,
               qsizetype frameCount);
    void addProgmem();
    void add(QString text);
    void addValues(const QByteArray& bytes, int valueBytes = 1);
    /// Starts a definition that programs use, up to its opening brace.
    void define(const QString& declaration);
    /// One array in program memory.
    void addArray(const Array& array, const QByteArray& bytes);
    /// Indexed by frame, unless there is only one.
    void addFrames(const Array& array, const QList<QByteArray>& frames);
    /// An array for each frame, and a table of them.
    void addFramesApart(const Array& array, const QList<QByteArray>& frames);

    FileContent content() const;

private:
    struct Part {
        QByteArray bytes;
        /// 0 for text.
        int valueBytes;
    };

    QString m_name;
    bool m_isHeader;
    bool m_isGuarded = false;
    QList<Part> m_parts;
};

/// Throws if a library cannot draw frames of this size.
void checkSides(QSize size, const QString& library, int longestSide);

} // namespace spritemask
