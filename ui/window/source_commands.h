#pragma once

#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>

#include <QWidget>

namespace spritemask::ui {

/// The commands that read files in place of others: background, relinking, masks and joining.
class SourceCommands : public QObject {
public:
    SourceCommands(Workspace& workspace, Actions& actions, QWidget* window);

private:
    using Use = std::function<void(const QList<Source>&)>;

    /// Empty if the user cancels.
    QString chooseFile(const QString& title) const;
    void load(const QList<SourceFiles>& files, const Use& use);
    /// Reads the selected sprites anew, each with the files that `change` makes of its own.
    void changeMasks(const std::function<void(SourceFiles&)>& change);
    void connectMasks(Actions& actions);
    void joinSelected();

    Workspace& m_workspace;
    Document& m_document;
    QWidget* m_window;
};

} // namespace spritemask::ui
