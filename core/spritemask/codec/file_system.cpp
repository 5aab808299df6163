#include <spritemask/codec/file_system.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryFile>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <filesystem>
#endif

namespace spritemask {
namespace {

QString cannotRead(const QString& cause) {
    return filled(Text::tr("cannot read it: %1"), cause);
}

Error cannotMake(const QString& folder, const QString& cause) {
    return Error(filled(Text::tr("cannot make the folder %1: %2"), displayPath(folder), cause));
}

/// The longest start of an absolute path that exists, or else its root.
QString existingPartOf(QString path) {
    while (!QFileInfo::exists(path) && QFileInfo(path).path() != path)
        path = QFileInfo(path).path();
    return path;
}

} // namespace

// On Windows, std::filesystem stops at 260 characters, and MinGW's knows neither shares nor links.
#ifdef Q_OS_WIN

Result<> makeFolder(const QString& path) {
    if (!QDir().mkpath(path))
        return cannotMake(path, qt_error_string());
    return {};
}

Result<QList<FolderEntry>> listFolder(const QString& path) {
    const QDir folder(path);
    // A folder that can be read has at least "." and "..".
    if (!folder.isRoot() && folder.isEmpty(QDir::AllEntries | QDir::Hidden))
        return Error(cannotRead(qt_error_string(ERROR_ACCESS_DENIED)));
    QList<FolderEntry> entries;
    for (const QFileInfo& file :
         folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted))
        if (!file.isShortcut())
            entries << FolderEntry{file, file.isDir() ? FolderEntry::Kind::Folder
                                                      : FolderEntry::Kind::File};
    return entries;
}

QString resolvedPath(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const QString existing = existingPartOf(absolute);
    const QString unlimited =
        displayPath(existing.startsWith("//") ? "//?/UNC" + existing.sliced(1) : "//?/" + existing);
    const HANDLE file = CreateFileW(unlimited.toStdWString().c_str(), 0, 0, nullptr, OPEN_EXISTING,
                                    FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return absolute;
    std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, 0), L'\0');
    name.resize(GetFinalPathNameByHandleW(file, name.data(), DWORD(name.size()), 0));
    CloseHandle(file);
    if (name.empty())
        return absolute;
    const QString resolved =
        QString::fromStdWString(name).replace('\\', '/').replace("//?/UNC/", "//").remove("//?/");
    return QDir::cleanPath(resolved + '/' + absolute.sliced(existing.size()));
}

#else

namespace fs = std::filesystem;

Result<> makeFolder(const QString& path) {
    std::error_code error;
    fs::create_directories(path.toStdU16String(), error);
    if (error)
        return cannotMake(path, QString::fromLocal8Bit(error.message()));
    return {};
}

// QDir passes over what it cannot read or name without a word.
Result<QList<FolderEntry>> listFolder(const QString& path) {
    const auto describe = [](const fs::directory_entry& found) {
        std::error_code error;
        const bool isFolder = found.is_directory(error);
        FolderEntry entry{QFileInfo(found.path())};
        if (!error)
            entry.kind = isFolder ? FolderEntry::Kind::Folder : FolderEntry::Kind::File;
        if (entry.file.filesystemFilePath().filename() != found.path().filename())
            entry.problem = Text::tr("the name is not UTF-8; rename it");
        else if (error)
            entry.problem = cannotRead(QString::fromLocal8Bit(error.message()));
        else if (!isFolder && !found.is_regular_file(error))
            entry.problem = Text::tr("this is not an ordinary file");
        return entry;
    };
    QList<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator found(QFileInfo(path).filesystemFilePath(), error);
         !error && found != fs::directory_iterator(); found.increment(error))
        entries << describe(*found);
    if (error)
        return Error(cannotRead(QString::fromLocal8Bit(error.message())));
    return entries;
}

QString resolvedPath(const QString& path) {
    const QFileInfo info(path);
    const QString target = info.isSymLink() && !info.exists() ? info.symLinkTarget() : path;
    std::error_code error;
    const auto absolute = fs::absolute(target.toStdU16String(), error);
    const auto canonical = fs::weakly_canonical(absolute, error);
    return error ? info.absoluteFilePath()
                 : QString::fromStdU16String(canonical.generic_u16string());
}

#endif

bool foldsCase(const QString& path) {
    const QDir folder(existingPartOf(QFileInfo(resolvedPath(path)).path()));
    QTemporaryFile probe(folder.filePath("case-XXXXXX"));
    return probe.open() && folder.exists(QFileInfo(probe.fileName()).fileName().toUpper());
}

QString fitForWindows(QString name) {
    static const QRegularExpression device(
        R"(^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[1-9¹²³])(?= *(\.|$)))",
        QRegularExpression::CaseInsensitiveOption);
    if (name.endsWith('.') || name.endsWith(' '))
        name.back() = '_';
    return name.replace(device, "\\1_");
}

} // namespace spritemask
