#include <ui/panels/sprites_panel.h>

#include <ui/widgets/icons.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/image/pixels.h>

namespace spritemask::ui {
namespace {

constexpr int thumbnailSide = 44;

QIcon thumbnailOf(const CutOut& cutOut, const QRect& frame, double deviceRatio) {
    const QRect part = cutOut.rect().contains(frame) ? frame : cutOut.rect();
    const int side = int(thumbnailSide * deviceRatio);
    const int step = divideUp(std::max(part.width(), part.height()), side);
    const QImage small = renderResult(cutOut, ResultKind::CutOut, part, step);
    const int scale = std::max(1, side / std::max(small.width(), small.height()));
    const int room = side / scale;
    const QImage centered =
        small.copy((small.width() - room) / 2, (small.height() - room) / 2, room, room);
    QPixmap pixmap =
        QPixmap::fromImage(enlarge(centered, {.scale = scale, .checkerSize = side / 8}));
    pixmap.setDevicePixelRatio(deviceRatio);
    QIcon thumbnail(pixmap);
    thumbnail.addPixmap(pixmap, QIcon::Selected);
    return thumbnail;
}

/// Draws its thumbnail when that is first looked at, as there may be thousands of rows.
class SpriteItem : public QListWidgetItem {
public:
    using QListWidgetItem::QListWidgetItem;

    void setThumbnail(const std::function<QIcon()>& draw) {
        m_draw = draw;
        listWidget()->viewport()->update();
    }

    QVariant data(int role) const override {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (m_draw)
            m_thumbnail = std::exchange(m_draw, {})();
        return m_thumbnail;
    }

private:
    mutable std::function<QIcon()> m_draw;
    mutable QIcon m_thumbnail;
};

} // namespace

SpritesPanel::SpritesPanel(Workspace& workspace, const Actions& actions)
    : Panel(workspace), m_list(named(new QListWidget, "sprites", Text::tr("Sprites"))) {
    m_list->setIconSize({thumbnailSide, thumbnailSide});
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({actions[Act::Place], actions[Act::Relink]});
    actions.limitTo(Act::RemoveSprite, {m_list});
    column()->setContentsMargins(8, 4, 6, 6);
    column()->addLayout(
        row({label(Text::tr("Sprites"), LabelStyle::Heading), nullptr,
             actionButton(actions[Act::Place]), actionButton(actions[Act::RemoveSprite])}));
    column()->addWidget(m_list);

    connect(&document(), &Document::built, this, &SpritesPanel::requestRefresh);
    connect(m_list, &QListWidget::itemChanged, this, &SpritesPanel::rename);
    on(m_list, &QListWidget::currentRowChanged, [this] {
        document().selectSprite(document().project().sprites.value(m_list->currentRow()).id);
    });
}

void SpritesPanel::rename(const QListWidgetItem* item) {
    if (isRefreshing())
        return;
    // Not the current row: that has moved on if the edit ended with an arrow key.
    const int row = m_list->row(item);
    const QString typed = item->text().trimmed();
    document().edit(Text::tr("Rename sprite"), [&](Project& project) {
        QStringList others;
        std::ranges::transform(std::as_const(project.sprites), std::back_inserter(others),
                               &ProjectSprite::name);
        others.removeAt(row);
        if (!typed.isEmpty())
            project.sprites[row].name = unusedName(typed, others);
    });
    requestRefresh();
}

void SpritesPanel::refresh() {
    const QList<ProjectSprite>& sprites = document().project().sprites;
    while (m_list->count() > sprites.size())
        delete m_list->item(m_list->count() - 1);
    m_drawnFrom.resize(sprites.size(), {-1, {}, {}});
    for (int i = 0; i < sprites.size(); ++i) {
        const ProjectSprite& sprite = sprites[i];
        auto* item = i < m_list->count() ? static_cast<SpriteItem*>(m_list->item(i))
                                         : new SpriteItem(m_list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(sprite.name);
        if (sprite.id == document().selection().sprite)
            m_list->setCurrentRow(i);
        const QString path = sprite.source.files.isStored()
                                 ? Text::tr("Stored in the project")
                                 : displayPath(sprite.source.files.path());
        item->setToolTip("<p style='white-space:pre'>" + path.toHtmlEscaped() + "</p>");

        const Sprite* built = document().sprites().find(sprite.id);
        const QRect frame = sprite.frames.value(0).rect;
        const Look look = built != nullptr
                              ? Look{built->source().pixels.cacheKey(), built->recipe(), frame}
                              : Look();
        if (std::exchange(m_drawnFrom[i], look) != look)
            item->setThumbnail([this, frame, id = sprite.id] {
                const Sprite* now = document().sprites().find(id);
                return now != nullptr ? thumbnailOf(now->cutOut(), frame, devicePixelRatioF())
                                      : icon("link");
            });
    }
}

} // namespace spritemask::ui
