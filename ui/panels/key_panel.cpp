#include <ui/panels/key_panel.h>

#include <ui/widgets/icons.h>

#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/project/options.h>
#include <ui/widgets/option_form.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpression>

#include <ranges>

namespace spritemask::ui {
namespace {

QString hintFor(Edges edges) {
    if (edges == Edges::Exact)
        return Text::tr("A pixel matches or it does not. No visible color changes.");
    return edges == Edges::Clean
               ? Text::tr("A hard mask, without JPEG stains or a tinted fringe.")
               : Text::tr("Edges and glows get partial transparency and their own color back.");
}

QToolButton* maskButton(const Actions& actions) {
    auto* button = named(new QToolButton, "maskMenu", Text::tr("Take Transparency from a Mask"));
    auto* menu = new QMenu(button);
    for (const Act id :
         {Act::MaskBeside, Act::MaskFromFile, Act::MaskOnRight, Act::MaskBelow, Act::NoMask})
        menu->addAction(actions[id]);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIcon(icon("picture"));
    button->setIconSize({18, 18});
    button->setToolTip(button->accessibleName());
    return button;
}

} // namespace

KeyPanel::KeyPanel(Workspace& workspace, Actions& actions)
    : Panel(workspace),
      m_swatch(new ColorButton("keySwatch", Text::tr("Choose the transparent color"))),
      m_keys(named(new QLineEdit, "keys", Text::tr("Transparent color"))),
      m_problem(label({}, LabelStyle::Warning)),
      m_why(named(label({}, LabelStyle::Hint), "why", {})),
      m_offer(named(new QPushButton, "offer", Text::tr("Clear a second background too"))),
      m_maskOffer(named(new QPushButton(Text::tr("Use the Mask Beside It")), "maskOffer", {})),
      m_soften(named(new QPushButton(Text::tr("Soften the Fringe")), "soften", {})),
      m_slider(named(new QSlider(Qt::Horizontal), "toleranceSlider", Text::tr("Tolerance"))),
      m_tolerance(spinBox("tolerance", Text::tr("Tolerance"), 0, 255)),
      m_outsideOnly(named(new QCheckBox(Text::tr("Outside only")), "outsideOnly", {})),
      m_edges(comboBox("edges", Text::tr("Edges"),
                       only(recipeOptions(), {"edges"}).first().form.labels)),
      m_edgesHint(label({}, LabelStyle::Hint)),
      m_leftovers(named(label({}, LabelStyle::Hint), "leftovers", {})),
      m_touchUps(label({}, LabelStyle::Hint)) {
    m_keys->setPlaceholderText(Text::tr("none"));
    m_keys->setToolTip(
        Text::tr("One or more colors, such as #FF00FF, 255,0,255, magenta, clFuchsia or index:0"));
    m_slider->setRange(0, 255);
    // On macOS a click would not bring the focus, and with it the Escape key.
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_slider->setToolTip(Text::tr(
        "The largest difference in any channel that still counts as the transparent color"));

    column()->addWidget(label(Text::tr("Transparent color"), LabelStyle::Heading));
    column()->addLayout(
        row({m_swatch, m_keys, actionButton(actions[Act::GuessKey]), maskButton(actions)}));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_problem, m_why, m_offer, m_maskOffer})
        column()->addWidget(widget);
    column()->addSpacing(6);
    QHBoxLayout* tolerance = row({label(Text::tr("Tolerance")), m_slider, m_tolerance});
    tolerance->setStretch(2, 0);
    column()->addLayout(tolerance);
    column()->addWidget(m_outsideOnly);
    column()->addWidget(label(Text::tr("Keeps enclosed areas, such as eyes."), LabelStyle::Hint));
    column()->addSpacing(6);
    column()->addWidget(label(Text::tr("Edges"), LabelStyle::Heading));
    column()->addWidget(m_edges);
    column()->addWidget(m_edgesHint);
    column()->addWidget(m_soften);
    column()->addSpacing(6);
    column()->addWidget(label(Text::tr("Check and touch up"), LabelStyle::Heading));
    for (const auto& [action, count] :
         {std::pair(Act::Leftovers, m_leftovers), {Act::RemoveTouchUps, m_touchUps}}) {
        column()->addWidget(wideButton(actions[action]));
        column()->addWidget(count);
    }
    column()->addStretch();
    connect(m_maskOffer, &QPushButton::clicked, actions[Act::MaskBeside], &QAction::trigger);
    connectControls();
}

void KeyPanel::connectControls() {
    const auto withTolerance = [](int value) {
        return [value](ProjectSprite& sprite) { sprite.recipe.tolerance = value; };
    };
    const QString toleranceLabel = Text::tr("Change tolerance");
    connect(&document(), &Document::built, this, &KeyPanel::showResult);
    on(m_soften, &QPushButton::clicked, [this] { m_edges->setCurrentIndex(int(Edges::Soft)); });
    connect(&workspace().options, &Options::changed, this, &KeyPanel::showResult);
    on(m_swatch, &ColorButton::chosen, [this] { setKeys({m_swatch->color()}); });
    on(m_keys, &QLineEdit::editingFinished, [this] { readTypedKeys(); });
    on(m_offer, &QPushButton::clicked, [this] {
        if (const ProjectSprite* sprite = document().currentSprite())
            setKeys(sprite->recipe.keys + QList{m_offered});
    });
    on(m_tolerance, &QSpinBox::valueChanged,
       [=, this] { document().editSprite(toleranceLabel, withTolerance(m_tolerance->value())); });
    on(m_slider, &QSlider::sliderReleased,
       [=, this] { document().editSprite(toleranceLabel, withTolerance(m_slider->value())); });
    on(m_slider, &QSlider::valueChanged, [=, this] {
        if (!m_slider->isSliderDown())
            return document().editSprite(toleranceLabel, withTolerance(m_slider->value()));
        const QSignalBlocker blocker(m_tolerance);
        m_tolerance->setValue(m_slider->value());
        document().previewSprite(withTolerance(m_slider->value()));
    });
    on(m_outsideOnly, &QCheckBox::toggled, [this] {
        document().editSprite(Text::tr("Outside only"), [&](ProjectSprite& sprite) {
            sprite.recipe.outsideOnly = m_outsideOnly->isChecked();
        });
    });
    on(m_edges, &QComboBox::currentIndexChanged, [this] {
        const auto edges = Edges(m_edges->currentIndex());
        document().editSprite(Text::tr("Change edges"),
                              [edges](ProjectSprite& sprite) { sprite.recipe.edges = edges; });
        // A 1-bit mask cannot show what has changed.
        if (edges == Edges::Clean || edges == Edges::Soft)
            workspace().options.set(&Options::Values::result, ResultKind::CutOut);
    });
}

void KeyPanel::keyPressEvent(QKeyEvent* event) {
    const ProjectSprite* sprite = document().currentSprite();
    if (event->key() != Qt::Key_Escape || !m_slider->isSliderDown() || sprite == nullptr)
        return Panel::keyPressEvent(event);
    m_slider->setValue(sprite->recipe.tolerance);
    // A slider lets go of its handle in no other way.
    QMouseEvent release(QEvent::MouseButtonRelease, {}, {}, Qt::LeftButton, Qt::NoButton, {});
    QCoreApplication::sendEvent(m_slider, &release);
}

void KeyPanel::focusKeys() {
    m_keys->setFocus();
    m_keys->selectAll();
}

void KeyPanel::setKeys(const QList<Key>& keys) {
    document().editSprite(Text::tr("Change transparent color"),
                          [&](ProjectSprite& sprite) { sprite.recipe.keys = keys; });
    requestRefresh();
}

void KeyPanel::readTypedKeys() {
    // A word, or three numbers that may have spaces between them.
    static const QRegularExpression token(
        R"((?:rgb\()?\b\d{1,3}\s*,\s*\d{1,3}\s*,\s*\d{1,3}\b\)?|index:\s*\d+|[^\s,;]+)",
        QRegularExpression::CaseInsensitiveOption);
    QList<Key> keys;
    for (const QRegularExpressionMatch& match : token.globalMatch(m_keys->text())) {
        const auto key = parseKey(match.captured());
        if (key && !keys.contains(*key)) {
            keys << *key;
        } else if (!key && match.captured() != "none") {
            m_problem->setText(
                filled(Text::tr("\"%1\" is not a color. Try #FF00FF, 255,0,255 or magenta."),
                       match.captured()));
            m_problem->show();
            return;
        }
    }
    setKeys(keys);
}

void KeyPanel::explain(const ProjectSprite& sprite) {
    const KeyGuess& guess = workspace().insight.guess();
    const bool isGuess = sprite.recipe.keys == recipeFor(sprite.source.image, guess).keys;
    const qsizetype selected = document().selection().sprites.size();
    m_why->setText(
        selected > 1 ? filled(Text::tr("Changes apply to all %1 selected sprites."), selected)
        : sprite.recipe.keys.isEmpty() &&
                sprite.source.files.maskFrom != SourceFiles::MaskFrom::Nowhere
            ? Text::tr("Transparency comes from a mask.")
        : isGuess ? guess.explanation()
                  : Text::tr("Your choice. Shift-click with the eyedropper to add a color."));
    m_maskOffer->setVisible(!workspace().insight.maskBeside().isEmpty());
    m_maskOffer->setToolTip("<p>" +
                            QFileInfo(workspace().insight.maskBeside()).fileName().toHtmlEscaped());
    const QList<QRgb> colors = keyColors(sprite.recipe, sprite.source.image);
    const QList<KeyGuess::Candidate> candidates = guess.keys + guess.alternatives;
    const auto unused = std::ranges::find_if(candidates, [&](const auto& candidate) {
        return !colors.contains(candidate.color) && colorOf(candidate.key, sprite.source.image);
    });
    m_offer->setVisible(unused != candidates.end());
    if (unused != candidates.end()) {
        m_offered = unused->key;
        m_offer->setIcon(swatch(unused->color));
        m_offer->setText(filled(Text::tr("Also clear %1"), colorName(unused->color)));
        m_offer->setToolTip(filled(Text::tr("%1 fills %2% of the border."),
                                   colorName(unused->color), unused->borderPercent));
    }
}

void KeyPanel::showResult() {
    // A preview under the pointer must not move the controls about.
    if (const Sprite* built = document().currentBuilt();
        isVisible() && &document().shown() == &document().project()) {
        m_edgesHint->setText(hintFor(built != nullptr ? built->edges() : Edges::Exact));
        m_soften->setVisible(workspace().insight.hasFringe());
    }
    const bool isShown = workspace().options->showsLeftovers;
    m_leftovers->setText(
        isShown ? filled(Text::tr("Leftover pixels: %1"), workspace().insight.leftovers().count())
                : Text::tr("Finds stains and fringes near the color."));
}

void KeyPanel::refresh() {
    const ProjectSprite* current = document().currentSprite();
    const ProjectSprite sprite = current != nullptr ? *current : ProjectSprite();
    const Recipe& recipe = sprite.recipe;
    setEnabled(current != nullptr);
    const auto names =
        recipe.keys | std::views::transform(keyName) | std::ranges::to<QStringList>();
    m_keys->setText(names.join(' '));
    m_keys->setCursorPosition(0);
    m_swatch->setColor(keyColors(recipe, sprite.source.image).value(0, 0));
    m_problem->hide();
    explain(sprite);
    m_slider->setValue(recipe.tolerance);
    m_tolerance->setValue(recipe.tolerance);
    m_outsideOnly->setChecked(recipe.outsideOnly);
    m_edges->setCurrentIndex(int(recipe.edges));
    m_touchUps->setText(
        filled(Text::tr("Touch-ups made with the tools: %1"), recipe.touchUps.size()));
    showResult();
}

} // namespace spritemask::ui
