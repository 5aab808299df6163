#pragma once

#include <ui/panels/export_details.h>
#include <ui/panels/export_listing.h>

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
    ~ExportDialog() override { m_planning.cancel(); }

    const ExportDraft& draft() const { return m_draft; }
    /// Up to date once the dialog is accepted.
    const ExportListing& listing() const { return m_listing; }

private:
    void fillTree();
    QLayout* makeTargetRow();
    QLayout* makeButtonRow();
    void listFiles();
    Project drafted() const;
    /// Plans in the background, in place of any earlier plan. Calls `then` if there is work to do.
    void plan(const std::function<void()>& then);
    void showListing(const Result<ExportListing>& listing);
    void copyCommandLine();

    Document& m_document;
    ExportDraft m_draft;
    ExportListing m_listing;
    Progress m_planning;
    QTreeWidget* m_tree;
    std::map<QTreeWidgetItem*, int> m_rows;
    ExportDetails* m_details;
    QLabel* m_count;
    QListWidget* m_files;
    QLabel* m_problem;
    QPushButton* m_export;
    QPushButton* m_copy;
};

} // namespace spritemask::ui
