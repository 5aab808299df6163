#pragma once

#include <ui/panels/export_details.h>

#include <QDialog>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

namespace spritemask::ui {

/// Chooses what to export, by where it is going, and lists the files that will be written. It
/// writes nothing itself.
class ExportDialog : public QDialog {
public:
    ExportDialog(Workspace& workspace, QWidget* parent);

    const ExportDraft& draft() const { return m_draft; }

private:
    void fillTree();
    QLayout* makeTargetRow();
    QLayout* makeButtonRow();
    void listFiles();
    void copyCommandLine();

    Document& m_document;
    ExportDraft m_draft;
    QTreeWidget* m_tree;
    std::map<QTreeWidgetItem*, OutputKind> m_kinds;
    ExportDetails* m_details;
    QLabel* m_count;
    QListWidget* m_files;
    QLabel* m_problem;
    QPushButton* m_export;
    QPushButton* m_copy;
};

} // namespace spritemask::ui
