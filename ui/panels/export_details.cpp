#include <ui/panels/export_details.h>

#include <spritemask/base/text.h>
#include <spritemask/project/options.h>

#include <QFileInfo>

namespace spritemask::ui {

/// The sprite or the scene as the destination will show it.
class ExportDetails::Preview : public Canvas {
public:
    Preview(Workspace& workspace, Camera& camera, const ExportDetails& details)
        : Canvas(workspace.options, camera), m_workspace(workspace), m_details(details) {
        named(this, "exportPreview", Text::tr("Preview"));
        connect(&workspace.document, &Document::built, this, [this] { contentChanged(); });
    }

    using Canvas::contentChanged;

    QSize contentSize() const override {
        return isOfScene(m_details.m_kind) ? m_workspace.document.project().scene.size
                                           : spritePart().size();
    }

    QImage render(const QRect& area, int step) const override {
        const Document& document = m_workspace.document;
        const CutOut part = isOfScene(m_details.m_kind)
                                ? CutOut::unkeyed(SourceImage::fromImage(renderScene(
                                      {document.project(), document.sprites()}, area, step)))
                                : spritePart().sampled(area, step);
        return formatOf(m_details.m_kind).preview(part, m_details.m_draft.options);
    }

private:
    /// An animation is shown by its first frame.
    CutOut spritePart() const {
        const Document& document = m_workspace.document;
        const FinishedSprite* sprite = document.sprites().finished(document.selection().sprite);
        if (sprite == nullptr)
            return {};
        return m_details.m_kind == OutputKind::Animation && !sprite->frames.isEmpty()
                   ? inCell(sprite->frames.first(), sprite->cell)
                   : sprite->whole;
    }

    Workspace& m_workspace;
    const ExportDetails& m_details;
};

ExportDetails::ExportDetails(Workspace& workspace, ExportDraft& draft)
    : m_draft(draft), m_title(label({}, LabelStyle::Heading)),
      m_summary(label({}, LabelStyle::Hint)),
      m_file(named(new QLineEdit, "file", Text::tr("File"))),
      m_extension(comboBox("extension", Text::tr("File type"))),
      m_perFrame(named(new QCheckBox(Text::tr("One file for each frame")), "perFrame", {})),
      m_hasFrames(workspace.document.currentSprite() != nullptr &&
                  !workspace.document.currentSprite()->frames.isEmpty()),
      m_options(new OptionForm<TargetOptions>(targetOptions())) {
    m_file->setToolTip(Text::tr(
        "{name} stands for the sprite's name, {frame} for each frame and {animation} for each animation."));
    m_options->setValues(draft.options);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_title);
    column->addWidget(m_summary);
    QHBoxLayout* file = row({label(Text::tr("File")), m_file, m_extension});
    file->setStretch(2, 0);
    column->addLayout(file);
    column->addWidget(m_perFrame);
    column->addWidget(m_options);
    auto* camera = new Camera;
    m_preview = new Preview(workspace, *camera, *this);
    camera->setParent(m_preview);
    column->addWidget(m_preview, 1);
    connectControls();
}

void ExportDetails::connectControls() {
    m_options->onChange = [this](const QString&, const auto& change) {
        change(m_draft.options);
        m_preview->update();
        emit changed();
    };

    const auto stem = [this] {
        return m_file->text().chopped(
            std::min(m_file->text().size(), QFileInfo(m_file->text()).suffix().size() + 1));
    };
    connect(m_file, &QLineEdit::textEdited, this, &ExportDetails::setFile);
    connect(m_extension, &QComboBox::textActivated, this,
            [=, this](const QString& extension) { setFile(stem() + extension); });
    connect(m_perFrame, &QCheckBox::clicked, this, [=, this](bool isPerFrame) {
        setFile(stem().remove("_{frame}").remove("{frame}") + (isPerFrame ? "_{frame}." : ".") +
                QFileInfo(m_file->text()).suffix());
    });
}

void ExportDetails::setFile(const QString& file) {
    m_draft.choices[m_kind] = {true, file};
    showFile();
    emit changed();
}

void ExportDetails::showFile() {
    const QString& file = m_draft.choices[m_kind].file;
    if (m_file->text() != file)
        m_file->setText(file);
    m_extension->setCurrentText('.' + QFileInfo(file).suffix().toLower());
    m_perFrame->setChecked(file.contains("{frame}"));
}

void ExportDetails::setFormat(OutputKind kind) {
    m_kind = kind;
    const Format& format = formatOf(kind);
    m_title->setText(Text::tr(format.title));
    m_summary->setText(Text::tr(format.summary));
    m_extension->clear();
    for (const QString& extension : format.extensions)
        m_extension->addItem('.' + extension);
    m_extension->setVisible(format.pair == nullptr && format.extensions.size() > 1);
    m_perFrame->setVisible(m_hasFrames && format.pair == nullptr && !isOfScene(kind) &&
                           kind != OutputKind::Animation);
    m_options->showOnly(targetOptions(kind));
    showFile();
    m_preview->fit();
    m_preview->contentChanged();
}

} // namespace spritemask::ui
