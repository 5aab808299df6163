#include <ui/window/project_files.h>

#include <ui/widgets/messages.h>
#include <ui/widgets/typing.h>
#include <ui/window/recent_files.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/export/job.h>

#include <QFileDialog>

namespace spritemask::ui {

ProjectFiles::ProjectFiles(Workspace& workspace, Actions& actions, QWidget* window)
    : m_workspace(workspace), m_document(workspace.document), m_window(window),
      m_recovery(workspace.document) {
    actions.on(Act::New, [this] { whenSafeToDrop([this] { show({}, {}); }); });
    actions.on(Act::OpenSample, [this] { openSample(); });
    actions.on(Act::Save, [this] { save(false); });
    actions.on(Act::SaveAs, [this] { save(true); });
}

void ProjectFiles::load(const QString& file, const std::function<void(LoadedProject)>& use) {
    const auto read = [file](const Progress& progress) { return *loadProject(file, progress); };
    m_document.jobs().start(
        Text::tr("Opening…"), read, [this, use](const Result<LoadedProject>& loaded) {
            // Asked only now, as the user may have worked on while it loaded.
            if (loaded)
                whenSafeToDrop([use, project = *loaded] { use(project); });
            else if (loaded.error().kind != Error::Kind::Canceled)
                showProblems(m_window, Text::tr("The project could not be opened."),
                             {loaded.error().message});
        });
}

void ProjectFiles::show(const LoadedProject& loaded, const QString& path, bool isUnsaved) {
    m_document.reset(loaded.project, path);
    if (isUnsaved)
        m_document.history().resetClean();
    m_workspace.playback.rewind();
    emit replaced();
    if (!loaded.problems.isEmpty())
        showProblems(
            m_window,
            Text::tr(
                "Some sources could not be read. Their settings are kept; use Sprite ▸ Relink Source or Scene ▸ Choose Background."),
            loaded.problems);
}

void ProjectFiles::open(const QString& path, const std::function<void()>& then) {
    load(path, [this, path, then](const LoadedProject& loaded) {
        RecentFiles::add(path);
        show(loaded, path);
        then();
    });
}

void ProjectFiles::openSample() {
    load(":/samples/sample.spritemask", [this](LoadedProject loaded) {
        // Its files are inside the program, so a saved copy must hold the pictures itself.
        loaded.project.forEachSource([](Source& source) { source.files = {}; });
        loaded.project.targets = {};
        show(loaded, {});
        m_workspace.playback.setPlaying(true);
    });
}

void ProjectFiles::restore(const std::shared_ptr<Snapshot>& snapshot) {
    load(snapshot->projectFile(), [this, snapshot](const LoadedProject& loaded) {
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
    if (path.isEmpty() || std::exchange(m_isSaving, true))
        return;
    const Project project = m_document.project();
    m_document.jobs().startWriting(
        {}, [project, path](const Progress&) { saveProject(project, path).check(); },
        [this, project, path, then](const Result<>& saved) {
            m_isSaving = false;
            if (!saved)
                return showProblems(m_window, Text::tr("The project could not be saved."),
                                    {saved.error().message});
            RecentFiles::add(path);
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
