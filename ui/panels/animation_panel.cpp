#include <ui/panels/animation_panel.h>

#include <ui/canvas/canvas.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>
#include <spritemask/project/frame_edits.h>

namespace spritemask::ui {
namespace {

class AnimationPreview : public Canvas {
public:
    AnimationPreview(Workspace& workspace, Camera& camera)
        : Canvas(workspace.options, camera), m_workspace(workspace) {
        named(this, "animationPreview", Text::tr("Animation preview"));
        for (const auto signal : {&Document::edited, &Document::built, &Document::selectionChanged})
            connect(&workspace.document, signal, this, [this] { contentChanged(); });
        connect(&workspace.playback, &Playback::ticked, this, [this] {
            if (isVisible() && std::exchange(m_shownFrame, frame()) != frame())
                update();
        });
    }

    QSize contentSize() const override { return animated() != nullptr ? cell().size() : QSize(); }

    QImage render(const QRect& area, int step) const override {
        const ProjectSprite& sprite = *animated();
        QImage image = newImage(contentSize());
        image.fill(0U);
        if (const QList<FinishedFrame>& frames = finished()->frames; frame() < frames.size()) {
            const CutOut part = inCell(sprite.animations[shown().index].isMirrored
                                           ? mirrored(frames[frame()], havePivots(sprite.frames))
                                           : frames[frame()],
                                       cell());
            draw(image, {&part});
        }
        return sampleImage(image, area, step);
    }

protected:
    QString placeholder() const override {
        return Text::tr("Slice the sheet into frames, then add an animation with +.");
    }

private:
    const ProjectSprite* animated() const {
        const ProjectSprite* sprite = m_workspace.document.currentSprite();
        return m_workspace.document.currentBuilt() != nullptr && sprite != nullptr &&
                       !sprite->animations.isEmpty()
                   ? sprite
                   : nullptr;
    }

    Shown shown() const {
        return {Shown::Kind::Animation, m_workspace.document.selection().animation};
    }
    const FinishedSprite* finished() const {
        return m_workspace.document.sprites().finished(animated()->id);
    }
    QRect cell() const { return cellOf(*animated(), *finished(), shown()); }
    int frame() const {
        return animated() == nullptr
                   ? 0
                   : *shownFrame(*animated(), shown(), m_workspace.playback.time());
    }

    Workspace& m_workspace;
    int m_shownFrame = 0;
};

} // namespace

AnimationPanel::AnimationPanel(Workspace& workspace, const Actions& actions)
    : Panel(workspace), m_choice(comboBox("animations", Text::tr("Animation"))),
      m_details(new QWidget), m_name(named(new QLineEdit, "animationName", Text::tr("Name"))),
      m_frames(named(new QLineEdit, "animationFrames", Text::tr("Frames"))),
      m_problem(label({}, LabelStyle::Warning)),
      m_fps(named(new QDoubleSpinBox, "fps", Text::tr("Rate"))),
      m_loops(named(new QCheckBox(Text::tr("Loop")), "loops", {})) {
    m_frames->setToolTip(Text::tr("Frame numbers and ranges, such as 0-3, 2, 1"));
    m_fps->setRange(0, Animation::fastestFps);
    m_fps->setKeyboardTracking(false);
    m_fps->setSuffix(' ' + Text::tr("fps"));
    m_fps->setSpecialValueText(Text::tr("As in the file"));
    QFormLayout* fields = form();
    fields->setContentsMargins({});
    fields->addRow(Text::tr("Name"), m_name);
    fields->addRow(Text::tr("Frames"), m_frames);
    fields->addRow(m_problem);
    fields->addRow(Text::tr("Rate"), m_fps);
    fields->addRow(QString(), m_loops);
    m_details->setLayout(fields);

    auto* camera = new Camera;
    auto* preview = new AnimationPreview(workspace, *camera);
    camera->setParent(preview);
    preview->addAction(actions[Act::Play]);
    column()->addWidget(label(Text::tr("Animations"), LabelStyle::Heading));
    column()->addLayout(row({m_choice, actionButton(actions[Act::AddAnimation]),
                             actionButton(actions[Act::RemoveAnimation])}));
    column()->addWidget(m_details);
    column()->addWidget(preview, 1);
    column()->addLayout(
        row({nullptr, actionButton(actions[Act::StepBack]), actionButton(actions[Act::Play]),
             actionButton(actions[Act::StepForward]), nullptr}));

    on(m_choice, &QComboBox::currentIndexChanged, [this] {
        Selection selection = document().selection();
        selection.animation = m_choice->currentIndex();
        document().select(selection);
        Panel::workspace().playback.rewind();
    });
    on(m_name, &QLineEdit::editingFinished, [this] {
        QStringList others;
        for (int i = 0; i < m_choice->count(); ++i)
            if (i != m_choice->currentIndex())
                others << m_choice->itemText(i);
        const QString typed = m_name->text().trimmed();
        if (!typed.isEmpty() && m_choice->count() > 0)
            document().edit(Text::tr("Change animation"), [&](Project& project) {
                renameAnimation(project, document().selection().sprite, m_choice->currentIndex(),
                                unusedName(typed, others));
            });
        requestRefresh();
    });
    on(m_frames, &QLineEdit::editingFinished, [this] { readTypedFrames(); });
    on(m_fps, &QDoubleSpinBox::valueChanged, [this] {
        change([&](Animation& animation) {
            animation.fps = m_fps->value() > 0 ? std::optional(m_fps->value()) : std::nullopt;
        });
    });
    on(m_loops, &QCheckBox::toggled, [this] {
        change([&](Animation& animation) {
            animation.loop = m_loops->isChecked() ? Loop::Repeat : Loop::Once;
        });
    });
}

void AnimationPanel::change(const std::function<void(Animation&)>& apply) {
    document().editCurrentSprite(Text::tr("Change animation"), [&](ProjectSprite& sprite) {
        if (!sprite.animations.isEmpty())
            apply(sprite.animations[document().selection().animation]);
    });
    requestRefresh();
}

void AnimationPanel::readTypedFrames() {
    const ProjectSprite* sprite = document().currentSprite();
    const int count = sprite != nullptr ? int(sprite->frames.size()) : 0;
    if (const auto frames = parseFrameList(m_frames->text(), count))
        return change(
            [&](Animation& animation) { animation.steps = {frames->begin(), frames->end()}; });
    m_problem->setText(
        filled(Text::tr("Type frame numbers from 0 to %1, such as 0-3, 2, 1."), count - 1));
    m_problem->show();
}

void AnimationPanel::refresh() {
    const ProjectSprite* sprite = document().currentSprite();
    const QList<Animation> animations = sprite != nullptr ? sprite->animations : QList<Animation>();
    m_choice->clear();
    for (const Animation& animation : animations)
        m_choice->addItem(animation.name);
    m_choice->setCurrentIndex(document().selection().animation);
    m_choice->setEnabled(!animations.isEmpty());
    m_details->setEnabled(!animations.isEmpty());
    const Animation chosen =
        animations.value(document().selection().animation, {{}, {}, Animation::defaultFps});
    m_name->setText(chosen.name);
    QList<int> frames;
    for (const Step& step : chosen.steps)
        frames << step.frame;
    m_frames->setText(frameListText(frames));
    m_problem->hide();
    m_fps->setValue(chosen.fps.value_or(0));
    m_loops->setChecked(chosen.loops());
}

} // namespace spritemask::ui
