#include <tests/ui/editor.h>

#include <ui/widgets/theme.h>

#include <spritemask/base/text.h>
#include <spritemask/export/formats.h>

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

namespace spritemask::test {

Profile::Profile() {
    ui::applyTheme(ui::Theme::Light);
    QCoreApplication::setOrganizationName("SpriteMask");
    QCoreApplication::setApplicationName("spritemask");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
#ifdef Q_OS_LINUX
    qputenv("XDG_DATA_HOME", m_folder.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", m_folder.path().toLocal8Bit());
#else
    QStandardPaths::setTestModeEnabled(true);
#endif
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
}

void forgetSettings() {
    QSettings().clear();
}

Editor::Editor(const QStringList& files) {
    m_watch.callOnTimeout([this] { answerDialog(); });
    m_watch.start(1);
    m_window.resize(1280, 720);
    m_window.show();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
    m_window.open(files);
    settle();
}

QAction* Editor::action(const char* name) {
    for (const QMenu* menu : m_window.findChildren<QMenu*>())
        for (QAction* action : menu->actions())
            if (action->objectName() == name)
                return action;
    qFatal("there is no action named %s", name);
}

void Editor::settle() {
    QVERIFY(QTest::qWaitFor([this] { return document().jobs().isIdle() && m_answers.isEmpty(); },
                            60'000));
    QCoreApplication::processEvents();
    if (m_window.isVisible() && !m_window.isActiveWindow()) {
        m_window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_window));
    }
}

void Editor::press(const QKeySequence& keys) {
    ++m_actions;
    QTest::keySequence(m_window.windowHandle(), keys);
    settle();
}

void Editor::click(const char* button) {
    auto* widget = find<QAbstractButton>(button);
    ++m_actions;
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    settle();
}

void Editor::type(const char* field, const QString& text) {
    auto* widget = find<QWidget>(field);
    QVERIFY(widget->isVisible());
    widget->setFocus();
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClicks(widget, text);
    press(Qt::Key_Return);
}

void Editor::showTab(int index) {
    QTabBar* tabs = find<QTabWidget>("inspector")->tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
}

void Editor::enter(const QString& text) {
    for (const QChar letter : text)
        QTest::keyClick(m_window.windowHandle(), letter.toLatin1());
    QTest::keyClick(m_window.windowHandle(), Qt::Key_Return);
    settle();
}

QPoint Editor::pointOf(const char* view, int row, int column) {
    auto* items = find<QAbstractItemView>(view);
    const QModelIndex index = items->model()->index(row, column);
    items->scrollTo(index);
    return items->viewport()->mapTo(&m_window, items->visualRect(index).center());
}

void Editor::clickAt(QPoint point, Qt::KeyboardModifiers modifiers) {
    ++m_actions;
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, modifiers, point);
    settle();
}

void Editor::doubleClickAt(QPoint point) {
    ++m_actions;
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

QPoint Editor::pointOf(ui::Canvas* canvas, QPoint pixel) {
    const QPointF center = canvas->viewport().toWidget({pixel, QSize(1, 1)}).center();
    return canvas->mapTo(&m_window, QPoint(int(center.x()), int(center.y())));
}

void Editor::hover(ui::Canvas* canvas, QPoint pixel, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, m_window.windowHandle(), Qt::NoButton, modifiers,
                      pointOf(canvas, pixel));
}

void Editor::click(ui::Canvas* canvas, QPoint pixel, Qt::KeyboardModifiers modifiers) {
    hover(canvas, pixel, modifiers);
    clickAt(pointOf(canvas, pixel), modifiers);
}

void Editor::grab(ui::Canvas* canvas, QPoint from, QPoint to) {
    ++m_actions;
    hover(canvas, from);
    QTest::mousePress(m_window.windowHandle(), Qt::LeftButton, {}, pointOf(canvas, from));
    for (int step = 1; step <= 4; ++step) {
        hover(canvas, from + (to - from) * step / 4);
        QCoreApplication::processEvents();
    }
}

void Editor::release(ui::Canvas* canvas, QPoint pixel) {
    QTest::mouseRelease(m_window.windowHandle(), Qt::LeftButton, {}, pointOf(canvas, pixel));
    settle();
}

void Editor::drag(ui::Canvas* canvas, QPoint from, QPoint to) {
    grab(canvas, from, to);
    release(canvas, to);
}

void Editor::expect(const std::function<void(QDialog&)>& answer) {
    m_answers << answer;
}

void Editor::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr)
        return;
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    if (m_answers.isEmpty())
        QTest::qFail(qPrintable("an unexpected dialog: " +
                                (box != nullptr ? box->text() : dialog->windowTitle())),
                     __FILE__, __LINE__);
    else
        m_answers.takeFirst()(*dialog);
    if (dialog->isVisible())
        dialog->reject();
}

void Editor::expectMessage(const QString& button, QString* text) {
    expect([button, text](QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box != nullptr);
        if (text != nullptr)
            *text = box->text();
        for (QAbstractButton* each : box->buttons())
            if (each->text().remove('&') == button)
                return QTest::mouseClick(each, Qt::LeftButton);
        QFAIL(qPrintable("there is no button " + button + " for " + box->text()));
    });
}

void Editor::expectFileDialog(const QString& path) {
    expect([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name != nullptr);
        name->setText(path);
        dialog.accept();
    });
}

void tick(QDialog& dialog, OutputKind kind) {
    auto* tree = dialog.findChild<QTreeWidget*>("formats");
    tree->setCurrentItem(
        tree->findItems(Text::tr(formatOf(kind).title), Qt::MatchExactly | Qt::MatchRecursive)
            .first());
    QTest::keyClick(tree, Qt::Key_Space);
}

void expectFiles(QDialog& dialog, const QStringList& names) {
    const auto listed = [files = dialog.findChild<QListWidget*>("files")] {
        QStringList texts;
        for (int i = 0; i < files->count(); ++i)
            texts << files->item(i)->text();
        return texts;
    };
    QTRY_COMPARE(listed(), names);
}

void confirm(QDialog& dialog) {
    QTest::mouseClick(dialog.findChild<QPushButton*>("export"), Qt::LeftButton);
    QTRY_VERIFY(!dialog.isVisible());
}

} // namespace spritemask::test
