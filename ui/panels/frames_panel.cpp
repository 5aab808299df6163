#include <ui/panels/frames_panel.h>

#include <ui/document/frame_work.h>

#include <spritemask/codec/limits.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/options.h>

#include <QPushButton>

namespace spritemask::ui {

FramesPanel::FramesPanel(Workspace& workspace, const Actions& actions)
    : Panel(workspace),
      m_layout(new OptionForm(only(slicingOptions(), {"columns", "rows", "align"}))),
      m_notes(named(label({}, LabelStyle::Hint), "frameNotes", {})),
      m_count(label({}, LabelStyle::Heading)),
      m_name(named(new QLineEdit, "frameName", Text::tr("Name of the selected frame"))),
      m_width(spinBox("cellWidth", Text::tr("Frame width"), 1, maxSide)),
      m_height(spinBox("cellHeight", Text::tr("Frame height"), 1, maxSide)),
      m_gaps(new OptionForm(only(slicingOptions(), {"margin", "spacing", "skip-empty-cells"}))) {
    column()->addLayout(
        row({wideButton(actions[Act::FindFrames]), actionButton(actions[Act::FindIslands])}));
    column()->addWidget(m_layout);
    column()->addWidget(m_notes);
    column()->addLayout(
        row({m_count, nullptr, actionButton(actions[Act::MergeFrames]),
             actionButton(actions[Act::SplitFrames]), actionButton(actions[Act::RemoveFrames])}));
    column()->addWidget(m_name);
    addGridControls();
    column()->addStretch();

    m_name->setPlaceholderText(m_name->accessibleName());
    m_notes->hide();
    m_layout->onChange = [this](const QString&, const auto& change) { sliceAgain(change); };
    on(m_name, &QLineEdit::editingFinished, [this] { renameFrame(); });
}

void FramesPanel::addGridControls() {
    auto* apply = named(new QPushButton(Text::tr("Slice by This Grid")), "sliceByGrid", {});
    column()->addSpacing(6);
    column()->addWidget(label(Text::tr("Grid"), LabelStyle::Heading));
    column()->addLayout(row({label(Text::tr("Size")), m_width, label("×"), m_height}));
    column()->addWidget(m_gaps);
    column()->addWidget(apply);
    showGrid(m_grid);

    // The counts that were found belong to the cells that were found.
    const auto change = [this](const std::function<void(Slicing&)>& set) {
        set(m_grid);
        m_grid.columns = m_grid.rows = 0;
        m_gaps->setValues(m_grid);
    };
    m_gaps->onChange = [change](const QString&, const auto& set) { change(set); };
    for (QSpinBox* side : {m_width, m_height})
        on(side, &QSpinBox::valueChanged, [this, change] {
            change([this](Slicing& grid) { grid.cell = {m_width->value(), m_height->value()}; });
        });
    on(apply, &QPushButton::clicked, [this] { sliceSelected(document(), m_grid); });
}

void FramesPanel::sliceAgain(const std::function<void(Slicing&)>& change) {
    const ProjectSprite& sprite = *document().currentSprite();
    const Slicing before = sprite.slicing.value_or(Slicing());
    Slicing after = before;
    change(after);
    if (after.columns == before.columns && after.rows == before.rows && !sprite.frames.isEmpty())
        return alignSelected(document(), after.align);
    if (after.method != Slicing::Method::Grid)
        after.method = Slicing::Method::Auto;
    sliceSelected(document(), after);
}

void FramesPanel::renameFrame() {
    const QList<int> selected = document().selection().frames;
    if (selected.size() != 1)
        return;
    document().editCurrentSprite(Text::tr("Rename frame"), [&](ProjectSprite& sprite) {
        QStringList others;
        for (qsizetype i = 0; i < sprite.frames.size(); ++i)
            if (i != selected.first())
                others << frameLabel(sprite.frames, i);
        const QString typed = m_name->text().trimmed();
        sprite.frames[selected.first()].name = typed.isEmpty() ? typed : unusedName(typed, others);
    });
}

void FramesPanel::showGrid(const Slicing& grid) {
    const QSignalBlocker widthBlocker(m_width);
    const QSignalBlocker heightBlocker(m_height);
    m_grid = grid;
    m_width->setValue(grid.cell.width());
    m_height->setValue(grid.cell.height());
    m_gaps->setValues(grid);
}

void FramesPanel::lookAtLayout() {
    const ProjectSprite& sprite = *document().currentSprite();
    m_finding.cancel();
    m_notes->hide();
    if (!sprite.slicing || sprite.hasFramesOfItsFile() || sprite.source.image.isNull())
        return;
    const auto find = [sprite, slicing = *sprite.slicing,
                       built = document().sprites().only(sprite.id)](const Progress& progress) {
        SpriteCache sprites = built;
        sprites.update({{sprite}, {}}, progress);
        return *findLayout(sprites.find(sprite.id)->cutOut(), slicing,
                           keyColors(sprite.recipe, sprite.source.image), progress);
    };
    m_finding = document().jobs().start({}, find, [this](const Result<Layout>& layout) {
        // The panel may be gone, but then it has canceled.
        if (!layout)
            return;
        if (const std::optional<Slicing>& grid = layout->grid)
            showGrid(*grid);
        m_notes->setText(sentencesOf(layout->notes));
        m_notes->setVisible(!layout->notes.isEmpty());
    });
}

void FramesPanel::refresh() {
    const ProjectSprite* current = document().currentSprite();
    const ProjectSprite sprite = current != nullptr ? *current : ProjectSprite();
    const QList<int>& selected = document().selection().frames;
    setEnabled(current != nullptr);
    m_layout->setValues(sprite.slicing.value_or(Slicing()));
    m_count->setText(selected.isEmpty() ? filled(Text::tr("Frames: %1"), sprite.frames.size())
                                        : filled(Text::tr("Selected: %1 of %2"), selected.size(),
                                                 sprite.frames.size()));
    m_name->setEnabled(selected.size() == 1);
    m_name->setText(selected.size() == 1 ? sprite.frames[selected.first()].name : QString());
    const std::tuple subject(sprite.id, sprite.source.image.pixels.cacheKey(), sprite.slicing);
    if (std::exchange(m_lookedAt, subject) != subject && current != nullptr)
        lookAtLayout();
}

} // namespace spritemask::ui
