#pragma once

#include <ui/panels/scene_view.h>
#include <ui/panels/sprite_views.h>
#include <ui/window/panes.h>

#include <QSplitter>

namespace spritemask::ui {

/// The middle of the window. Which of its parts are shown depends on the arrangement.
class Views : public QSplitter {
public:
    Views(Workspace& workspace, Actions& actions, Panes& panes);
    ~Views() override;

    /// Those that show the current sprite.
    QList<Canvas*> spriteViews() const { return {m_source, m_result, m_sheet}; }
    Canvas* scene() const { return m_scene; }
    void fitAll();

private:
    void arrange();
    void addPanes(Workspace& workspace, Actions& actions, Panes& panes);

    const Options& m_options;
    std::optional<Arrangement> m_arranged;
    Toolbox m_tools;
    Camera m_spriteCamera;
    Camera m_sheetCamera;
    Camera m_sceneCamera;
    Canvas* m_source;
    Canvas* m_result;
    Canvas* m_sheet;
    Canvas* m_scene;
};

} // namespace spritemask::ui
