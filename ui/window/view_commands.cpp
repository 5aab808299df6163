#include <ui/window/commands.h>

#include <ui/widgets/controls.h>
#include <ui/widgets/theme.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>

#include <QActionGroup>

namespace spritemask::ui {
namespace {

using Values = Options::Values;

/// Makes each action set one value of an option, and be checked while the option has it.
template <typename T>
void connectChoices(Options& options, Actions& actions, T Values::* member,
                    const QList<std::pair<Act, T>>& choices) {
    auto* group = new QActionGroup(&actions);
    for (const auto& [id, value] : choices) {
        QAction* action = group->addAction(actions[id]);
        action->setCheckable(true);
        actions.on(id, [&options, member, value = value] { options.set(member, value); });
        const auto follow = [&options, action, member, value = value] {
            if ((*options).*member == value)
                action->setChecked(true);
        };
        QObject::connect(&options, &Options::changed, action, follow);
        follow();
    }
}

void connectBackdrop(Options& options, Actions& actions, QWidget* window) {
    const auto showChoice = [&options, &actions] {
        const Backdrop backdrop = options->backdrop;
        actions[!backdrop           ? Act::OnCheckers
                : backdrop == black ? Act::OnBlack
                : backdrop == white ? Act::OnWhite
                                    : Act::OnColor]
            ->setChecked(true);
    };
    const auto set = [&options](Backdrop backdrop) {
        options.set(&Values::backdrop, backdrop);
        options.set(&Values::result, ResultKind::CutOut);
    };
    actions.group({Act::OnCheckers, Act::OnBlack, Act::OnWhite, Act::OnColor});
    actions.on(Act::OnCheckers, [=] { set({}); });
    actions.on(Act::OnBlack, [=] { set(black); });
    actions.on(Act::OnWhite, [=] { set(white); });
    actions.on(Act::OnColor, [=, &options] {
        if (const auto color = askForColor(window, Text::tr("Backdrop"),
                                           options->backdrop.value_or(Scene().color)))
            set(color);
        showChoice();
    });
    QObject::connect(&options, &Options::changed, &actions, showChoice);
    showChoice();
}

void connectTheme(Actions& actions) {
    actions.group({Act::SystemTheme, Act::LightTheme, Act::DarkTheme});
    for (const auto& [id, theme] : {std::pair(Act::SystemTheme, Theme::System),
                                    {Act::LightTheme, Theme::Light},
                                    {Act::DarkTheme, Theme::Dark}}) {
        actions[id]->setChecked(theme == savedTheme());
        actions.on(id, [theme = theme] {
            saveTheme(theme);
            applyTheme(theme);
        });
    }
}

/// The view that gives the room to what was opened.
Act viewFor(const Project& project, const QList<SpriteId>& ids) {
    constexpr int largestSprite = 512;
    const ProjectSprite* sprite = project.find(ids.value(0));
    if (sprite == nullptr || project.scene.background)
        return Act::SceneView;
    if (ids.size() > 1 && project.scene.placements.size() < ids.size())
        return Act::Overview;
    if (!sprite->frames.isEmpty() && !sprite->hasFramesOfItsFile())
        return Act::FramesView;
    const QSize size = sprite->source.image.firstFrame().size();
    if (std::max(size.width(), size.height()) <= largestSprite)
        return Act::SceneView;
    return sprite->frames.isEmpty() ? Act::ColorView : Act::FramesView;
}

void connectArrangement(Workspace& workspace, Actions& actions) {
    Options& options = workspace.options;
    connectChoices<Arrangement>(options, actions, &Values::arrangement,
                                {{Act::ColorView, Arrangement::Color},
                                 {Act::FramesView, Arrangement::Frames},
                                 {Act::SceneView, Arrangement::Scene},
                                 {Act::Overview, Arrangement::Overview}});
    // On a sheet, a click should select a frame and not turn its color transparent.
    actions.on(Act::FramesView, [&options] { options.set(&Values::tool, ToolKind::Frames); });
    for (const Act id : {Act::ColorView, Act::SceneView, Act::Overview})
        actions.on(id, [&options] {
            if (options->tool == ToolKind::Frames || options->tool == ToolKind::DrawFrame)
                options.set(&Values::tool, ToolKind::Pick);
        });
    // A command brings up the view that shows what it does.
    for (const Act id : {Act::FindFrames, Act::FindIslands, Act::AddAnimation, Act::AnimateRows,
                         Act::MirrorAnimation, Act::JoinSprites})
        actions.on(id, [&actions] { actions[Act::FramesView]->trigger(); });
    for (const Act id : {Act::Place, Act::SelectNext, Act::SetBackground})
        actions.on(id, [&actions] { actions[Act::SceneView]->trigger(); });
    QObject::connect(&workspace.document, &Document::opened, &actions,
                     [&workspace, &actions](const QList<SpriteId>& ids) {
                         actions[viewFor(workspace.document.project(), ids)]->trigger();
                         // A 1-bit mask cannot show what was done to the edges.
                         if (const Sprite* built = workspace.document.currentBuilt();
                             built != nullptr && built->edges() != Edges::Exact)
                             workspace.options.set(&Values::result, ResultKind::CutOut);
                     });
}

} // namespace

void connectViewCommands(Workspace& workspace, Actions& actions, QWidget* window) {
    using enum Actions::Id;
    Options& options = workspace.options;
    connectChoices<ResultKind>(options, actions, &Values::result,
                               {{ShowMask, ResultKind::Mask},
                                {ShowBlacked, ResultKind::Blacked},
                                {ShowCutOut, ResultKind::CutOut}});
    for (const auto& [id, flag] : {std::pair(Grid, &Values::showsGrid),
                                   {Leftovers, &Values::showsLeftovers},
                                   {OnionSkin, &Values::showsOnionSkin}}) {
        actions[id]->setCheckable(true);
        actions[id]->setChecked((*options).*flag);
        actions.on(id, [&options, flag = flag](bool isChecked) { options.set(flag, isChecked); });
    }
    connectBackdrop(options, actions, window);
    for (const Act id : {ShowMask, ShowBlacked, ShowCutOut, Grid, OnionSkin, OnCheckers, OnBlack,
                         OnWhite, OnColor})
        actions.on(id, [&options] { options.rememberViews(); });
    actions.on(LargerBrush, [&options] {
        options.set(&Values::brushSize, std::min(TouchUp::largestSize,
                                                 options->brushSize + 1 + options->brushSize / 8));
    });
    actions.on(SmallerBrush, [&options] {
        options.set(&Values::brushSize,
                    std::max(1, options->brushSize - 1 - options->brushSize / 9));
    });
    connectArrangement(workspace, actions);
    connectTheme(actions);
}

} // namespace spritemask::ui
