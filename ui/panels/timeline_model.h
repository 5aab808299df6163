#pragma once

#include <ui/document/workspace.h>

#include <QAbstractTableModel>
#include <QPixmap>

namespace spritemask::ui {

/// The current sprite's animations as a table: a row for each, with its name and then its steps.
class TimelineModel : public QAbstractTableModel {
public:
    static constexpr int thumbnailSide = 44;

    TimelineModel(Document& document, QWidget* view);

    int rowCount(const QModelIndex& = {}) const override { return int(m_animations.size()); }
    int columnCount(const QModelIndex& = {}) const override { return m_columns; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Renames an animation, or sets a step's milliseconds.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    bool isStep(const QModelIndex& index) const;
    /// Follows the document. An editor that is open stays so unless the table's shape changes.
    void refresh();

private:
    QPixmap thumbnail(int frame, bool isMirrored) const;

    Document& m_document;
    QWidget* m_view;
    QList<Animation> m_animations;
    QList<Frame> m_frames;
    int m_columns = 0;
    mutable QHash<std::pair<int, bool>, QPixmap> m_thumbnails;
};

} // namespace spritemask::ui
