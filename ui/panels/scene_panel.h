#pragma once

#include <ui/widgets/panel.h>

#include <QCheckBox>
#include <QListWidget>

namespace spritemask::ui {

/// The selected placements, and the scene that they stand in.
class ScenePanel : public Panel {
public:
    ScenePanel(Workspace& workspace, const Actions& actions);

protected:
    void refresh() override;

private:
    void connectPlacement();
    void connectScene();
    void changePlacement(const std::function<void(Placement&)>& change);
    /// The lowest of the selected ones, which stands for them all.
    const Placement* lead() const;
    void showPlacement();
    void listShown(const ProjectSprite& sprite);

    QLabel* m_selected;
    QWidget* m_placement;
    QSpinBox* m_x;
    QSpinBox* m_y;
    QListWidget* m_shown;
    QList<Shown> m_shownChoices;
    ProjectSprite m_listedSprite;
    QComboBox* m_mode;
    ColorButton* m_brush;
    QSpinBox* m_width;
    QSpinBox* m_height;
    ColorButton* m_color;
    QCheckBox* m_transparent;
    QCheckBox* m_tiled;
    QSpinBox* m_gridStep;
    /// While dragging, only the position can change, and not at every mouse event need it be shown.
    QTimer m_positionDelay;
};

} // namespace spritemask::ui
