#include <ui/panels/timeline_table.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/project/frame_edits.h>

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace spritemask::ui {
namespace {

constexpr int cellSide = TimelineModel::thumbnailSide + 8;
constexpr int nameWidth = 116;

/// A step is its thumbnail, with its own duration over the bottom of that if it has one.
class StepDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.palette.highlight());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected)
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
        const QString text = index.data().toString();
        if (index.column() == 0) {
            const QRect room = option.rect.adjusted(10, 0, -4, 0);
            painter->setPen(isSelected ? Qt::white : option.palette.text().color());
            painter->drawText(room, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
        } else {
            paintStep(*painter, option.rect, index.data(Qt::DecorationRole).value<QPixmap>(), text);
        }
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
        if (auto* duration = qobject_cast<QSpinBox*>(editor)) {
            duration->setRange(0, Animation::longestStep);
            duration->setSuffix(" ms");
        }
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        QRect area(0, 0, nameWidth - 8, editor->sizeHint().height());
        area.moveCenter(option.rect.center());
        editor->setGeometry(area);
    }

private:
    static void paintStep(QPainter& painter, const QRect& cell, const QPixmap& picture,
                          const QString& duration) {
        QRect area({}, picture.deviceIndependentSize().toSize());
        area.moveCenter(cell.center());
        painter.drawPixmap(area.topLeft(), picture);
        if (duration.isEmpty())
            return;
        QFont font = painter.font();
        font.setPixelSize(10);
        painter.setFont(font);
        const QRect tag(cell.left() + 4, cell.bottom() - 15, cell.width() - 8, 12);
        painter.fillRect(tag, QColor(24, 26, 44, 210));
        painter.setPen(Qt::white);
        painter.drawText(tag, Qt::AlignCenter, duration);
    }
};

QList<Step> takeSteps(QList<Step>& steps, const QList<int>& sorted) {
    QList<Step> taken;
    for (const int step : sorted)
        taken << steps.takeAt(step - taken.size());
    return taken;
}

} // namespace

TimelineTable::TimelineTable(Workspace& workspace)
    : m_workspace(workspace), m_document(workspace.document),
      m_model(new TimelineModel(workspace.document, this)) {
    named(this, "timeline", Text::tr("Timeline"));
    setModel(m_model);
    setItemDelegate(new StepDelegate(this));
    setShowGrid(false);
    setFrameShape(QFrame::NoFrame);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(cellSide / 2);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setDefaultSectionSize(cellSide);
    }
    connect(&m_document, &Document::built, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.playback, &Playback::ticked, this, [this] {
        if (const int step = m_workspace.playback.currentStep();
            std::exchange(m_playingStep, step) != step)
            viewport()->update();
    });
}

void TimelineTable::refresh() {
    const QScopedValueRollback guard(m_isFollowing, true);
    m_model->refresh();
    setColumnWidth(0, nameWidth);
    if (const int row = m_document.selection().animation; currentIndex().row() != row)
        setCurrentIndex(m_model->index(row, 0));
    viewport()->update();
}

void TimelineTable::startRenaming() {
    setFocus();
    setCurrentIndex(m_model->index(m_document.selection().animation, 0));
    edit(currentIndex());
}

void TimelineTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    static const QRegularExpression unnamed("^row[0-9]+$");
    QTableView::closeEditor(editor, hint);
    // Enter goes on to the next row that still needs a name.
    const QModelIndex next = currentIndex().siblingAtRow(currentIndex().row() + 1);
    if (hint == QAbstractItemDelegate::SubmitModelCache && next.column() == 0 &&
        next.data().toString().contains(unnamed)) {
        setCurrentIndex(next);
        edit(next);
    }
}

void TimelineTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (m_isFollowing || !current.isValid())
        return;
    m_document.selectAnimation(current.row());
    if (m_model->isStep(current)) {
        m_document.selectFrames({m_document.currentAnimation()->steps[current.column() - 1].frame});
        m_workspace.playback.pauseAt(current.column() - 1);
    } else {
        m_workspace.playback.rewind();
        m_workspace.playback.setPlaying(true);
    }
}

QList<int> TimelineTable::selectedSteps() const {
    QList<int> steps;
    for (const QModelIndex& index : selectedIndexes())
        if (index.row() == m_document.selection().animation && m_model->isStep(index))
            steps << index.column() - 1;
    std::ranges::sort(steps);
    return steps;
}

void TimelineTable::changeSteps(const QString& label,
                                const std::function<void(QList<Step>&)>& change) {
    m_document.editCurrentSprite(label, [&](ProjectSprite& sprite) {
        change(sprite.animations[m_document.selection().animation].steps);
    });
}

void TimelineTable::selectSteps(int first, int count) {
    const int row = m_document.selection().animation;
    setCurrentIndex(m_model->index(row, first + 1));
    selectionModel()->select({m_model->index(row, first + 1), m_model->index(row, first + count)},
                             QItemSelectionModel::ClearAndSelect);
}

void TimelineTable::duplicateSelected() {
    const QList<int> selected = selectedSteps();
    if (selected.isEmpty())
        return;
    changeSteps(Text::tr("Duplicate"), [&](QList<Step>& steps) {
        QList<Step> rest = steps;
        steps = steps.first(selected.last() + 1) + takeSteps(rest, selected) +
                steps.sliced(selected.last() + 1);
    });
    selectSteps(selected.last() + 1, int(selected.size()));
}

void TimelineTable::removeSelected() {
    const Animation* animation = m_document.currentAnimation();
    const QList<int> selected = selectedSteps();
    if (animation == nullptr)
        return;
    if (selected.isEmpty() || selected.size() == animation->steps.size())
        return m_document.edit(Text::tr("Remove animation"), [this](Project& project) {
            removeAnimation(project, m_document.selection().sprite,
                            m_document.selection().animation);
        });
    const int left = int(animation->steps.size() - selected.size());
    changeSteps(Text::tr("Change animation"),
                [&](QList<Step>& steps) { takeSteps(steps, selected); });
    selectSteps(std::min(selected.first(), left - 1), 1);
}

void TimelineTable::moveSelected(int gap) {
    const QList<int> selected = selectedSteps();
    if (selected.isEmpty())
        return;
    const int place = gap - int(std::ranges::lower_bound(selected, gap) - selected.begin());
    changeSteps(Text::tr("Reorder"), [&](QList<Step>& steps) {
        const QList<Step> taken = takeSteps(steps, selected);
        steps = steps.first(place) + taken + steps.sliced(place);
    });
    selectSteps(place, int(selected.size()));
}

void TimelineTable::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    const bool mayDrag = m_model->isStep(index) && event->button() == Qt::LeftButton &&
                         event->modifiers() == Qt::NoModifier;
    m_pressedAt = mayDrag ? std::optional(event->pos()) : std::nullopt;
    // Several selected steps are dragged together.
    if (!mayDrag || !selectionModel()->isSelected(index) || selectedSteps().size() < 2)
        QTableView::mousePressEvent(event);
}

void TimelineTable::mouseMoveEvent(QMouseEvent* event) {
    const Animation* animation = m_document.currentAnimation();
    if (!m_pressedAt || animation == nullptr)
        return QTableView::mouseMoveEvent(event);
    if (!m_dropGap &&
        (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    const int fromFirst = event->pos().x() - columnViewportPosition(1);
    m_dropGap = std::clamp((fromFirst + cellSide / 2) / cellSide, 0, int(animation->steps.size()));
    scrollTo(m_model->index(currentIndex().row(), std::max(1, *m_dropGap)));
    viewport()->update();
}

void TimelineTable::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QPoint> pressedAt = std::exchange(m_pressedAt, {});
    if (const auto gap = std::exchange(m_dropGap, {}))
        moveSelected(*gap);
    else if (pressedAt)
        selectSteps(indexAt(*pressedAt).column() - 1, 1);
    QTableView::mouseReleaseEvent(event);
    viewport()->update();
}

void TimelineTable::keyPressEvent(QKeyEvent* event) {
    const QList<int> selected = selectedSteps();
    const bool moves = event->modifiers().testFlag(Qt::AltModifier) && !selected.isEmpty();
    if (event->key() == Qt::Key_Escape) {
        m_pressedAt.reset();
        m_dropGap.reset();
        viewport()->update();
    } else if (moves && event->key() == Qt::Key_Left) {
        moveSelected(std::max(0, selected.first() - 1));
    } else if (moves && event->key() == Qt::Key_Right) {
        moveSelected(
            std::min(int(m_document.currentAnimation()->steps.size()), selected.last() + 2));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TimelineTable::paintEvent(QPaintEvent* event) {
    const bool isEmpty = m_model->rowCount() == 0;
    const int top = isEmpty ? 0 : rowViewportPosition(m_document.selection().animation);
    if (!isEmpty)
        QPainter(viewport())
            .fillRect(0, top, viewport()->width(), cellSide, palette().alternateBase());
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (isEmpty) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(
            viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
            Text::tr(
                "Choose Animate Rows, or drag a box around some frames and choose New Animation."));
        return;
    }
    const int first = columnViewportPosition(1);
    if (m_dropGap)
        painter.fillRect(first + *m_dropGap * cellSide - 1, top, 3, cellSide, palette().text());
    else
        painter.fillRect(first + m_workspace.playback.currentStep() * cellSide + 4,
                         top + cellSide - 3, cellSide - 8, 3, palette().link());
}

} // namespace spritemask::ui
