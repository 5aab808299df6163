#include <ui/window/project_files.h>

#include <ui/widgets/messages.h>
#include <ui/widgets/typing.h>
#include <ui/window/recent_files.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/export/job.h>

#include <QApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QThread>

namespace spritemask::ui {
namespace {

/// Empty for a file that is not there.
QByteArray digestOf(const QString& path) {
    const auto bytes = readFile(path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

} // namespace

ProjectFiles::ProjectFiles(Workspace& workspace, Actions& actions, QWidget* window)
    : m_workspace(workspace), m_document(workspace.document), m_window(window),
      m_recovery(workspace.document) {
    actions.on(Act::New, [this] { whenSafeToDrop([this] { show({}, {}); }); });
    actions.on(Act::OpenSample, [this] { openSample(); });
    actions.on(Act::Save, [this] { save(false); });
    actions.on(Act::SaveAs, [this] { save(true); });
    m_watcher.onChange = [this](const QStringList&) { followOutsideChange(); };
}

ProjectFiles::Read ProjectFiles::Read::from(const QString& path, const Progress& progress) {
    // Taken first, so that a change in between counts as one from outside.
    const QByteArray digest = digestOf(path);
    return {*loadProject(path, progress), digest};
}

void ProjectFiles::load(const QString& file, const std::function<void(Read)>& use) {
    const auto read = [file](const Progress& progress) { return Read::from(file, progress); };
    m_document.jobs().start(Text::tr("Opening…"), read, [this, use](const Result<Read>& loaded) {
        // Asked only now, as the user may have worked on while it loaded.
        if (loaded)
            whenSafeToDrop([use, project = *loaded] { use(project); });
        else if (loaded.error().kind != Error::Kind::Canceled)
            showProblems(m_window, Text::tr("The project could not be opened."),
                         {loaded.error().message});
    });
}

void ProjectFiles::show(const Read& loaded, const QString& path, bool isUnsaved) {
    m_document.reset(loaded.project, path);
    if (isUnsaved)
        m_document.history().resetClean();
    m_knownDigest = isUnsaved ? digestOf(path) : loaded.digest;
    m_watcher.watch(path.isEmpty() ? QStringList() : QStringList{path});
    m_workspace.playback.rewind();
    QList<SpriteId> ids;
    for (const ProjectSprite& sprite : loaded.project.sprites)
        ids << sprite.id;
    emit m_document.opened(ids);
    emit replaced();
    if (!loaded.problems.isEmpty())
        showProblems(
            m_window,
            Text::tr(
                "Some sources could not be read. Their settings are kept; use Sprite ▸ Relink Source or Scene ▸ Choose Background."),
            loaded.problems);
}

void ProjectFiles::open(const QString& path, const std::function<void()>& then) {
    load(path, [this, path, then](const Read& loaded) {
        RecentFiles::add(path);
        show(loaded, path);
        then();
    });
}

void ProjectFiles::openSample() {
    load(":/samples/sample.spritemask", [this](Read loaded) {
        // Its files are inside the program, so a saved copy must hold the pictures itself.
        loaded.project.forEachSource([](Source& source) { source.files = {}; });
        loaded.project.targets = {};
        show(loaded, {});
        m_workspace.playback.setPlaying(true);
    });
}

void ProjectFiles::restore(const std::shared_ptr<Snapshot>& snapshot) {
    load(snapshot->projectFile(), [this, snapshot](const Read& loaded) {
        m_recovery.adopt(snapshot);
        show(loaded, snapshot->originalPath(), true);
    });
}

QString ProjectFiles::askForPath() {
    QString suggested = m_document.path();
    if (const ProjectSprite first = m_document.project().sprites.value(0, {.name = "project"});
        suggested.isEmpty())
        suggested = (first.source.files.isStored() ? QDir::home()
                                                   : QFileInfo(first.source.files.path()).dir())
                        .filePath(fileNameFor(first.name) + '.' + projectExtension);
    QFileDialog dialog(m_window, Text::tr("Save Project"), suggested,
                       Text::tr("SpriteMask projects") + " (*." + projectExtension + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(projectExtension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

void ProjectFiles::save(bool asksForName, const std::function<void()>& then) {
    finishTyping(m_window);
    const QString path =
        asksForName || m_document.path().isEmpty() ? askForPath() : m_document.path();
    if (!path.isEmpty())
        write(path, then);
}

bool ProjectFiles::hasChangedOutside() const {
    const QByteArray digest = digestOf(m_document.path());
    return !digest.isEmpty() && digest != m_knownDigest;
}

void ProjectFiles::followOutsideChange() {
    if (m_isSaving || !hasChangedOutside())
        return;
    const QString path = m_document.path();
    const auto read = [path](const Progress& progress) { return Read::from(path, progress); };
    const auto reload = [this, path](const Result<Read>& loaded) {
        if (m_document.path() != path || m_isSaving)
            return;
        // A dialog holds on to the project as it was.
        if (!loaded || m_document.isModified() || QApplication::activeModalWidget() != nullptr)
            return emit m_document.notice(
                filled(Text::tr("%1 was changed by another program."), displayPath(path)));
        const Selection selection = m_document.selection();
        m_document.reset(loaded->project, path);
        m_document.select(selection);
        m_knownDigest = loaded->digest;
        emit m_document.notice(filled(Text::tr("Reloaded %1"), displayPath(path)));
    };
    m_document.jobs().start(Text::tr("Reloading…"), read, reload);
}

void ProjectFiles::write(const QString& path, const std::function<void()>& then) {
    // One that is asked for during another follows it.
    if (m_isSaving)
        return m_document.jobs().startWriting(
            {}, [](const Progress&) { QThread::msleep(5); },
            [this, path, then](const Result<>&) { write(path, then); });
    if (path == m_document.path() && hasChangedOutside()) {
        const auto answer =
            ask(m_window,
                Text::tr("Another program has changed this project's file since it was opened."),
                {displayPath(path)},
                {{Text::tr("Save &As…"), QMessageBox::AcceptRole},
                 {Text::tr("&Replace"), QMessageBox::DestructiveRole},
                 {Text::tr("Cancel"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::AcceptRole)
            save(true, then);
        if (answer != QMessageBox::DestructiveRole)
            return;
    }
    m_isSaving = true;
    const Project project = m_document.project();
    m_document.jobs().startWriting(
        {},
        [project, path](const Progress&) {
            saveProject(project, path).check();
            return digestOf(path);
        },
        [this, project, path, then](const Result<QByteArray>& saved) {
            m_isSaving = false;
            if (!saved)
                return showProblems(m_window, Text::tr("The project could not be saved."),
                                    {saved.error().message});
            RecentFiles::add(path);
            m_knownDigest = *saved;
            m_watcher.watch({path});
            if (m_document.project() == project)
                m_document.history().setClean();
            else
                m_document.history().resetClean();
            m_document.setPath(path);
            emit m_document.notice(filled(Text::tr("Saved %1"), displayPath(path)));
            if (then)
                whenSafeToDrop(then);
        });
}

void ProjectFiles::whenSafeToDrop(const std::function<void()>& proceed) {
    // An export must not be cut short, and a save would give its path to the next project.
    if (m_document.jobs().isWriting())
        return QTimer::singleShot(std::chrono::milliseconds(20), this,
                                  [this, proceed] { whenSafeToDrop(proceed); });
    finishTyping(m_window);
    if (!m_document.isModified())
        return proceed();
    const auto answer = ask(m_window, Text::tr("Save the changes to this project?"), {},
                            {{Text::tr("&Save"), QMessageBox::AcceptRole},
                             {Text::tr("&Don't Save"), QMessageBox::DestructiveRole},
                             {Text::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::AcceptRole)
        save(false, proceed);
    else if (answer == QMessageBox::DestructiveRole)
        proceed();
}

} // namespace spritemask::ui
