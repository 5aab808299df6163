#pragma once

#include <ui/document/workspace.h>
#include <ui/panels/export_draft.h>
#include <ui/widgets/option_form.h>

#include <QLineEdit>
#include <QListWidget>

namespace spritemask::ui {

class ExportPreview;

/// The right half of the export dialog: one target's sprites, files, settings and preview.
class ExportDetails : public QWidget {
    Q_OBJECT

public:
    ExportDetails(Workspace& workspace, ExportDraft& draft);

    void setRow(int row);

signals:
    void changed();

private:
    Target& target() const { return m_draft.rows[m_row].target; }
    void connectControls();
    /// Changing a target chooses it.
    void change(const std::function<void(Target&)>& apply);
    void showTarget();
    void showSprites();
    void showSplit();
    void showAnimations();

    const Project& m_project;
    ExportDraft& m_draft;
    int m_row = 0;
    QLabel* m_title;
    QLabel* m_summary;
    QFormLayout* m_form;
    QComboBox* m_sprites;
    QList<QList<SpriteId>> m_spriteChoices;
    QComboBox* m_split;
    QList<ExportDraft::Split> m_splits;
    QLineEdit* m_file;
    QComboBox* m_extension;
    QListWidget* m_animations;
    OptionForm<TargetOptions>* m_options;
    ExportPreview* m_preview = nullptr;
};

} // namespace spritemask::ui
