#pragma once

#include <ui/widgets/panel.h>

#include <QListWidget>

namespace spritemask::ui {

/// The project's sprites, with thumbnails. They can be renamed, and dragged into the scene.
class SpritesPanel : public Panel {
public:
    SpritesPanel(Workspace& workspace, const Actions& actions);
    QSize sizeHint() const override { return {180, 200}; }

protected:
    void refresh() override;

private:
    using Look = std::tuple<qint64, Recipe, QRect>;

    void rename(const QListWidgetItem* item);

    QListWidget* m_list;
    /// What each row's thumbnail was made from.
    QList<Look> m_drawnFrom;
};

} // namespace spritemask::ui
