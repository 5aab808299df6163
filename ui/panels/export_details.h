#pragma once

#include <ui/canvas/canvas.h>
#include <ui/document/workspace.h>
#include <ui/panels/export_draft.h>
#include <ui/widgets/option_form.h>

#include <QCheckBox>
#include <QLineEdit>

namespace spritemask::ui {

/// The right half of the export dialog: one format's file name, setting and preview.
class ExportDetails : public QWidget {
    Q_OBJECT
public:
    ExportDetails(Workspace& workspace, ExportDraft& draft);

    void setFormat(OutputKind kind);

signals:
    void changed();

private:
    class Preview;

    void connectControls();
    void setFile(const QString& file);
    void showFile();

    ExportDraft& m_draft;
    OutputKind m_kind = OutputKind::Mask;
    QLabel* m_title;
    QLabel* m_summary;
    QLineEdit* m_file;
    QComboBox* m_extension;
    QCheckBox* m_perFrame;
    bool m_hasFrames;
    OptionForm<TargetOptions>* m_options;
    Preview* m_preview = nullptr;
};

} // namespace spritemask::ui
