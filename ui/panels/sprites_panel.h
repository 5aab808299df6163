#pragma once

#include <ui/widgets/actions.h>
#include <ui/widgets/panel.h>

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace spritemask::ui {

/// The project's sprites, with thumbnails that mark those that need a look. They can be selected
/// together, renamed, and dragged into the scene.
class SpritesPanel : public Panel {
public:
    enum class Form { List, ContactSheet };

    SpritesPanel(Workspace& workspace, const Actions& actions, Form form);

    QSize sizeHint() const override { return {180, 200}; }

protected:
    void refresh() override;

private:
    using Look = std::tuple<qint64, Recipe, QRect, Concern>;

    QLayout* makeHeader(const Actions& actions);
    void refreshItem(int row);
    QPixmap thumbnail(SpriteId id, const QRect& frame) const;
    QList<SpriteId> needingALook() const;
    void readSelection();
    void showSelection();
    void rename(const QListWidgetItem* item);

    Form m_form;
    QListWidget* m_list;
    QLabel* m_title;
    QPushButton* m_selectMarked = nullptr;
    /// What each row's thumbnail was made from.
    QList<Look> m_drawnFrom;
};

} // namespace spritemask::ui
