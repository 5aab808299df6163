#include <ui/panels/export_details.h>

#include <spritemask/base/text.h>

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
        const CutOut part =
            isOfScene(m_details.m_kind)
                ? CutOut::unkeyed(SourceImage::fromImage(
                      renderScene({document.project(), document.sprites()}, area, step)))
                : document.currentBuilt()->cutOut().sampled(area.translated(spritePart().topLeft()),
                                                            step);
        return formatOf(m_details.m_kind).preview(part, m_details.m_draft.settings);
    }

private:
    /// An animation is shown by its first frame.
    QRect spritePart() const {
        const Sprite* built = m_workspace.document.currentBuilt();
        if (built == nullptr)
            return {};
        const ProjectSprite& sprite = *m_workspace.document.currentSprite();
        return shownRect(sprite,
                         m_details.m_kind == OutputKind::Animation ? firstShown(sprite) : Shown(),
                         0) &
               built->cutOut().rect();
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
      m_invert(named(new QCheckBox(Text::tr("Swap black and white")), "invertMask", {})),
      m_newKey(new ColorButton("newKey", Text::tr("New transparent color"))),
      m_hotspotX(spinBox("hotspotX", Text::tr("Hotspot X"), 0, 255)),
      m_hotspotY(spinBox("hotspotY", Text::tr("Hotspot Y"), 0, 255)),
      m_padding(spinBox("padding", Text::tr("Padding"), 0, ExportSettings::largestPadding)) {
    m_file->setToolTip(Text::tr(
        "{name} stands for the sprite's name, {frame} for each frame and {animation} for each animation."));
    m_invert->setChecked(draft.settings.invertMask);
    m_newKey->setColor(draft.settings.newKey);
    m_hotspotX->setValue(draft.settings.hotspot.x());
    m_hotspotY->setValue(draft.settings.hotspot.y());
    m_padding->setValue(draft.settings.padding);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_title);
    column->addWidget(m_summary);
    QHBoxLayout* file = row({label(Text::tr("File")), m_file, m_extension});
    file->setStretch(2, 0);
    column->addLayout(file);
    column->addWidget(m_perFrame);
    const auto addSetting = [&](Setting setting, QHBoxLayout* controls) {
        controls->setContentsMargins({});
        controls->addStretch(3);
        (m_settingRows[setting] = new QWidget)->setLayout(controls);
        column->addWidget(m_settingRows[setting]);
    };
    addSetting(Setting::InvertMask, row({m_invert}));
    addSetting(Setting::NewKey, row({label(Text::tr("New transparent color")), m_newKey}));
    addSetting(Setting::Hotspot, row({label(Text::tr("Cursor hotspot")), m_hotspotX, m_hotspotY}));
    addSetting(Setting::Padding, row({label(Text::tr("Padding")), m_padding}));
    auto* camera = new Camera;
    m_preview = new Preview(workspace, *camera, *this);
    camera->setParent(m_preview);
    column->addWidget(m_preview, 1);
    connectControls();
}

void ExportDetails::connectControls() {
    const auto readSettings = [this] {
        m_draft.settings = {{},
                            m_invert->isChecked(),
                            m_newKey->color(),
                            {m_hotspotX->value(), m_hotspotY->value()},
                            m_padding->value()};
        m_preview->update();
        emit changed();
    };
    connect(m_invert, &QCheckBox::toggled, this, readSettings);
    connect(m_newKey, &ColorButton::chosen, this, readSettings);
    for (QSpinBox* box : {m_hotspotX, m_hotspotY, m_padding})
        connect(box, &QSpinBox::valueChanged, this, readSettings);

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
    m_extension->setVisible(!format.isPair && format.extensions.size() > 1);
    m_perFrame->setVisible(m_hasFrames && !format.isPair && !isOfScene(kind) &&
                           kind != OutputKind::Animation);
    for (const auto& [setting, controls] : m_settingRows)
        controls->setVisible(setting == format.setting);
    showFile();
    m_preview->fit();
    m_preview->contentChanged();
}

} // namespace spritemask::ui
