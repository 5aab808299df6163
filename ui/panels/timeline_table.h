#pragma once

#include <ui/panels/timeline_model.h>

#include <QTableView>

namespace spritemask::ui {

/// Thumbnails that are selected, dragged into another order and edited in place.
class TimelineTable : public QTableView {
public:
    explicit TimelineTable(Workspace& workspace);

    void refresh();
    void startRenaming();
    /// Of the current animation, in order.
    QList<int> selectedSteps() const;
    void duplicateSelected();
    /// An animation that would have no step left goes too.
    void removeSelected();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void changeSteps(const QString& label, const std::function<void(QList<Step>&)>& change);
    void selectSteps(int first, int count);
    /// To the gap before this step.
    void moveSelected(int gap);

    Workspace& m_workspace;
    Document& m_document;
    TimelineModel* m_model;
    std::optional<QPoint> m_pressedAt;
    std::optional<int> m_dropGap;
    int m_playingStep = 0;
    bool m_isFollowing = false;
};

} // namespace spritemask::ui
