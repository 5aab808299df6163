#include <ui/panels/scene_panel.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/limits.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/edits.h>
#include <spritemask/project/spellings.h>
#include <ui/widgets/thumbnails.h>

namespace spritemask::ui {

ScenePanel::ScenePanel(Workspace& workspace, const Actions& actions)
    : Panel(workspace), m_selected(label({}, LabelStyle::Hint)), m_placement(new QWidget),
      m_x(spinBox("x", "X", -farthestPosition, farthestPosition)),
      m_y(spinBox("y", "Y", -farthestPosition, farthestPosition)),
      m_shown(named(new QListWidget, "shown", Text::tr("Shows"))),
      m_mode(comboBox("mode", Text::tr("Draw mode"),
                      QStringList{Text::tr("Normal (AND, OR)"), Text::tr("Mask only (AND)")} +
                          drawModeNames.all().mid(2))),
      m_brush(new ColorButton("brush", Text::tr("Pattern color of the copy mode"))),
      m_width(spinBox("sceneWidth", Text::tr("Scene width"), 1, maxSide)),
      m_height(spinBox("sceneHeight", Text::tr("Scene height"), 1, maxSide)),
      m_color(new ColorButton("sceneColor", Text::tr("Scene color"))),
      m_transparent(named(new QCheckBox(Text::tr("Transparent")), "transparentScene", {})),
      m_tiled(named(new QCheckBox(Text::tr("Tiled")), "tiled", {})),
      m_gridStep(spinBox("gridStep", Text::tr("Grid step"), 1, maxSide)) {
    QFormLayout* placement = form();
    placement->setContentsMargins({});
    placement->addRow(Text::tr("Position"), row({m_x, m_y}));
    m_shown->setViewMode(QListView::IconMode);
    m_shown->setResizeMode(QListView::Adjust);
    m_shown->setMovement(QListView::Static);
    m_shown->setUniformItemSizes(true);
    m_shown->setIconSize({40, 40});
    m_shown->setGridSize({56, 48 + fontMetrics().height()});
    m_shown->setFixedHeight(2 * m_shown->gridSize().height() + 6);
    placement->addRow(m_shown);
    placement->addRow(Text::tr("Mode"), row({m_mode, m_brush}));
    placement->addRow(
        row({actionButton(actions[Act::FlipHorizontal]), actionButton(actions[Act::FlipVertical]),
             actionButton(actions[Act::Raise]), actionButton(actions[Act::Lower]),
             actionButton(actions[Act::Duplicate]), nullptr,
             actionButton(actions[Act::RemovePlacements])}));
    m_placement->setLayout(placement);

    QFormLayout* scene = form();
    scene->addRow(row(
        {wideButton(actions[Act::SetBackground]), actionButton(actions[Act::RemoveBackground])}));
    scene->addRow(QString(), m_tiled);
    scene->addRow(Text::tr("Color"), row({m_color, m_transparent, nullptr}));
    scene->addRow(Text::tr("Size"), row({m_width, label("×"), m_height}));
    scene->addRow(Text::tr("Grid"), m_gridStep);
    scene->addRow(wideButton(actions[Act::Snap]));

    column()->addWidget(label(Text::tr("Placement"), LabelStyle::Heading));
    column()->addWidget(m_selected);
    column()->addWidget(m_placement);
    column()->addSpacing(6);
    column()->addWidget(label(Text::tr("Background"), LabelStyle::Heading));
    column()->addLayout(scene);
    column()->addStretch();
    connectPlacement();
    connectScene();
}

const Placement* ScenePanel::lead() const {
    const Placement* first = nullptr;
    forPlacements(
        document().shown().scene.placements, document().selection().placements,
        [&](const Placement& placement) { first = first != nullptr ? first : &placement; });
    return first;
}

void ScenePanel::changePlacement(const std::function<void(Placement&)>& change) {
    document().edit(Text::tr("Change placement"), [&](Project& project) {
        forPlacements(project.scene.placements, document().selection().placements, change);
    });
}

void ScenePanel::connectPlacement() {
    constexpr int positionMilliseconds = 50;
    m_positionDelay.setSingleShot(true);
    m_positionDelay.setInterval(positionMilliseconds);
    m_positionDelay.callOnTimeout(this, &ScenePanel::requestRefresh);
    connect(&document(), &Document::shownChanged, this, [this] {
        if (isVisible() && !m_positionDelay.isActive())
            m_positionDelay.start();
    });
    for (QSpinBox* coordinate : {m_x, m_y}) {
        on(coordinate, &QSpinBox::valueChanged, [this] {
            const QPoint by = lead() != nullptr
                                  ? QPoint(m_x->value(), m_y->value()) - lead()->position
                                  : QPoint();
            changePlacement([by](Placement& placement) {
                placement.position = limited(placement.position + by);
            });
        });
    }
    on(m_shown, &QListWidget::currentRowChanged, [this] {
        const SpriteId sprite = lead() != nullptr ? lead()->sprite : SpriteId();
        changePlacement([&](Placement& placement) {
            if (placement.sprite == sprite)
                placement.shown = m_shownChoices.value(m_shown->currentRow());
        });
    });
    on(m_mode, &QComboBox::currentIndexChanged, [this] {
        changePlacement(
            [&](Placement& placement) { placement.mode = DrawMode(m_mode->currentIndex()); });
    });
    on(m_brush, &ColorButton::chosen, [this] {
        changePlacement([&](Placement& placement) { placement.brush = m_brush->color(); });
    });
}

void ScenePanel::connectScene() {
    const auto change = [this](auto* sender, auto signal, auto apply) {
        on(sender, signal, [this, apply] {
            document().edit(Text::tr("Change scene"),
                            [&](Project& project) { apply(project.scene); });
        });
    };
    change(m_width, &QSpinBox::valueChanged,
           [this](Scene& scene) { scene.size.setWidth(m_width->value()); });
    change(m_height, &QSpinBox::valueChanged,
           [this](Scene& scene) { scene.size.setHeight(m_height->value()); });
    change(m_color, &ColorButton::chosen, [this](Scene& scene) { scene.color = m_color->color(); });
    change(m_transparent, &QCheckBox::toggled,
           [this](Scene& scene) { scene.color = m_transparent->isChecked() ? 0 : Scene().color; });
    change(m_gridStep, &QSpinBox::valueChanged,
           [this](Scene& scene) { scene.gridStep = m_gridStep->value(); });
    change(m_tiled, &QCheckBox::toggled, [this](Scene& scene) {
        scene.isTiled = m_tiled->isChecked();
        // A scene of one tile would show no difference.
        if (scene.isTiled && scene.background && scene.size == scene.background->image.size())
            scene.size = scene.size.expandedTo(Scene().size);
    });
}

void ScenePanel::listShown(const ProjectSprite& sprite) {
    m_shown->clear();
    m_shownChoices.clear();
    const auto add = [&](Shown shown, const QString& text) {
        auto* item = new ThumbnailItem(text, m_shown);
        item->setSizeHint(m_shown->gridSize() - QSize(2, 2));
        item->setThumbnail([this, id = sprite.id, frame = shownFrame(sprite, shown, 0)] {
            const FinishedSprite* finished = document().sprites().finished(id);
            if (finished == nullptr)
                return QPixmap();
            const FinishedFrame picture =
                frame ? finished->frames.value(*frame) : FinishedFrame{finished->whole};
            return thumbnailOf(picture, extentOf(picture), m_shown->iconSize().width(),
                               devicePixelRatioF());
        });
        m_shownChoices << shown;
    };
    add({}, Text::tr("Whole"));
    for (int i = 0; i < sprite.animations.size(); ++i)
        add({Shown::Kind::Animation, i}, "▶" + sprite.animations[i].name);
    for (int i = 0; i < sprite.frames.size(); ++i)
        add({Shown::Kind::Frame, i}, frameLabel(sprite.frames, i));
}

void ScenePanel::showPlacement() {
    const Placement* placement = lead();
    m_placement->setEnabled(placement != nullptr);
    if (placement == nullptr)
        return m_selected->setText(
            Text::tr("Click a sprite in the scene, or drag a box around several."));
    const ProjectSprite& sprite = *document().shown().find(placement->sprite);
    const qsizetype count = document().selection().placements.size();
    m_selected->setText(count == 1 ? fontMetrics().elidedText(sprite.name, Qt::ElideMiddle, 200)
                                   : filled(Text::tr("Selected: %1"), count));
    m_x->setValue(placement->position.x());
    m_y->setValue(placement->position.y());
    if (std::exchange(m_listedSprite, sprite) != sprite)
        listShown(sprite);
    m_shown->setCurrentRow(int(m_shownChoices.indexOf(placement->shown)));
    m_mode->setCurrentIndex(int(placement->mode));
    m_brush->setColor(placement->brush);
    m_brush->setVisible(usesBrush(placement->mode));
}

void ScenePanel::refresh() {
    showPlacement();
    const Scene& scene = document().project().scene;
    m_width->setMaximum(int(std::min<qint64>(maxSide, maxPixels / scene.size.height())));
    m_height->setMaximum(int(std::min<qint64>(maxSide, maxPixels / scene.size.width())));
    m_width->setValue(scene.size.width());
    m_height->setValue(scene.size.height());
    m_color->setColor(scene.color);
    m_transparent->setChecked(isClear(scene.color));
    m_tiled->setChecked(scene.isTiled);
    m_gridStep->setValue(scene.gridStep);
}

} // namespace spritemask::ui
