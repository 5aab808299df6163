#pragma once

#include <ui/canvas/viewport.h>
#include <ui/widgets/panel.h>

#include <QCheckBox>
#include <QLineEdit>

namespace spritemask::ui {

/// The current sprite's animations, with a preview of the chosen one.
class AnimationPanel : public Panel {
public:
    AnimationPanel(Workspace& workspace, const Actions& actions);

protected:
    void refresh() override;

private:
    void change(const std::function<void(Animation&)>& apply);
    void readTypedFrames();

    QComboBox* m_choice;
    QWidget* m_details;
    QLineEdit* m_name;
    QLineEdit* m_frames;
    QLabel* m_problem;
    QDoubleSpinBox* m_fps;
    QCheckBox* m_loops;
};

} // namespace spritemask::ui
