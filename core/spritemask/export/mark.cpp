#include <spritemask/export/mark.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/byte_writer.h>
#include <spritemask/project/spellings.h>

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <libdeflate.h>

#include <bit>

namespace spritemask {
namespace {

constexpr qsizetype digitCount = 8;
/// The mark is within this of the file's end, or of a PBM's start.
constexpr qsizetype reach = 160;
constexpr QByteArrayView pngChunkStart("tEXtComment\0", 12);
constexpr qsizetype pngCrcBytes = 4;

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

bool isText(const QString& extension) {
    return !QStringList{"bmp", "cur", "gif", "ico", "pbm", "png", "webp"}.contains(extension);
}

QByteArray hex(quint32 value) {
    return QByteArray::number(value, 16).rightJustified(digitCount, '0');
}

QByteArray bigEndian(quint32 value) {
    QByteArray bytes;
    appendFields<quint32>(bytes, {std::byteswap(value)});
    return bytes;
}

class Checksum {
public:
    Checksum& operator<<(QByteArrayView bytes) {
        // To libdeflate, no bytes at all mean "start over".
        if (!bytes.isEmpty())
            m_value = libdeflate_crc32(m_value, bytes.data(), std::size_t(bytes.size()));
        return *this;
    }
    quint32 value() const { return m_value; }

private:
    quint32 m_value = 0;
};

/// All but the checksum's digits and the closing bracket.
QByteArray wordsOf(const Mark& mark) {
    return "Written by SpriteMask [" + outputNames[mark.kind].toLatin1() + ' ' +
           (mark.series ? hex(mark.series->id) + hex(mark.series->fileName) + ' ' : QByteArray());
}

/// How a format holds the mark: the file is cut at `position`, and what was there goes on after
/// `closing`.
struct Seat {
    qsizetype position = 0;
    QByteArray opening = {};
    QByteArray closing = {};
    /// Where the file states its own length, less some bytes.
    std::optional<std::pair<qsizetype, qsizetype>> lengthField = {};
};

Seat seatIn(const QByteArray& file, const QString& extension, qsizetype markBytes) {
    if (extension == "png") {
        constexpr qsizetype endChunkBytes = 12;
        return {file.size() - endChunkBytes,
                bigEndian(quint32(pngChunkStart.size() - 4 + markBytes)).append(pngChunkStart)};
    }
    if (extension == "gif")
        return {file.size() - 1, QByteArray("\x21\xfe").append(char(markBytes)),
                QByteArray(1, '\0')};
    if (extension == "webp") {
        QByteArray chunk = "ISFT";
        appendFields<quint32>(chunk, {markBytes});
        return {file.size(), chunk, QByteArray(markBytes % 2, '\0'), std::pair(4, 8)};
    }
    if (extension == "bmp")
        return {.position = file.size(), .lengthField = std::pair(2, 0)};
    if (extension == "pbm")
        return {file.indexOf('\n') + 1, "# ", "\n"};
    if (extension == "json")
        return {file.lastIndexOf("\n}"), ",\n    \"writtenBy\": \"", "\""};
    if (extension == "tsx")
        return {file.size(), "<!-- ", " -->\n"};
    if (extension == "tres")
        return {file.size(), "; ", "\n"};
    if (extension == "atlas")
        return {file.size(), "writtenBy: ", "\n"};
    return isText(extension) ? Seat{file.size(), "/* ", " */\n"} : Seat{file.size()};
}

struct Found {
    Mark mark;
    qsizetype start;
    qsizetype digits;
};

std::optional<Found> findIn(QByteArrayView end, qsizetype offset) {
    static const QRegularExpression pattern(
        R"((?s).*(Written by SpriteMask \[([a-z-]+) (?:([0-9a-f]{8})([0-9a-f]{8}) )?)[0-9a-f]{8}\])");
    const QRegularExpressionMatch match = pattern.match(QString::fromLatin1(end));
    const auto kind = outputNames.parse(match.captured(2));
    if (!kind)
        return {};
    Found found{{*kind}, offset + match.capturedStart(1), offset + match.capturedEnd(1)};
    if (match.hasCaptured(3))
        found.mark.series = {match.captured(3).toUInt(nullptr, 16),
                             match.captured(4).toUInt(nullptr, 16)};
    return found;
}

qint64 searchStart(qint64 size, const QString& extension) {
    return extension == "pbm" ? 0 : std::max<qint64>(0, size - reach);
}

} // namespace

quint32 checksumOf(const QString& text) {
    return (Checksum() << text.toUtf8()).value();
}

FileContent marked(const OutputFile& file, const Mark& mark) {
    return FileContent([content = file.content, extension = extensionOf(file.path),
                        words = wordsOf(mark)](const FileContent::Sink& sink) {
        const QByteArrayView bytes = content.bytes;
        const qsizetype markBytes = words.size() + digitCount + 1;
        const Seat seat = seatIn(content.bytes, extension, markBytes);
        Checksum checksum;
        const auto put = [&](QByteArrayView piece) {
            checksum << piece;
            sink(piece);
        };
        QByteArray head;
        if (seat.lengthField) {
            const auto [at, uncounted] = *seat.lengthField;
            head = content.bytes.left(at);
            appendFields<quint32>(head, {bytes.size() + seat.opening.size() + markBytes +
                                         seat.closing.size() - uncounted});
        }
        put(head);
        put(bytes.first(seat.position).sliced(head.size()));
        if (content.pour)
            content.pour(put);
        put(seat.opening + words);
        const QByteArrayView rest = bytes.sliced(seat.position);
        QByteArray ending = hex((checksum << "]" << seat.closing << rest).value()) + ']';
        if (extension == "png")
            ending += bigEndian((Checksum() << pngChunkStart << words << ending).value());
        sink(ending + seat.closing);
        sink(rest);
    });
}

std::optional<Mark> claimedMarkOf(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) ||
        !file.seek(searchStart(file.size(), extensionOf(path))))
        return {};
    const auto found = findIn(file.read(reach), 0);
    return found ? std::optional(found->mark) : std::nullopt;
}

std::optional<Mark> markOf(const QString& path) {
    if (!claimedMarkOf(path))
        return {};
    const QString extension = extensionOf(path);
    Result<QByteArray> read = readFile(path);
    if (!read)
        return {};
    const QByteArrayView file = isText(extension) ? read->replace("\r\n", "\n") : *read;
    const qsizetype from = searchStart(file.size(), extension);
    const auto found = findIn(file.sliced(from, std::min(reach, file.size() - from)), from);
    if (!found)
        return {};
    const qsizetype end = found->digits + digitCount + 1;
    QByteArrayView rest = file.sliced(end);
    // A PNG chunk's own CRC covers the digits, so they cannot cover it.
    if (extension == "png") {
        const QByteArrayView text = file.first(end).sliced(found->start);
        if (!rest.startsWith(bigEndian((Checksum() << pngChunkStart << text).value())))
            return {};
        rest = rest.sliced(pngCrcBytes);
    }
    const QByteArray digits = hex((Checksum() << file.first(found->digits) << "]" << rest).value());
    return file.sliced(found->digits).startsWith(digits) ? std::optional(found->mark)
                                                         : std::nullopt;
}

} // namespace spritemask
