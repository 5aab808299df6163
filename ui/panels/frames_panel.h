#pragma once

#include <ui/widgets/actions.h>
#include <ui/widgets/option_form.h>
#include <ui/widgets/panel.h>

#include <QLineEdit>

namespace spritemask::ui {

/// Slices and aligns the selected sprites, and edits the selected frames.
class FramesPanel : public Panel {
public:
    FramesPanel(Workspace& workspace, const Actions& actions);
    ~FramesPanel() override { m_finding.cancel(); }

protected:
    void refresh() override;

private:
    void addGridControls();
    void sliceAgain(const std::function<void(Slicing&)>& change);
    void renameFrame();
    /// Finds the layout once more, for its grid and its notes, which a project does not keep.
    void lookAtLayout();
    void showGrid(const Slicing& grid);

    OptionForm<Slicing>* m_layout;
    QLabel* m_notes;
    QLabel* m_count;
    QLineEdit* m_name;
    QSpinBox* m_width;
    QSpinBox* m_height;
    OptionForm<Slicing>* m_gaps;
    /// The one that was given or found, with what the user has typed since.
    Slicing m_grid{Slicing::Method::Grid};
    std::tuple<SpriteId, qint64, std::optional<Slicing>> m_lookedAt;
    Progress m_finding;
};

} // namespace spritemask::ui
