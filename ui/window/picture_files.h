#pragma once

#include <ui/document/workspace.h>

#include <QWidget>

namespace spritemask::ui {

/// Brings pictures into the open project as sprites.
class PictureFiles : public QObject {
public:
    PictureFiles(Workspace& workspace, QWidget* window)
        : m_workspace(workspace), m_document(workspace.document), m_window(window) {}

    /// Adds each picture, and those in each folder, with its guessed key. A sheet that comes alone
    /// or with a few others is sliced too.
    void addSprites(const QStringList& paths);
    /// Adds a picture that has no file, and is stored in the project.
    void addSprite(const QImage& image, const QString& name);

    /// A name filter for file dialogs.
    static QString filter(const QStringList& moreExtensions = {});
    /// Where file dialogs start.
    static QString lastFolder();

private:
    struct Opened;

    void open(const std::function<std::vector<Result<Opened>>(const Progress&)>& read);
    void add(const QList<Opened>& pictures);

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
};

} // namespace spritemask::ui
