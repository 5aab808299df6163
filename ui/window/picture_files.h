#pragma once

#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>

#include <QMimeData>

namespace spritemask::ui {

/// Brings pictures into the open project: as sprites, as the background, or in place of a source.
class PictureFiles : public QObject {
public:
    PictureFiles(Workspace& workspace, Actions& actions, QWidget* window);

    /// Adds each picture, and those in each folder, as a sprite with its guessed key.
    void addSprites(const QStringList& paths);
    /// Adds a picture that has no file, and is stored in the project.
    void addSprite(const QImage& image);

    /// A name filter for file dialogs.
    static QString filter(const QStringList& moreExtensions = {});
    /// Where file dialogs start.
    static QString lastFolder();

private:
    void add(const QList<NewSprite>& pictures);
    void chooseAndLoad(const QString& title, const std::function<void(const Source&)>& use);

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
};

} // namespace spritemask::ui
