#include <ui/widgets/actions.h>

#include <ui/widgets/icons.h>

#include <spritemask/base/text.h>

#include <QActionGroup>
#include <QMetaEnum>
#include <QWidget>

namespace spritemask::ui {
namespace {

struct Row {
    Act id;
    QString text;
    const char* keys = "";
    const char* icon = nullptr;
    QString hint = {};
};

QList<Row> table() {
    using enum Actions::Id;
    return {
        {New, Text::tr("&New Project"), "Ctrl+N"},
        {Open, Text::tr("&Open…"), "Ctrl+O", "open", Text::tr("Add pictures, or open a project.")},
        {OpenFolder, Text::tr("Open &Folder…"), "Ctrl+Shift+O"},
        {OpenSample, Text::tr("Open the Sa&mple")},
        {OpenSampleSheet, Text::tr("Open the Sample S&heet")},
        {Save, Text::tr("&Save Project"), "Ctrl+S", "save"},
        {SaveAs, Text::tr("Save Project &As…"), "Ctrl+Shift+S"},
        {Export, Text::tr("&Export…"), "Ctrl+Shift+E", "export",
         Text::tr("Write the mask, the composite, or what an engine loads.")},
        {ExportAgain, Text::tr("Export A&gain"), "Ctrl+E"},
        {Quit, Text::tr("&Quit"), "Ctrl+Q"},
        {Undo, Text::tr("&Undo"), "Ctrl+Z", "undo"},
        {Redo, Text::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"},
        {CopyResult, Text::tr("&Copy Result"), "Ctrl+C", "copy",
         Text::tr(
             "Copy the selected frame, or else the mask, blacked image or cut-out that is shown.")},
        {CopyScene, Text::tr("Copy &Scene"), "Ctrl+Shift+C"},
        {Paste, Text::tr("&Paste as Sprite"), "Ctrl+V"},
        {LargerBrush, Text::tr("Larger Brush"), "+; ="},
        {SmallerBrush, Text::tr("Smaller Brush"), "-"},
        {TypeKey, Text::tr("&Type the Transparent Color"), "Ctrl+K"},
        {GuessKey, Text::tr("&Find the Transparent Color"), "Ctrl+G", "wand",
         Text::tr("Find the picture's background.")},
        {RemoveTouchUps, Text::tr("Remove Touch-&ups"), "", "trash"},
        {MaskBeside, Text::tr("The File Beside It")},
        {MaskFromFile, Text::tr("Another File…")},
        {MaskOnRight, Text::tr("The Picture's Right Half")},
        {MaskBelow, Text::tr("The Picture's Lower Half")},
        {NoMask, Text::tr("No Mask")},
        {Place, Text::tr("&Place in Scene"), "P", "plus",
         Text::tr("Add the sprite to the scene, or its selected frame.")},
        {Relink, Text::tr("Re&link Source…"), "", "link",
         Text::tr("Use another file for this sprite and keep its settings.")},
        {RemoveSprite, Text::tr("&Remove Sprite"), "Del", "trash"},
        {JoinSprites, Text::tr("&Join as Animation"), "Ctrl+J", "rows",
         Text::tr("Make one animated sprite of the selected files, or of each numbered series.")},
        {FindFrames, Text::tr("Find &Frames"), "F", "grid",
         Text::tr("Slice the sheet, be it a grid, boxes, or figures in rows.")},
        {FindIslands, Text::tr("Find &Islands"), "Shift+F", "islands",
         Text::tr("Make a frame of each island of art.")},
        {MergeFrames, Text::tr("&Merge Frames"), "J", "merge",
         Text::tr("Make one frame of the selected ones.")},
        {SplitFrames, Text::tr("&Split Frames"), "S", "split",
         Text::tr("Part the figures in each selected frame.")},
        {RemoveFrames, Text::tr("E&xclude Frames"), "Del", "trash"},
        {AnimateRows, Text::tr("Animate &Rows"), "Shift+A", "rows",
         Text::tr("Make an animation of each row of frames.")},
        {AddAnimation, Text::tr("New &Animation"), "A", "plus",
         Text::tr("Animate the selected frames, or all of them.")},
        {MirrorAnimation, Text::tr("Add Mirrored Animation"), "", "flip-horizontal",
         Text::tr("Add a copy of this animation that faces the other way.")},
        {RemoveAnimation, Text::tr("Remove Animation"), "", "trash"},
        {AppendSteps, Text::tr("Add Frames to Animation"), "", "append",
         Text::tr("Add the selected frames at the end of this animation.")},
        {DuplicateSteps, Text::tr("Duplicate Steps"), "Ctrl+D", "copy"},
        {RemoveSteps, Text::tr("Remove Steps"), "Del; Backspace", "trash"},
        {Play, Text::tr("Play or Pause"), "Return; Enter", "play"},
        {StepBack, Text::tr("Previous Frame"), ",", "step-back"},
        {StepForward, Text::tr("Next Frame"), ".", "step-forward"},
        {SetBackground, Text::tr("Choose &Background…"), "Ctrl+B", "picture"},
        {RemoveBackground, Text::tr("Remove Background"), "", "trash"},
        {SelectAll, Text::tr("Select &All"), "Ctrl+A"},
        {SelectNext, Text::tr("Select &Next"), "N"},
        {Duplicate, Text::tr("&Duplicate"), "Ctrl+D", "copy"},
        {RemovePlacements, Text::tr("&Remove from Scene"), "Del; Backspace", "trash"},
        {FlipHorizontal, Text::tr("Flip &Horizontally"), "Shift+H", "flip-horizontal"},
        {FlipVertical, Text::tr("Flip &Vertically"), "Shift+V", "flip-vertical"},
        {Raise, Text::tr("Raise"), "PgUp", "raise"},
        {Lower, Text::tr("Lower"), "PgDown", "lower"},
        {ToFront, Text::tr("Bring to Front"), "Home"},
        {ToBack, Text::tr("Send to Back"), "End"},
        {Snap, Text::tr("&Snap to Grid"), "Shift+S", "grid"},
        {ZoomIn, Text::tr("Zoom &In"), "Ctrl++; Ctrl+=", "zoom-in"},
        {ZoomOut, Text::tr("Zoom &Out"), "Ctrl+-", "zoom-out"},
        {Fit, Text::tr("&Fit in View"), "Ctrl+0", "fit"},
        {Zoom100, "100%", "1"},
        {Zoom200, "200%", "2"},
        {Zoom400, "400%", "3"},
        {Zoom800, "800%", "4"},
        {Zoom1600, "1600%", "5"},
        {Zoom3200, "3200%", "6"},
        {ColorView, Text::tr("Color"), "F5", nullptr,
         Text::tr("Give the room to the source and its result.")},
        {FramesView, Text::tr("Frames"), "F6", nullptr,
         Text::tr("Give the room to the sheet and its animations.")},
        {SceneView, Text::tr("Scene"), "F7", nullptr, Text::tr("Give the room to the scene.")},
        {Overview, Text::tr("Overview"), "F8", nullptr,
         Text::tr("Show all cut-outs, and mark those that need a look.")},
        {ShowMask, Text::tr("Mask"), "Ctrl+1", nullptr,
         Text::tr("White where the sprite is transparent, black where it is art.")},
        {ShowBlacked, Text::tr("Blacked"), "Ctrl+2", nullptr,
         Text::tr("The sprite with its transparent color turned black.")},
        {ShowCutOut, Text::tr("Cut-out"), "Ctrl+3", nullptr,
         Text::tr("The sprite with real transparency.")},
        {Grid, Text::tr("Pixel &Grid"), "Ctrl+'", nullptr, Text::tr("Shown from 800%.")},
        {Leftovers, Text::tr("Highlight &Leftovers"), "L", "search",
         Text::tr("Mark visible pixels that are close to the transparent color.")},
        {OnionSkin, Text::tr("&Onion Skin"), "F3", "onion",
         Text::tr("Show the steps before and after the paused one.")},
        {OnCheckers, Text::tr("Checkerboard"), "", "checkers"},
        {OnBlack, Text::tr("Black")},
        {OnWhite, Text::tr("White")},
        {OnColor, Text::tr("Other Color…")},
        {SystemTheme, Text::tr("System")},
        {LightTheme, Text::tr("Light")},
        {DarkTheme, Text::tr("Dark")},
        {Keys, Text::tr("&Mouse and Keys"), "F1"},
        {About, Text::tr("&About SpriteMask")},
    };
}

} // namespace

Actions::Actions() {
    for (const Row& row : table()) {
        m_actions[row.id] = make({row.text, row.keys, row.icon, row.hint});
        m_actions[row.id]->setObjectName(QMetaEnum::fromType<Id>().valueToKey(int(row.id)));
    }
}

QAction* Actions::make(const Look& look) {
    auto* action = new QAction(look.text, this);
    if (*look.keys != 0)
        action->setShortcuts(QKeySequence::listFromString(look.keys));
    if (look.icon != nullptr)
        action->setIcon(icon(look.icon));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setIconText(QString(look.text).remove('&').remove(u'…'));
    action->setToolTip(action->iconText() + (keys.isEmpty() ? "" : " (" + keys + ')') +
                       (look.hint.isEmpty() ? "" : '\n' + look.hint));
    action->setStatusTip(look.hint);
    return action;
}

void Actions::enable(std::initializer_list<Id> ids, bool isEnabled) const {
    for (const Id id : ids)
        (*this)[id]->setEnabled(isEnabled);
}

void Actions::group(std::initializer_list<Id> ids) {
    auto* choices = new QActionGroup(this);
    for (const Id id : ids) {
        (*this)[id]->setCheckable(true);
        choices->addAction((*this)[id]);
    }
}

void Actions::limitTo(Id id, std::initializer_list<QWidget*> widgets) const {
    (*this)[id]->setShortcutContext(Qt::WidgetShortcut);
    for (QWidget* widget : widgets)
        widget->addAction((*this)[id]);
}

} // namespace spritemask::ui
