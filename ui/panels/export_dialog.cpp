#include <ui/panels/export_dialog.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>
#include <spritemask/export/command_line.h>
#include <spritemask/export/formats.h>
#include <spritemask/export/run.h>
#include <ui/widgets/typing.h>

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScreen>

namespace spritemask::ui {

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_document(workspace.document),
      m_draft(m_document.project(), m_document.path(), m_document.selection().sprites,
              workspace.options->result == ResultKind::CutOut),
      m_tree(named(new QTreeWidget, "formats", Text::tr("Formats"))),
      m_details(new ExportDetails(workspace, m_draft)), m_count(label({}, LabelStyle::Heading)),
      m_files(named(new QListWidget, "files", Text::tr("Files to write"))),
      m_problem(named(label({}, LabelStyle::Warning), "problem", {})),
      m_export(named(new QPushButton(Text::tr("Export")), "export", {})),
      m_copy(named(new QPushButton(Text::tr("Copy Command Line")), "copyCommand", {})) {
    setWindowTitle(Text::tr("Export"));
    m_files->setUniformItemSizes(true);
    m_files->setSelectionMode(QAbstractItemView::NoSelection);
    m_files->setMinimumHeight(fontMetrics().height() + 8);
    m_files->setMaximumHeight(4 * fontMetrics().height() + 12);

    auto* right = new QVBoxLayout;
    right->addWidget(scrolling(m_details), 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_count, m_files, m_problem})
        right->addWidget(widget);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(14);
    middle->addWidget(m_tree, 3);
    middle->addLayout(right, 8);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(makeTargetRow());
    column->addLayout(middle, 1);
    column->addLayout(makeButtonRow());

    fillTree();
    connect(m_details, &ExportDetails::changed, this, &ExportDialog::listFiles);
    m_problem->hide();
    listFiles();
    m_tree->setFocus();
    resize(QSize(1000, 640).boundedTo(screen()->availableSize() - QSize(0, 30)));
}

void ExportDialog::fillTree() {
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(10);
    QFont bold = font();
    bold.setBold(true);
    const QSize rowSize(0, fontMetrics().height() + 6);
    std::map<QString, QTreeWidgetItem*> groups;
    for (int i = 0; i < m_draft.rows.size(); ++i) {
        const ExportDraft::Row& choice = m_draft.rows.at(i);
        const Format& format = formatOf(choice.target.kind);
        const QString heading =
            choice.isOfProject ? Text::tr("In this project") : titleOf(format.destination);
        QTreeWidgetItem*& group = groups[heading];
        if (group == nullptr) {
            group = new QTreeWidgetItem(m_tree, {heading});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFont(0, bold);
            group->setSizeHint(0, rowSize + QSize(0, 4));
        }
        auto* item = new QTreeWidgetItem(group, {Text::tr(format.title)});
        item->setSizeHint(0, rowSize);
        item->setCheckState(0, choice.isChosen ? Qt::Checked : Qt::Unchecked);
        m_rows[item] = i;
    }
    m_tree->expandAll();

    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (m_rows.contains(item))
            m_details->setRow(m_rows[item]);
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        m_draft.rows[m_rows.at(item)].isChosen = item->checkState(0) == Qt::Checked;
        m_tree->setCurrentItem(item);
        listFiles();
    });
    const QList<QTreeWidgetItem*> items =
        m_tree->findItems({}, Qt::MatchContains | Qt::MatchRecursive);
    const auto chosen = std::ranges::find(
        items, Qt::Checked, [](const QTreeWidgetItem* item) { return item->checkState(0); });
    m_tree->setCurrentItem(chosen != items.end() ? *chosen : items.at(1));
}

QLayout* ExportDialog::makeTargetRow() {
    auto* folder = named(new QLineEdit(displayPath(m_draft.folder)), "folder", Text::tr("Folder"));
    auto* browse = named(new QPushButton(Text::tr("Browse…")), "browse", {});
    browse->setAutoDefault(false);

    connect(folder, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_draft.folder = withHomeExpanded(QDir::fromNativeSeparators(text.trimmed()));
        listFiles();
    });
    connect(browse, &QPushButton::clicked, this, [this, folder] {
        if (const QString chosen =
                QFileDialog::getExistingDirectory(this, Text::tr("Folder"), m_draft.folder);
            !chosen.isEmpty())
            folder->setText(displayPath(chosen));
    });
    QHBoxLayout* layout = row({label(Text::tr("Folder")), folder, browse});
    layout->setSpacing(8);
    return layout;
}

QLayout* ExportDialog::makeButtonRow() {
    auto* buttons = new QDialogButtonBox;
    m_export->setProperty("primary", true);
    m_copy->setAutoDefault(false);
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);
    buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    m_export->setDefault(true);
    // Files may have appeared since they were listed.
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        finishTyping(this);
        plan([this] { accept(); });
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copyCommandLine);
    return row({m_copy, buttons});
}

void ExportDialog::listFiles() {
    {
        const QSignalBlocker blocker(m_tree);
        for (const auto& [item, index] : m_rows) {
            const ExportDraft::Row& choice = m_draft.rows.at(index);
            item->setCheckState(0, choice.isChosen ? Qt::Checked : Qt::Unchecked);
            if (choice.isOfProject)
                item->setText(0, displayPath(choice.target.path));
        }
    }
    plan([] {});
}

Project ExportDialog::drafted() const {
    Project project = m_document.project();
    project.targets = m_draft.targets();
    return project;
}

void ExportDialog::plan(const std::function<void()>& then) {
    const auto work = [project = drafted(), path = m_document.path(),
                       built = m_document.sprites()](const Progress& progress) {
        return ExportListing::of(project, path, built, progress);
    };
    // Enter right after a correction must not be lost.
    m_export->setEnabled(true);
    m_planning.cancel();
    m_planning = m_document.jobs().start(
        Text::tr("Listing the files…"), work, [this, then](const Result<ExportListing>& listing) {
            // The dialog may be gone, but then it has canceled.
            if (!listing && listing.error().kind == Error::Kind::Canceled)
                return;
            showListing(listing);
            if (!m_listing.paths.isEmpty())
                then();
        });
}

void ExportDialog::showListing(const Result<ExportListing>& listing) {
    m_listing = listing ? *listing : ExportListing();
    const QStringList& paths = m_listing.paths;
    constexpr int listedFiles = 1000;
    m_files->clear();
    for (const QString& path : paths.mid(0, listedFiles)) {
        const QString shown = displayPath(QDir(m_draft.folder).relativeFilePath(path));
        m_files->addItem(m_listing.existing.contains(path)
                             ? filled(Text::tr("%1  (replaces a file)"), shown)
                             : shown);
    }
    m_count->setText(filled(Text::tr("Files to write: %1"), paths.size()));
    m_problem->setText(listing ? Text::tr("Tick at least one format.") : listing.error().message);
    m_problem->setVisible(paths.isEmpty());
    m_export->setEnabled(!paths.isEmpty());
    m_copy->setEnabled(!paths.isEmpty());
}

void ExportDialog::copyCommandLine() {
    const QString project = m_document.path().isEmpty() ? "project.spritemask" : m_document.path();
    const QString lines = commandLinesFor(drafted(), project);
    QGuiApplication::clipboard()->setText(lines);
    m_problem->setText(
        lines.startsWith("spritemask-cli build")
            ? Text::tr("Copied. This work needs the project file: export, then save the project.")
            : Text::tr("Copied."));
    m_problem->show();
}

} // namespace spritemask::ui
