#include <ui/window/main_window.h>

#include <ui/panels/sprites_panel.h>
#include <ui/panels/status_bar.h>
#include <ui/panels/welcome_page.h>
#include <ui/widgets/icons.h>
#include <ui/widgets/messages.h>
#include <ui/widgets/typing.h>
#include <ui/window/commands.h>
#include <ui/window/inspector.h>
#include <ui/window/menus.h>
#include <ui/window/recent_files.h>
#include <ui/window/views.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>

#include <QClipboard>
#include <QCloseEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace spritemask::ui {
namespace {

QStringList localFiles(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow() : m_pages(new QStackedWidget) {
    setWindowIcon(icon("spritemask"));
    setAcceptDrops(true);
    connectSpriteCommands(m_workspace, m_actions);
    connectFrameCommands(m_workspace, m_actions);
    connectSceneCommands(m_workspace, m_actions);
    connectViewCommands(m_workspace, m_actions, this);
    connectHelpCommands(m_actions, this);
    m_actions.on(Act::Quit, [this] { close(); });
    m_actions.on(Act::OpenSampleSheet,
                 [this] { m_pictures.addSprite(QImage(":/samples/hero.png"), "hero"); });
    m_actions.on(Act::Paste, [this] { take(QGuiApplication::clipboard()->mimeData()); });
    m_actions.on(Act::Open, [this] {
        open(QFileDialog::getOpenFileNames(this, Text::tr("Open"), PictureFiles::lastFolder(),
                                           PictureFiles::filter({projectExtension}), nullptr,
                                           QFileDialog::HideNameFilterDetails));
    });

    m_actions.on(Act::OpenFolder, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, Text::tr("Folder"),
                                                                     PictureFiles::lastFolder());
            !folder.isEmpty())
            open({folder});
    });

    auto* recent = new RecentFiles(this);
    connect(recent, &RecentFiles::chosen, this, [this](const QString& path) { open({path}); });
    addMenus(*this, m_actions, m_workspace, recent);
    m_pages->addWidget(makeWelcomePage(m_actions, RecentFiles::paths(),
                                       [this](const QString& path) { open({path}); }));
    m_pages->addWidget(makeEditor());
    setCentralWidget(m_pages);
    passUndoThroughIdleFields(this);

    connect(&m_workspace.document, &Document::edited, this, &MainWindow::showState);
    connect(&m_workspace.document.history(), &QUndoStack::cleanChanged, this,
            &MainWindow::showState);
    showState();
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 30)));
    for (QSplitter* splitter : findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty())
            splitter->restoreState(settings.value(splitter->objectName()).toByteArray());
}

// The widgets use the workspace and the actions, which as members would otherwise go first.
MainWindow::~MainWindow() {
    m_workspace.document.disconnect();
    m_workspace.document.history().disconnect();
    qDeleteAll(std::initializer_list<QWidget*>{takeCentralWidget(), statusBar(),
                                               findChild<QToolBar*>("toolBar")});
}

MainWindow* MainWindow::openAnother() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

QWidget* MainWindow::makeEditor() {
    auto* editor = new QSplitter;
    editor->setObjectName("panelSplitter");
    editor->setHandleWidth(1);
    editor->setChildrenCollapsible(false);
    auto* views = new Views(m_workspace, m_actions, m_panes);
    auto* list = new SpritesPanel(m_workspace, m_actions, SpritesPanel::Form::List);
    editor->addWidget(list);
    editor->addWidget(views);
    editor->addWidget(makeInspector(m_workspace, m_actions, m_panes));
    editor->setStretchFactor(1, 1);
    editor->setSizes({170, 800, 290});
    editor->setFocusProxy(views);
    connect(&m_projects, &ProjectFiles::replaced, views, &Views::fitAll);
    connect(&m_workspace.options, &Options::changed, list, [this, list] {
        list->setVisible(m_workspace.options->arrangement != Arrangement::Overview);
    });

    auto* status = new StatusBar(m_workspace);
    setStatusBar(status);
    for (Canvas* canvas : views->spriteViews() + QList{views->scene()})
        connect(canvas, &Canvas::pointed, status, [=](std::optional<QPoint> pixel) {
            status->showPixel(*canvas, pixel, canvas != views->scene());
        });
    return editor;
}

void MainWindow::showState() {
    const Document& document = m_workspace.document;
    QString name =
        document.path().isEmpty() ? Text::tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – SpriteMask");
    setWindowModified(document.isModified());
    if (const int page = document.isEmpty() ? 0 : 1; page != m_pages->currentIndex()) {
        m_pages->setCurrentIndex(page);
        m_pages->currentWidget()->setFocus();
    }
}

void MainWindow::open(const QStringList& paths) {
    QStringList pictures;
    QString project;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (file.suffix().compare(projectExtension, Qt::CaseInsensitive) == 0)
            project = file.absoluteFilePath();
        else
            pictures << file.absoluteFilePath();
    }
    if (!project.isEmpty())
        m_projects.open(project, [this, pictures] { open(pictures); });
    else if (!pictures.isEmpty())
        m_pictures.addSprites(pictures);
}

void MainWindow::take(const QMimeData* data) {
    if (data != nullptr && !localFiles(data).isEmpty())
        open(localFiles(data));
    else if (data != nullptr && data->hasImage())
        m_pictures.addSprite(data->imageData().value<QImage>(), Text::tr("pasted"));
    else
        emit m_workspace.document.notice(Text::tr("The clipboard holds no picture."));
}

bool MainWindow::offerRecovery() {
    bool isTaken = false;
    for (const std::shared_ptr<Snapshot>& snapshot : Snapshot::abandoned()) {
        const QString name = snapshot->originalPath().isEmpty()
                                 ? Text::tr("Untitled")
                                 : displayPath(snapshot->originalPath());
        const QString time = QLocale().toString(QFileInfo(snapshot->projectFile()).lastModified(),
                                                QLocale::ShortFormat);
        const auto answer =
            ask(this, Text::tr("SpriteMask was closed with unsaved work. Restore it?"),
                {name + " – " + time},
                {{Text::tr("&Restore"), QMessageBox::AcceptRole},
                 {Text::tr("&Discard"), QMessageBox::DestructiveRole},
                 {Text::tr("&Later"), QMessageBox::RejectRole}});
        if (answer == QMessageBox::DestructiveRole)
            snapshot->discard();
        if (answer != QMessageBox::AcceptRole)
            continue;
        (std::exchange(isTaken, true) ? openAnother() : this)->m_projects.restore(snapshot);
    }
    return isTaken;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_mayClose) {
        // Saving runs in the background, so the window may have to close later by itself.
        m_projects.whenSafeToDrop([this] {
            m_mayClose = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
    event->setAccepted(m_mayClose);
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty() && splitter->isVisible() &&
            splitter->widget(0)->isVisible())
            settings.setValue(splitter->objectName(), splitter->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasImage() || !localFiles(event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    take(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace spritemask::ui
