#pragma once

#include <tests/support/check.h>
#include <ui/canvas/canvas.h>
#include <ui/window/main_window.h>

#include <QDialog>
#include <QTest>

namespace spritemask::test {

/// Points the settings and the recovery folder of this process and its children at a fresh place.
class Profile {
public:
    Profile();

private:
    QTemporaryDir m_folder;
};

/// Makes the next window start as it does for a new user.
void forgetSettings();

/// The real window, driven by input events in image coordinates. Controls are found by object name.
class Editor {
public:
    explicit Editor(const QStringList& files = {});

    ui::MainWindow& window() { return m_window; }
    ui::Document& document() { return m_window.workspace().document; }
    const Project& project() { return document().project(); }
    const ProjectSprite& sprite() { return *document().currentSprite(); }
    QImage cutOut() { return document().currentBuilt()->cutOut().toImage(); }

    template <typename Widget>
    Widget* find(const char* name) {
        auto* widget = m_window.findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("there is no control named %s", name);
        return widget;
    }
    /// From the menus, by its id's name.
    QAction* action(const char* name);
    ui::Canvas* source() { return find<ui::Canvas>("sourceView"); }
    ui::Canvas* result() { return find<ui::Canvas>("resultView"); }
    ui::Canvas* sheet() { return find<ui::Canvas>("sheetView"); }
    ui::Canvas* scene() { return find<ui::Canvas>("sceneView"); }

    /// Waits until no job is running and every dialog that was expected has been answered.
    void settle();
    /// To the control that has the focus, as the keyboard would.
    void press(const QKeySequence& keys);
    void click(const char* button);
    void type(const char* field, const QString& text);
    void showTab(int index);
    /// To whatever has the focus, and then Enter.
    void enter(const QString& text);
    /// The middle of a cell of the timeline, or of a row of a list, in the window.
    QPoint pointOf(const char* view, int row, int column = 0);
    void clickAt(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void doubleClickAt(QPoint point);
    /// Clicks and key presses since the window opened, a drag counting as one and typing as none.
    int actions() const { return m_actions; }

    void hover(ui::Canvas* canvas, QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    void click(ui::Canvas* canvas, QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    /// Leaves the button down.
    void grab(ui::Canvas* canvas, QPoint from, QPoint to);
    void drag(ui::Canvas* canvas, QPoint from, QPoint to);
    void release(ui::Canvas* canvas, QPoint pixel);
    QPoint pointOf(ui::Canvas* canvas, QPoint pixel);

    /// Each handles the next dialog to open, in the order given, and must close it.
    void expect(const std::function<void(QDialog&)>& answer);
    /// Clicks a message box's button, and keeps its text.
    void expectMessage(const QString& button, QString* text = nullptr);
    void expectFileDialog(const QString& path);

private:
    void answerDialog();

    ui::MainWindow m_window;
    QList<std::function<void(QDialog&)>> m_answers;
    QTimer m_watch;
    int m_actions = 0;
};

/// Clicks a format's check box in the export dialog.
void tick(QDialog& dialog, OutputKind kind);
/// Waits for the dialog to list just these files.
void expectFiles(QDialog& dialog, const QStringList& names);
void confirm(QDialog& dialog);

} // namespace spritemask::test
