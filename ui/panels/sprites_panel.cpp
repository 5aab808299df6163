#include <ui/panels/sprites_panel.h>

#include <ui/widgets/controls.h>
#include <ui/widgets/icons.h>
#include <ui/widgets/thumbnails.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/project/edits.h>

#include <QPainter>

#include <ranges>

namespace spritemask::ui {
namespace {

void paintBadge(QPixmap& thumbnail) {
    const QRectF badge(thumbnail.deviceIndependentSize().width() - 17, 1, 16, 16);
    QPainter painter(&thumbnail);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(225, 110, 10));
    painter.drawEllipse(badge);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(badge.center() - QPointF(0, 4), badge.center() + QPointF(0, 0.5));
    painter.drawPoint(badge.center() + QPointF(0, 4));
}

} // namespace

SpritesPanel::SpritesPanel(Workspace& workspace, const Actions& actions, Form form)
    : Panel(workspace), m_form(form),
      m_list(named(new QListWidget, form == Form::List ? "sprites" : "contactSheet",
                   Text::tr("Sprites"))),
      m_title(label(Text::tr("Sprites"), LabelStyle::Heading)) {
    m_list->setIconSize({44, 44});
    if (form == Form::ContactSheet) {
        m_list->setViewMode(QListView::IconMode);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setMovement(QListView::Static);
        m_list->setIconSize({64, 64});
        m_list->setGridSize({86, 78 + fontMetrics().height()});
    } else {
        m_list->setUniformItemSizes(true);
        m_list->setDragDropMode(QAbstractItemView::DragOnly);
    }
    m_list->setMinimumSize(60, 36);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({actions[Act::Place], actions[Act::Relink], actions[Act::JoinSprites]});
    actions.limitTo(Act::RemoveSprite, {m_list});
    column()->setContentsMargins(8, 4, 6, 6);
    column()->addLayout(makeHeader(actions));
    column()->addWidget(m_list);

    connect(&document(), &Document::built, this, &SpritesPanel::requestRefresh);
    connect(&workspace.review, &Review::changed, this, &SpritesPanel::requestRefresh);
    connect(m_list, &QListWidget::itemChanged, this, &SpritesPanel::rename);
    on(m_list, &QListWidget::itemSelectionChanged, [this] { readSelection(); });
}

QLayout* SpritesPanel::makeHeader(const Actions& actions) {
    m_title->setMinimumWidth(1);
    if (m_form == Form::List)
        return row({m_title, nullptr, actionButton(actions[Act::Place]),
                    actionButton(actions[Act::RemoveSprite])});
    m_selectMarked =
        named(new QPushButton, "selectMarked", Text::tr("Select those that need a look"));
    m_selectMarked->setToolTip(m_selectMarked->accessibleName());
    on(m_selectMarked, &QPushButton::clicked, [this] {
        const QList<SpriteId> ids = needingALook();
        document().selectSprites(ids.value(0), ids);
    });
    return row({m_title, nullptr, m_selectMarked, actionButton(actions[Act::JoinSprites])});
}

QList<SpriteId> SpritesPanel::needingALook() const {
    QList<SpriteId> ids;
    for (const ProjectSprite& sprite : document().project().sprites)
        if (workspace().review.concernOf(sprite.id) != Concern::None)
            ids << sprite.id;
    return ids;
}

void SpritesPanel::readSelection() {
    const QList<ProjectSprite>& sprites = document().project().sprites;
    QList<SpriteId> ids;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        ids << sprites.value(index.row()).id;
    const SpriteId current = sprites.value(m_list->currentRow()).id;
    if (!ids.isEmpty())
        document().selectSprites(ids.contains(current) ? current : ids.first(), ids);
}

void SpritesPanel::showSelection() {
    const QList<ProjectSprite>& sprites = document().project().sprites;
    const Selection& selection = document().selection();
    QItemSelectionModel* model = m_list->selectionModel();
    QItemSelection wanted;
    bool differs = false;
    for (int i = 0; i < sprites.size(); ++i) {
        const QModelIndex index = m_list->model()->index(i, 0);
        const bool isWanted = std::ranges::binary_search(selection.sprites, sprites[i].id);
        differs |= isWanted != model->isSelected(index);
        if (isWanted && !wanted.isEmpty() && wanted.last().bottom() == i - 1)
            wanted.last() = {wanted.last().topLeft(), index};
        else if (isWanted)
            wanted.select(index, index);
        if (sprites[i].id == selection.sprite && m_list->currentRow() != i) {
            model->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
            m_list->scrollTo(index);
        }
    }
    if (differs)
        model->select(wanted, QItemSelectionModel::ClearAndSelect);
}

void SpritesPanel::rename(const QListWidgetItem* item) {
    if (isRefreshing())
        return;
    // Not the current row: that has moved on if the edit ended with an arrow key.
    const int row = m_list->row(item);
    const QString typed = item->text().trimmed();
    document().edit(Text::tr("Rename sprite"), [&](Project& project) {
        auto others = std::as_const(project.sprites) | std::views::transform(&ProjectSprite::name) |
                      std::ranges::to<QStringList>();
        others.removeAt(row);
        if (!typed.isEmpty())
            project.sprites[row].name = unusedName(typed, others);
    });
    requestRefresh();
}

QPixmap SpritesPanel::thumbnail(SpriteId id, const QRect& frame) const {
    const Sprite* built = document().sprites().find(id);
    const int side = m_list->iconSize().width();
    if (built == nullptr)
        return icon("link").pixmap(QSize(side, side), devicePixelRatioF());
    const CutOut& cutOut = built->cutOut();
    QPixmap pixmap = thumbnailOf(
        {cutOut}, m_form == Form::List && cutOut.rect().contains(frame) ? frame : cutOut.rect(),
        side, devicePixelRatioF());
    if (workspace().review.concernOf(id) != Concern::None)
        paintBadge(pixmap);
    return pixmap;
}

void SpritesPanel::refreshItem(int row) {
    const ProjectSprite& sprite = document().project().sprites[row];
    auto* item = row < m_list->count() ? static_cast<ThumbnailItem*>(m_list->item(row))
                                       : new ThumbnailItem(m_list);
    const Concern concern = workspace().review.concernOf(sprite.id);
    const QString path = sprite.source.files.isStored() ? Text::tr("Stored in the project")
                                                        : displayPath(sprite.source.files.path());
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setText(sprite.name);
    item->setToolTip("<p style='white-space:pre'>" +
                     (path + '\n' + Review::describe(concern)).trimmed().toHtmlEscaped() + "</p>");
    if (m_form == Form::ContactSheet)
        item->setSizeHint(m_list->gridSize() - QSize(4, 4));

    const Sprite* built = document().sprites().find(sprite.id);
    const QRect frame = sprite.frames.value(0).rect;
    const Look look = built != nullptr
                          ? Look{built->source().pixels.cacheKey(), built->recipe(), frame, concern}
                          : Look();
    if (std::exchange(m_drawnFrom[row], look) != look)
        item->setThumbnail([this, frame, id = sprite.id] { return thumbnail(id, frame); });
}

void SpritesPanel::refresh() {
    const qsizetype count = document().project().sprites.size();
    while (m_list->count() > count)
        delete m_list->item(m_list->count() - 1);
    m_drawnFrom.resize(count, {-1, {}, {}, {}});
    for (int row = 0; row < count; ++row)
        refreshItem(row);
    showSelection();
    if (m_selectMarked == nullptr)
        return;
    const qsizetype marked = needingALook().size();
    m_title->setText(
        filled(Text::tr("Selected: %1 of %2"), document().selection().sprites.size(), count));
    m_selectMarked->setText(filled(Text::tr("Need a look: %1"), marked));
    m_selectMarked->setEnabled(marked > 0);
}

} // namespace spritemask::ui
