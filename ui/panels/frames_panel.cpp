#include <ui/panels/frames_panel.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/limits.h>

#include <QPushButton>

namespace spritemask::ui {

FramesPanel::FramesPanel(Workspace& workspace, const Actions& actions)
    : Panel(workspace), m_width(spinBox("cellWidth", Text::tr("Frame width"), 1, maxSide)),
      m_height(spinBox("cellHeight", Text::tr("Frame height"), 1, maxSide)),
      m_margin(spinBox("margin", Text::tr("Margin"), 0, maxSide)),
      m_spacing(spinBox("spacing", Text::tr("Spacing"), 0, maxSide)),
      m_count(label({}, LabelStyle::Heading)),
      m_list(named(new QListView, "frames", Text::tr("Frames"))),
      m_labels(new QStringListModel(this)) {
    m_width->setValue(Slicing().cell.width());
    m_height->setValue(Slicing().cell.height());
    m_list->setModel(m_labels);
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(80);

    column()->addWidget(label(Text::tr("Slice the sheet"), LabelStyle::Heading));
    for (const Act id : {Act::FindGrid, Act::FindIslands})
        column()->addWidget(wideButton(actions[id]));
    auto* apply = named(new QPushButton(Text::tr("Slice by This Grid")), "sliceByGrid", {});
    QFormLayout* grid = form();
    grid->addRow(Text::tr("Size"), row({m_width, label("×"), m_height}));
    grid->addRow(Text::tr("Margin"), m_margin);
    grid->addRow(Text::tr("Spacing"), m_spacing);
    grid->addRow(apply);
    column()->addLayout(grid);
    column()->addLayout(row({m_count, nullptr, actionButton(actions[Act::RemoveFrames])}));
    column()->addWidget(m_list, 1);
    column()->addWidget(label(
        Text::tr(
            "Double-click a frame to name it. Drag frames on the source with Move Frames (V)."),
        LabelStyle::Hint));

    on(apply, &QPushButton::clicked, [this] {
        emit gridRequested({Slicing::Method::Grid,
                            {m_width->value(), m_height->value()},
                            m_margin->value(),
                            m_spacing->value()});
    });
    connect(m_labels, &QStringListModel::dataChanged, this, &FramesPanel::rename);
    on(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, [this] {
        QList<int> rows;
        for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
            rows << index.row();
        document().selectFrames(rows);
    });
}

void FramesPanel::rename(const QModelIndex& index) {
    if (isRefreshing())
        return;
    m_listed.clear();
    document().editCurrentSprite(Text::tr("Rename frame"), [&](ProjectSprite& sprite) {
        QStringList others = m_labels->stringList();
        const QString typed = others.takeAt(index.row()).trimmed();
        sprite.frames[index.row()].name = typed.isEmpty() ? typed : unusedName(typed, others);
    });
    requestRefresh();
}

/// The grid that was given or found, so that it can be corrected.
void FramesPanel::showGrid(const ProjectSprite& sprite) {
    if (!sprite.slicing || sprite.frames.isEmpty() ||
        sprite.slicing->method > Slicing::Method::Auto)
        return;
    const QRect first = sprite.frames.first().rect;
    const QRect second = sprite.frames.value(1, sprite.frames.first()).rect;
    m_width->setValue(first.width());
    m_height->setValue(first.height());
    m_margin->setValue(std::min(first.x(), first.y()));
    m_spacing->setValue(std::max(second.left() - first.right(), second.top() - first.bottom()) - 1);
}

void FramesPanel::refresh() {
    const ProjectSprite* sprite = document().currentSprite();
    const QList<Frame> frames = sprite != nullptr ? sprite->frames : QList<Frame>();
    setEnabled(sprite != nullptr);
    m_count->setText(filled(Text::tr("Frames: %1"), frames.size()));
    if (std::exchange(m_listed, frames) != frames) {
        QStringList labels;
        for (qsizetype i = 0; i < frames.size(); ++i)
            labels << frameLabel(frames, i);
        // Row by row where it can be, so that the list keeps its place.
        if (labels.size() != m_labels->rowCount())
            m_labels->setStringList(labels);
        for (int i = 0; i < labels.size(); ++i)
            m_labels->setData(m_labels->index(i), labels[i]);
        if (sprite != nullptr)
            showGrid(*sprite);
    }

    const QList<int>& selected = document().selection().frames;
    QItemSelectionModel* selection = m_list->selectionModel();
    if (selection->selectedIndexes().size() == selected.size() &&
        std::ranges::all_of(selected, [&](int frame) { return selection->isRowSelected(frame); }))
        return;
    QItemSelection rows;
    for (const int frame : selected)
        rows.select(m_labels->index(frame), m_labels->index(frame));
    selection->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!selected.isEmpty())
        selection->setCurrentIndex(m_labels->index(selected.last()), QItemSelectionModel::NoUpdate);
}

} // namespace spritemask::ui
