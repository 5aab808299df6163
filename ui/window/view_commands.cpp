#include <ui/window/commands.h>

#include <ui/widgets/controls.h>
#include <ui/widgets/theme.h>

#include <spritemask/base/text.h>
#include <spritemask/image/pixels.h>

namespace spritemask::ui {
namespace {

using Values = Options::Values;

/// Actions that stand in the order of an enum's values.
template <typename Enum>
Act actionFor(Act first, Enum value) {
    return Act(int(first) + int(value));
}

void connectTools(Workspace& workspace, Actions& actions) {
    using enum Actions::Id;
    Options& options = workspace.options;
    actions.group({Pick, Frames, KeepRegion, ClearRegion, KeepBrush, ClearBrush, Pencil, Fill});
    for (int i = 0; i <= int(ToolKind::Fill); ++i) {
        actions.on(actionFor(Pick, i), [&workspace, &options, &actions, tool = ToolKind(i)] {
            options.set(&Values::tool, tool);
            // A touch-up is best seen on the cut-out, and paint only there.
            if (tool >= ToolKind::KeepRegion)
                options.set(&Values::result, ResultKind::CutOut);
            emit workspace.document.notice(actions[actionFor(Pick, tool)]->statusTip());
        });
    }
    actions.on(LargerBrush, [&options] {
        options.set(&Values::brushSize, std::min(TouchUp::largestSize,
                                                 options->brushSize + 1 + options->brushSize / 8));
    });
    actions.on(SmallerBrush, [&options] {
        options.set(&Values::brushSize,
                    std::max(1, options->brushSize - 1 - options->brushSize / 9));
    });
}

void connectTheme(Actions& actions) {
    actions.group({Act::SystemTheme, Act::LightTheme, Act::DarkTheme});
    actions[actionFor(Act::SystemTheme, savedTheme())]->setChecked(true);
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark}) {
        actions.on(actionFor(Act::SystemTheme, theme), [theme] {
            saveTheme(theme);
            applyTheme(theme);
        });
    }
}

} // namespace

void connectViewCommands(Workspace& workspace, Actions& actions, QWidget* window) {
    using enum Actions::Id;
    Options& options = workspace.options;
    const auto showChoices = [&options, &actions] {
        const Backdrop backdrop = options->backdrop;
        actions[actionFor(Pick, options->tool)]->setChecked(true);
        actions[actionFor(ShowMask, options->result)]->setChecked(true);
        actions[!backdrop           ? OnCheckers
                : backdrop == black ? OnBlack
                : backdrop == white ? OnWhite
                                    : OnColor]
            ->setChecked(true);
        actions[Grid]->setChecked(options->showsGrid);
        actions[Leftovers]->setChecked(options->showsLeftovers);
    };
    const auto setBackdrop = [&options](Backdrop backdrop) {
        options.set(&Values::backdrop, backdrop);
        options.set(&Values::result, ResultKind::CutOut);
    };

    actions.group({ShowMask, ShowBlacked, ShowCutOut});
    for (const ResultKind kind : {ResultKind::Mask, ResultKind::Blacked, ResultKind::CutOut})
        actions.on(actionFor(ShowMask, kind),
                   [&options, kind] { options.set(&Values::result, kind); });
    actions.group({OnCheckers, OnBlack, OnWhite, OnColor});
    actions.on(OnCheckers, [=] { setBackdrop({}); });
    actions.on(OnBlack, [=] { setBackdrop(black); });
    actions.on(OnWhite, [=] { setBackdrop(white); });
    actions.on(OnColor, [=, &options] {
        if (const auto color = askForColor(window, Text::tr("Backdrop"),
                                           options->backdrop.value_or(Scene().color)))
            setBackdrop(color);
        showChoices();
    });
    for (const auto& [id, flag] :
         {std::pair(Grid, &Values::showsGrid), {Leftovers, &Values::showsLeftovers}}) {
        actions[id]->setCheckable(true);
        actions.on(id, [&options, flag = flag](bool isChecked) { options.set(flag, isChecked); });
    }
    connectTools(workspace, actions);
    connectTheme(actions);
    QObject::connect(&options, &Options::changed, &actions, showChoices);
    showChoices();
}

} // namespace spritemask::ui
