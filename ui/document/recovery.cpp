#include <ui/document/recovery.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/project/project_file.h>

#include <QStandardPaths>
#include <QUuid>

namespace spritemask::ui {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

Snapshot::Snapshot()
    : Snapshot(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

Snapshot::Snapshot(const QString& base) : m_base(base), m_lock(base + ".lock") {
    // A lock is stale when its process is gone, never by its age.
    m_lock.setStaleLockTime(0);
}

std::vector<std::shared_ptr<Snapshot>> Snapshot::abandoned() {
    std::vector<std::shared_ptr<Snapshot>> found;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.spritemask"}, QDir::Files, QDir::Time))
        if (const auto snapshot =
                std::make_shared<Snapshot>(file.dir().filePath(file.completeBaseName()));
            snapshot->m_lock.tryLock())
            found.push_back(snapshot);
    return found;
}

QString Snapshot::originalPath() const {
    const auto text = readFile(m_base + ".origin");
    return text ? QString::fromUtf8(*text) : QString();
}

Result<> Snapshot::write(const Project& project, const QString& originalPath) {
    return attempt([&] {
        writeFile(m_base + ".origin", originalPath.toUtf8()).check();
        if (!m_lock.isLocked())
            m_lock.tryLock();
        saveProject(project, projectFile()).check();
    });
}

void Snapshot::discard() const {
    QFile::remove(projectFile());
    QFile::remove(m_base + ".origin");
}

Recovery::Recovery(Document& document) : m_document(document) {
    constexpr int delayMilliseconds = 500;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    m_delay.callOnTimeout(this, &Recovery::sync);
    connect(&document, &Document::edited, this, &Recovery::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Recovery::schedule);
}

Recovery::~Recovery() {
    m_document.jobs().cancelShown();
    m_document.jobs().finish();
    m_snapshot->discard();
}

void Recovery::adopt(const std::shared_ptr<Snapshot>& snapshot) {
    m_document.jobs().finish();
    std::exchange(m_snapshot, snapshot)->discard();
}

void Recovery::schedule() {
    if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::sync() {
    if (m_isWriting)
        return schedule();
    if (!m_document.isModified())
        return m_snapshot->discard();
    m_isWriting = true;
    const auto write = [snapshot = m_snapshot, project = m_document.project(),
                        path = m_document.path()](const Progress&) {
        snapshot->write(project, path).check();
    };
    m_document.jobs().startWriting({}, write, [this](const Result<>& written) {
        m_isWriting = false;
        if (!written)
            emit m_document.notice(
                filled(Text::tr("Unsaved work is not protected against a crash. %1"),
                       written.error().message));
    });
}

} // namespace spritemask::ui
