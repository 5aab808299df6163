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
    /// Portable key names, with "; " between alternatives.
    const char* keys = "";
    const char* icon = nullptr;
    /// A sentence for the status bar and the tooltip, where the text does not say it all.
    QString hint = {};
};

QList<Row> table() {
    using enum Actions::Id;
    return {
        {New, Text::tr("&New Project"), "Ctrl+N"},
        {Open, Text::tr("&Open…"), "Ctrl+O", "open", Text::tr("Add pictures, or open a project.")},
        {OpenSample, Text::tr("Open the Sa&mple")},
        {Save, Text::tr("&Save Project"), "Ctrl+S", "save"},
        {SaveAs, Text::tr("Save Project &As…"), "Ctrl+Shift+S"},
        {Export, Text::tr("&Export…"), "Ctrl+Shift+E", "export",
         Text::tr("Write the mask, the composite, or what an engine loads.")},
        {ExportAgain, Text::tr("Export A&gain"), "Ctrl+E"},
        {Quit, Text::tr("&Quit"), "Ctrl+Q"},
        {Undo, Text::tr("&Undo"), "Ctrl+Z", "undo"},
        {Redo, Text::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"},
        {CopyResult, Text::tr("&Copy Result"), "Ctrl+C", "copy",
         Text::tr("Copy the mask, blacked image or cut-out that is shown.")},
        {CopyScene, Text::tr("Copy &Scene"), "Ctrl+Shift+C"},
        {Paste, Text::tr("&Paste as Sprite"), "Ctrl+V"},
        {Pick, Text::tr("Eyedropper"), "I", "eyedropper",
         Text::tr(
             "Click the color that should be transparent. Shift adds a color; Ctrl picks a palette entry.")},
        {Frames, Text::tr("Move Frames"), "V", "move",
         Text::tr(
             "Drag frames or their edges, or draw a new one. Sprites in the scene can always be dragged.")},
        {KeepRegion, Text::tr("Keep Region"), "K", "keep-region",
         Text::tr("Click an area of one color to keep it, such as an eye.")},
        {ClearRegion, Text::tr("Clear Region"), "X", "clear-region",
         Text::tr("Click an area of one color to make it transparent.")},
        {KeepBrush, Text::tr("Keep Brush"), "R", "brush",
         Text::tr("Brush the file's pixels back in.")},
        {ClearBrush, Text::tr("Clear Brush"), "E", "eraser", Text::tr("Brush pixels transparent.")},
        {Pencil, Text::tr("Pencil"), "B", "pencil",
         Text::tr("Recolor stray pixels. Alt-click takes a color from the picture.")},
        {Fill, Text::tr("Fill"), "G", "fill",
         Text::tr("Recolor an area of one color. Alt-click takes a color from the picture.")},
        {LargerBrush, Text::tr("Larger Brush"), "+; ="},
        {SmallerBrush, Text::tr("Smaller Brush"), "-"},
        {TypeKey, Text::tr("&Type the Transparent Color"), "Ctrl+K"},
        {GuessKey, Text::tr("&Find the Transparent Color"), "Ctrl+G", "wand",
         Text::tr("Choose it from the picture's border.")},
        {RemoveTouchUps, Text::tr("Remove Touch-&ups"), "", "trash"},
        {Place, Text::tr("&Place in Scene"), "P", "plus"},
        {Relink, Text::tr("Re&link Source…"), "", "link",
         Text::tr("Use another file for this sprite and keep its settings.")},
        {RemoveSprite, Text::tr("&Remove Sprite"), "Del", "trash"},
        {FindGrid, Text::tr("Find the &Grid"), "F", "grid",
         Text::tr("Slice the sheet into frames of one size.")},
        {FindIslands, Text::tr("Find &Islands"), "Shift+F", "islands",
         Text::tr("Make a frame of each island of art.")},
        {RemoveFrames, Text::tr("Remove Frames"), "Del", "trash"},
        {AddAnimation, Text::tr("New &Animation"), "A", "plus",
         Text::tr("Animate the selected frames, or all of them.")},
        {RemoveAnimation, Text::tr("Remove Animation"), "", "trash"},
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
        {ShowMask, Text::tr("Mask"), "Ctrl+1", nullptr,
         Text::tr("White where the sprite is transparent, black where it is art.")},
        {ShowBlacked, Text::tr("Blacked"), "Ctrl+2", nullptr,
         Text::tr("The sprite with its transparent color turned black.")},
        {ShowCutOut, Text::tr("Cut-out"), "Ctrl+3", nullptr,
         Text::tr("The sprite with real transparency.")},
        {Grid, Text::tr("Pixel &Grid"), "Ctrl+'", nullptr, Text::tr("Shown from 800%.")},
        {Leftovers, Text::tr("Highlight &Leftovers"), "L", "search",
         Text::tr("Mark visible pixels that are close to the transparent color.")},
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
        auto* action = m_actions[row.id] = new QAction(row.text, this);
        action->setObjectName(QMetaEnum::fromType<Id>().valueToKey(int(row.id)));
        if (*row.keys != 0)
            action->setShortcuts(QKeySequence::listFromString(row.keys));
        if (row.icon != nullptr)
            action->setIcon(icon(row.icon));
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setIconText(QString(row.text).remove('&').remove(u'…'));
        action->setToolTip(action->iconText() + (keys.isEmpty() ? "" : " (" + keys + ')') +
                           (row.hint.isEmpty() ? "" : '\n' + row.hint));
        action->setStatusTip(row.hint);
    }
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
