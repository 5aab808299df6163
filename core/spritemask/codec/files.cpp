#include <spritemask/codec/files.h>

#include <spritemask/base/fail.h>
#include <spritemask/base/parallel.h>
#include <spritemask/codec/file_system.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <deque>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace spritemask {
namespace {

void open(QFile& file) {
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        fail(Text::tr("cannot read it: %1"), file.errorString());
}

QByteArray readAll(const QString& path, std::optional<qint64> atMost, const Progress& progress) {
    if (QFileInfo(path).isDir())
        fail(Text::tr("this is a folder, not a file"));
    QFile file(path);
    open(file);
    if (file.isSequential())
        return file.readAll();
    const qint64 size = std::min(file.size(), atMost.value_or(file.size()));
    if (size > maxFileBytes)
        refuse(Text::tr("the file has %1 bytes; the limit is %2"), size, maxFileBytes);

    // Read, not mapped: a mapping would crash us when a paint program rewrites the file.
    constexpr qint64 partBytes = 8 << 20;
    QByteArray bytes = newBytes(size);
    char* const start = bytes.data();
    parallelFor(
        int((size + partBytes - 1) / partBytes),
        [&](int part) {
            QFile again(path);
            if (part > 0)
                open(again);
            QFile& reader = part > 0 ? again : file;
            const qint64 offset = part * partBytes;
            const qint64 count = std::min(partBytes, size - offset);
            if (!reader.seek(offset) || reader.read(start + offset, count) != count)
                fail(Text::tr("cannot read it: %1"), reader.errorString());
        },
        progress.silent());
    return bytes;
}

/// A file's new content, on disk but not yet under its name.
class PendingFile {
public:
    explicit PendingFile(const OutputFile& output) : m_file(output.path) {
        checkUsablePath(output.path).check();
        attempt([&] { pour(output.content); }, displayPath(output.path)).check();
    }

    void commit() {
        attempt([&] { require(m_file.commit()); }, displayPath(m_file.fileName())).check();
    }

private:
    void pour(const FileContent& content) {
        makeFolder(QFileInfo(m_file.fileName()).path()).check();
        require(m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        // A write that fills the disk is only short. The next one names the cause.
        content.pourInto([&](QByteArrayView bytes) {
            while (!bytes.isEmpty()) {
                const qint64 written = m_file.write(bytes.data(), bytes.size());
                require(written > 0);
                bytes = bytes.sliced(written);
            }
        });
    }

    void require(bool succeeded) const {
        if (succeeded)
            return;
#ifdef Q_OS_WIN
        if (QFileInfo(m_file.fileName()).isFile() && m_file.error() != QFile::ResourceError &&
            m_file.error() != QFile::WriteError)
            fail(Text::tr("cannot replace it; is it open in another program? %1"),
                 m_file.errorString());
#endif
        fail(Text::tr("cannot write it: %1"), m_file.errorString());
    }

    QSaveFile m_file;
};

} // namespace

Error sourceInTheWay(const QString& source) {
    return Error(
        filled(Text::tr("%1 is a source, and sources are never overwritten; choose another name"),
               displayPath(source)));
}

Result<QByteArray> readFile(const QString& path, std::optional<qint64> atMost,
                            const Progress& progress) {
    if (const Result<> usable = checkUsablePath(path); !usable)
        return usable.error();
    return attempt([&] { return readAll(path, atMost, progress); }, displayPath(path));
}

Result<> writeFile(const QString& path, const FileContent& content) {
    return writeFiles({{path, content}});
}

Result<> writeFiles(const QList<OutputFile>& files) {
    return attempt([&] {
        std::deque<PendingFile> pending;
        for (const OutputFile& file : files)
            pending.emplace_back(file);
        // Only the renames are left, and they fail rarely: for a file that a viewer holds open.
        std::vector<Result<QByteArray>> earlier;
        for (qsizetype i = 0; i + 1 < files.size(); ++i)
            earlier.push_back(readFile(files[i].path));
        for (qsizetype i = 0; i < files.size(); ++i) {
            const Result<> committed = attempt([&] { pending[i].commit(); });
            for (qsizetype done = 0; !committed && done < i; ++done) {
                if (earlier[done])
                    PendingFile({files[done].path, *earlier[done]}).commit();
                else
                    QFile::remove(files[done].path);
            }
            committed.check();
        }
    });
}

FileIdentity::FileIdentity(const QString& path) {
    QString name = path;
#ifdef Q_OS_UNIX
    // The second try is for a path like missing/../art.bmp, which exists once its folders are made.
    struct stat status{};
    const auto exists = [&] { return stat(QFile::encodeName(name).constData(), &status) == 0; };
    if (exists() || (name = resolvedPath(resolvedPath(path)), exists()))
        name = QString("%1:%2").arg(status.st_dev).arg(status.st_ino);
#else
    name = resolvedPath(resolvedPath(path));
#endif
#ifdef Q_OS_WIN
    name = name.toCaseFolded();
#endif
    key = name.toStdU16String();
}

QString withHomeExpanded(const QString& path) {
    return path == "~" || QDir::fromNativeSeparators(path).startsWith("~/")
               ? QDir::homePath() + path.sliced(1)
               : path;
}

bool isOfAnotherSystem(const QString& path) {
    static const QRegularExpression driveOrShare(R"(^([A-Za-z]:[/\\]|\\\\))");
    return QDir::separator() == '/' && driveOrShare.match(path).hasMatch();
}

Result<> checkUsablePath(const QString& path) {
#ifdef Q_OS_WIN
    for (const QString& part : QDir::fromNativeSeparators(path).split('/'))
        if (part != "." && part != ".." && fitForWindows(part) != part)
            return Error(filled(Text::tr("%1: Windows allows no file or folder named %2"),
                                displayPath(path), part));
#endif
    if (!isOfAnotherSystem(path))
        return {};
    return Error(filled(
        Text::tr(
            "%1: this is a Windows path, which leads nowhere on this system; use a relative one"),
        path));
}

QString displayPath(const QString& path) {
    return QDir::toNativeSeparators(path);
}

} // namespace spritemask
