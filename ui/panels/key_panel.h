#pragma once

#include <ui/widgets/panel.h>

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace spritemask::ui {

/// The current sprite's recipe: its keys, why they were chosen, and how edges are treated.
class KeyPanel : public Panel {
public:
    KeyPanel(Workspace& workspace, Actions& actions);

    void focusKeys();

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectControls();
    void setKeys(const QList<Key>& keys);
    void readTypedKeys();
    void explain(const ProjectSprite& sprite);
    void showResult();

    ColorButton* m_swatch;
    QLineEdit* m_keys;
    QLabel* m_problem;
    QLabel* m_why;
    QPushButton* m_offer;
    Key m_offered;
    QPushButton* m_maskOffer;
    QPushButton* m_soften;
    QSlider* m_slider;
    QSpinBox* m_tolerance;
    QCheckBox* m_outsideOnly;
    QComboBox* m_edges;
    QLabel* m_edgesHint;
    QLabel* m_leftovers;
    QLabel* m_touchUps;
};

} // namespace spritemask::ui
