#pragma once

#include <ui/panels/scene_view.h>
#include <ui/panels/sprite_views.h>
#include <ui/widgets/actions.h>

#include <QSplitter>

namespace spritemask::ui {

/// Source, result and scene, on screen together, and the zoom of whichever was used last.
class Views : public QSplitter {
    Q_OBJECT
public:
    Views(Workspace& workspace, Actions& actions);
    ~Views() override;

    Canvas* source() const { return m_source; }
    Canvas* result() const { return m_result; }
    Canvas* scene() const { return m_scene; }

    void fitAll();

private:
    QWidget* makePane(Canvas* canvas, QLayout* header);
    QWidget* zoomLabel(Canvas* canvas);
    void connectZoom(Actions& actions);

    Toolbox m_tools;
    Camera m_spriteCamera;
    Camera m_sceneCamera;
    Canvas* m_source;
    Canvas* m_result;
    Canvas* m_scene;
    Canvas* m_active;
};

} // namespace spritemask::ui
