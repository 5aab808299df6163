#include <ui/panels/export_details.h>

#include <ui/panels/export_preview.h>

#include <spritemask/export/formats.h>
#include <spritemask/project/options.h>

#include <QFileInfo>

namespace spritemask::ui {
namespace {

/// Animations are ticked in a list.
QList<Option<TargetOptions>> typedOptions() {
    QList<Option<TargetOptions>> options = targetOptions();
    options.removeIf(choosesAnimations);
    return options;
}

QString titleOf(ExportDraft::Split split) {
    switch (split) {
    case ExportDraft::Split::Nothing: return Text::tr("One for all");
    case ExportDraft::Split::Sprites: return Text::tr("One for each sprite");
    case ExportDraft::Split::Animations: return Text::tr("One for each animation");
    case ExportDraft::Split::Frames: break;
    }
    return Text::tr("One for each frame");
}

} // namespace

ExportDetails::ExportDetails(Workspace& workspace, ExportDraft& draft)
    : m_project(workspace.document.project()), m_draft(draft),
      m_title(label({}, LabelStyle::Heading)), m_summary(label({}, LabelStyle::Hint)),
      m_form(form()), m_sprites(comboBox("targetSprites", Text::tr("Sprites"))),
      m_split(comboBox("split", Text::tr("Files"))),
      m_file(named(new QLineEdit, "file", Text::tr("Name"))),
      m_extension(comboBox("extension", Text::tr("File type"))),
      m_animations(named(new QListWidget, "targetAnimations", Text::tr("Animations"))),
      m_options(new OptionForm<TargetOptions>(typedOptions())) {
    m_file->setToolTip(Text::tr(
        "{name} stands for the sprite's name, {frame} for each frame and {animation} for each animation."));
    m_animations->setFlow(QListView::LeftToRight);
    m_animations->setWrapping(true);
    m_animations->setResizeMode(QListView::Adjust);
    m_animations->setSpacing(2);
    m_animations->setFixedHeight(2 * fontMetrics().height() + 16);
    QHBoxLayout* file = row({m_file, m_extension});
    file->setStretch(1, 0);
    m_form->addRow(Text::tr("Sprites"), m_sprites);
    m_form->addRow(Text::tr("Files"), m_split);
    m_form->addRow(Text::tr("Name"), file);
    m_form->addRow(Text::tr("Animations"), m_animations);

    auto* camera = new Camera;
    m_preview = new ExportPreview(workspace, *camera);
    camera->setParent(m_preview);
    QLabel* caption = named(label({}, LabelStyle::Hint), "previewCaption", {});
    caption->setAlignment(Qt::AlignHCenter);
    connect(m_preview, &ExportPreview::described, caption, &QLabel::setText);

    auto* settings = new QVBoxLayout;
    settings->addLayout(m_form);
    settings->addWidget(m_options);
    settings->addStretch();
    auto* result = new QVBoxLayout;
    result->addWidget(m_preview, 1);
    result->addWidget(caption);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(14);
    halves->addLayout(settings, 1);
    halves->addLayout(result, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_title);
    column->addWidget(m_summary);
    column->addLayout(halves, 1);
    connectControls();
}

void ExportDetails::connectControls() {
    m_options->onChange = [this](const QString&, const auto& set) {
        change([&](Target& target) { set(target.options); });
    };
    connect(m_file, &QLineEdit::textEdited, this,
            [this](const QString& text) { change([&](Target& target) { target.path = text; }); });
    connect(m_extension, &QComboBox::textActivated, this, [this](const QString& extension) {
        change([&](Target& target) { target.path = target.path.section('.', 0, -2) + extension; });
    });
    connect(m_split, &QComboBox::activated, this, [this](int index) {
        change(
            [&](Target& target) { target.path = m_draft.withSplit(target.path, m_splits[index]); });
    });
    connect(m_sprites, &QComboBox::activated, this, [this](int index) {
        change([&](Target& target) {
            target.sprites = m_spriteChoices[index];
            target.options.animations = {};
        });
        showAnimations();
    });
    connect(m_animations, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        QStringList ticked;
        for (int i = 0; i < m_animations->count(); ++i)
            if (m_animations->item(i)->checkState() == Qt::Checked)
                ticked << m_animations->item(i)->text();
        if (ticked.isEmpty())
            return item->setCheckState(Qt::Checked);
        change([&](Target& target) {
            target.options.animations =
                ticked.size() < m_animations->count() ? ticked : QStringList();
        });
    });
}

void ExportDetails::change(const std::function<void(Target&)>& apply) {
    apply(target());
    m_draft.rows[m_row].isChosen = true;
    showTarget();
    emit changed();
}

void ExportDetails::showSprites() {
    QList<SpriteId> all;
    for (const ProjectSprite& sprite : m_project.sprites)
        all << sprite.id;
    m_sprites->clear();
    m_spriteChoices.clear();
    for (const QList<SpriteId>& ids : {target().sprites, m_draft.selected, all}) {
        if (ids.isEmpty() || m_spriteChoices.contains(ids))
            continue;
        m_spriteChoices << ids;
        m_sprites->addItem(ids.size() == 1 ? m_project.find(ids.first())->name
                                           : filled(ids == all ? Text::tr("All %1")
                                                    : ids == m_draft.selected
                                                        ? Text::tr("The %1 selected")
                                                        : Text::tr("The %1 chosen before"),
                                                    ids.size()));
    }
    m_form->setRowVisible(m_sprites, !isOfScene(target().kind) && all.size() > 1);
}

void ExportDetails::showSplit() {
    const ExportDraft::Split split = ExportDraft::splitOf(target().path);
    m_splits = ExportDraft::splitsFor(target().kind);
    if (!m_splits.contains(split))
        m_splits << split;
    m_split->clear();
    for (const ExportDraft::Split each : std::as_const(m_splits))
        m_split->addItem(titleOf(each));
    m_split->setCurrentIndex(int(m_splits.indexOf(split)));
    m_form->setRowVisible(m_split, !isOfScene(target().kind));
}

void ExportDetails::showAnimations() {
    QStringList names;
    for (const SpriteId id : std::as_const(target().sprites))
        for (const Animation& animation : m_project.find(id)->animations)
            names << animation.name;
    const QStringList& chosen = target().options.animations;
    names << chosen;
    names.removeDuplicates();
    const QSignalBlocker blocker(m_animations);
    m_animations->clear();
    for (const QString& name : std::as_const(names))
        (new QListWidgetItem(name, m_animations))
            ->setCheckState(chosen.isEmpty() || chosen.contains(name) ? Qt::Checked
                                                                      : Qt::Unchecked);
    m_form->setRowVisible(m_animations,
                          (names.size() > 1 || !chosen.isEmpty()) &&
                              std::ranges::any_of(targetOptions(target().kind), choosesAnimations));
}

void ExportDetails::showTarget() {
    if (m_file->text() != target().path)
        m_file->setText(target().path);
    m_extension->setCurrentText('.' + QFileInfo(target().path).suffix().toLower());
    showSplit();
    m_options->setValues(target().options);
    m_preview->setTarget(m_draft.resolved(target()));
}

void ExportDetails::setRow(int row) {
    m_row = row;
    const Format& format = formatOf(target().kind);
    m_title->setText(Text::tr(format.title));
    m_summary->setText(Text::tr(format.summary));
    m_extension->clear();
    for (const QString& extension : format.extensions)
        m_extension->addItem('.' + extension);
    m_extension->setVisible(format.pair == nullptr && format.extensions.size() > 1);
    m_options->showOnly(targetOptions(format.kind));
    showSprites();
    showAnimations();
    showTarget();
}

} // namespace spritemask::ui
