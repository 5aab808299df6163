#pragma once

#include <ui/widgets/panel.h>

#include <QListView>
#include <QStringListModel>

namespace spritemask::ui {

/// Slices the current sprite, and lists its frames to be selected and named.
class FramesPanel : public Panel {
    Q_OBJECT
public:
    FramesPanel(Workspace& workspace, const Actions& actions);

    QWidget* list() const { return m_list; }

signals:
    void gridRequested(const spritemask::Slicing& grid);

protected:
    void refresh() override;

private:
    void showGrid(const ProjectSprite& sprite);
    void rename(const QModelIndex& index);

    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_margin;
    QSpinBox* m_spacing;
    QLabel* m_count;
    QListView* m_list;
    QStringListModel* m_labels;
    QList<Frame> m_listed;
};

} // namespace spritemask::ui
