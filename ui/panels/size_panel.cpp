#include <ui/panels/size_panel.h>

#include <ui/widgets/icons.h>

#include <spritemask/project/options.h>

namespace spritemask::ui {

SizePanel::SizePanel(Workspace& workspace, QWidget* preview)
    : Panel(workspace),
      m_truePixels(named(new QCheckBox(Text::tr("Find the true pixels")), "truePixels", {})),
      m_options(new OptionForm(sizingOptions())),
      m_result(named(label({}, LabelStyle::Hint), "sizeResult", {})) {
    auto* from = new ColorButton("swapFrom", Text::tr("The color to replace"));
    auto* to = new ColorButton("swapTo", Text::tr("The color to put in its place"));
    auto* add = named(new QToolButton, "addSwap", Text::tr("Replace this color"));
    add->setIcon(icon("plus"));
    add->setToolTip(add->accessibleName());
    from->setColor(qRgb(255, 0, 0));
    to->setColor(qRgb(0, 0, 255));
    m_truePixels->setToolTip(
        Text::tr("For pixel art that was enlarged, blurred or drawn in uneven blocks."));

    column()->addWidget(m_truePixels);
    column()->addWidget(m_options);
    column()->addLayout(row({nullptr, from, label("→"), to, add}));
    column()->addWidget(m_result);
    column()->addWidget(preview, 1);
    column()->addStretch();

    m_options->onChange = [this](const QString& label, const auto& apply) { change(label, apply); };
    on(m_truePixels, &QCheckBox::toggled, [this] {
        change(Text::tr("Pixel size"), [isOn = m_truePixels->isChecked()](Sizing& sizing) {
            sizing.pixelSize = isOn ? std::optional(Sizing::anyPixelSize) : std::nullopt;
        });
    });
    on(add, &QToolButton::clicked, [this, from, to] {
        change(Text::tr("Replace"), [&](Sizing& sizing) {
            sizing.swaps.removeIf([&](ColorSwap swap) { return swap.from == from->color(); });
            sizing.swaps << ColorSwap{from->color(), to->color()};
        });
    });
    connect(&document(), &Document::built, this, &SizePanel::showResult);
}

void SizePanel::change(const QString& label, const std::function<void(Sizing&)>& apply) {
    document().editSprite(label, [&](ProjectSprite& sprite) {
        const Sizing before = sprite.sizing;
        apply(sprite.sizing);
        // They are two ways to say one thing, so the newer takes over.
        if (sprite.sizing.scale != before.scale)
            sprite.sizing.fit = Sizing().fit;
        else if (sprite.sizing.fit != before.fit)
            sprite.sizing.scale = Sizing().scale;
    });
}

void SizePanel::showResult() {
    const FinishedSprite* sprite = document().sprites().finished(document().selection().sprite);
    if (sprite == nullptr || !isVisible())
        return m_result->clear();
    QStringList parts{sprite->frames.isEmpty()
                          ? filled(Text::tr("The picture is %1."), sprite->whole.size())
                          : filled(Text::tr("Frames are %1."), sprite->cell.size())};
    if (sprite->pixelSize != 1)
        parts << filled(Text::tr("Blocks of %1 became one pixel each."),
                        QLocale().toString(sprite->pixelSize, 'f', 1));
    m_result->setText((parts << sentencesOf(sprite->notes)).join(' ').trimmed());
}

void SizePanel::refresh() {
    const ProjectSprite* sprite = document().currentSprite();
    const Sizing sizing = sprite != nullptr ? sprite->sizing : Sizing();
    setEnabled(sprite != nullptr);
    m_truePixels->setChecked(sizing.pixelSize.has_value());
    m_options->setValues(sizing);
    showResult();
}

} // namespace spritemask::ui
