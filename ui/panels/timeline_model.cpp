#include <ui/panels/timeline_model.h>

#include <ui/widgets/thumbnails.h>

#include <spritemask/base/text.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/frame_edits.h>

namespace spritemask::ui {

TimelineModel::TimelineModel(Document& document, QWidget* view)
    : QAbstractTableModel(view), m_document(document), m_view(view) {
    for (const auto signal : {&Document::built, &Document::selectionChanged})
        connect(&document, signal, this, [this] { m_thumbnails.clear(); });
}

void TimelineModel::refresh() {
    const ProjectSprite* current = m_document.currentSprite();
    const ProjectSprite sprite = current != nullptr ? *current : ProjectSprite();
    int columns = 0;
    for (const Animation& animation : sprite.animations)
        columns = std::max(columns, 1 + int(animation.steps.size()));
    const bool keepsShape = columns == m_columns && sprite.animations.size() == m_animations.size();
    if (!keepsShape)
        beginResetModel();
    m_animations = sprite.animations;
    m_frames = sprite.frames;
    m_columns = columns;
    if (!keepsShape)
        endResetModel();
}

bool TimelineModel::isStep(const QModelIndex& index) const {
    return index.column() > 0 && index.column() <= m_animations[index.row()].steps.size();
}

Qt::ItemFlags TimelineModel::flags(const QModelIndex& index) const {
    return index.column() == 0 || isStep(index)
               ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
               : Qt::NoItemFlags;
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const {
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
    if (index.column() == 0)
        return isText ? m_animations[index.row()].name : QVariant();
    if (!isStep(index))
        return {};
    const Animation& animation = m_animations[index.row()];
    const Step step = animation.steps[index.column() - 1];
    const int milliseconds = qRound(animation.millisecondsOf(step, m_frames));
    switch (role) {
    case Qt::DecorationRole: return thumbnail(step.frame, animation.isMirrored);
    case Qt::EditRole: return milliseconds;
    case Qt::DisplayRole: return step.milliseconds > 0 ? toText(milliseconds) + " ms" : QString();
    case Qt::AccessibleTextRole:
    case Qt::ToolTipRole:
        return filled(Text::tr("Frame %1, %2 ms. Double-click to set how long it shows."),
                      step.frame, milliseconds);
    default: return {};
    }
}

bool TimelineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value == data(index, role) || value.toString().trimmed().isEmpty())
        return false;
    const SpriteId id = m_document.selection().sprite;
    QStringList others;
    for (const Animation& animation : std::as_const(m_animations))
        others << animation.name;
    others.removeAt(index.row());
    m_document.edit(Text::tr("Change animation"), [&](Project& project) {
        if (index.column() == 0)
            renameAnimation(project, id, index.row(),
                            unusedName(value.toString().trimmed(), others));
        else
            project[id].animations[index.row()].steps[index.column() - 1].milliseconds =
                std::clamp(value.toInt(), 0, Animation::longestStep);
    });
    return true;
}

QPixmap TimelineModel::thumbnail(int frame, bool isMirrored) const {
    const FinishedSprite* sprite = m_document.sprites().finished(m_document.selection().sprite);
    QPixmap& pixmap = m_thumbnails[{frame, isMirrored}];
    if (!pixmap.isNull() || sprite == nullptr || frame >= sprite->frames.size())
        return pixmap;
    pixmap = thumbnailOf(sprite->frames[frame], sprite->cell, thumbnailSide,
                         m_view->devicePixelRatioF());
    if (isMirrored)
        pixmap = pixmap.transformed(QTransform::fromScale(-1, 1));
    return pixmap;
}

} // namespace spritemask::ui
