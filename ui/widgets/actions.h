#pragma once

#include <QAction>

#include <map>

namespace spritemask::ui {

/// Every command of the editor. Its text, icon and shortcut are in the table in actions.cpp.
class Actions : public QObject {
    Q_OBJECT
public:
    enum class Id {
        New,
        Open,
        OpenFolder,
        OpenSample,
        OpenSampleSheet,
        Save,
        SaveAs,
        Export,
        ExportAgain,
        Quit,
        Undo,
        Redo,
        CopyResult,
        CopyScene,
        Paste,
        LargerBrush,
        SmallerBrush,
        TypeKey,
        GuessKey,
        RemoveTouchUps,
        MaskBeside,
        MaskFromFile,
        MaskOnRight,
        MaskBelow,
        NoMask,
        Place,
        Relink,
        RemoveSprite,
        JoinSprites,
        FindFrames,
        FindIslands,
        MergeFrames,
        SplitFrames,
        RemoveFrames,
        AnimateRows,
        AddAnimation,
        MirrorAnimation,
        RemoveAnimation,
        AppendSteps,
        DuplicateSteps,
        RemoveSteps,
        Play,
        StepBack,
        StepForward,
        SetBackground,
        RemoveBackground,
        SelectAll,
        SelectNext,
        Duplicate,
        RemovePlacements,
        FlipHorizontal,
        FlipVertical,
        Raise,
        Lower,
        ToFront,
        ToBack,
        Snap,
        ZoomIn,
        ZoomOut,
        Fit,
        Zoom100,
        Zoom200,
        Zoom400,
        Zoom800,
        Zoom1600,
        Zoom3200,
        ColorView,
        FramesView,
        SceneView,
        Overview,
        ShowMask,
        ShowBlacked,
        ShowCutOut,
        Grid,
        Leftovers,
        OnionSkin,
        OnCheckers,
        OnBlack,
        OnWhite,
        OnColor,
        SystemTheme,
        LightTheme,
        DarkTheme,
        Keys,
        About
    };
    Q_ENUM(Id)

    struct Look {
        QString text;
        /// Portable key names, with "; " between alternatives.
        const char* keys = "";
        const char* icon = nullptr;
        /// A sentence for the status bar and the tooltip, where the text does not say it all.
        QString hint = {};
    };

    Actions();

    /// One more, without an id.
    QAction* make(const Look& look);

    QAction* operator[](Id id) const { return m_actions.at(id); }
    template <typename Handler>
    void on(Id id, const Handler& handler) {
        connect((*this)[id], &QAction::triggered, this, handler);
    }
    void enable(std::initializer_list<Id> ids, bool isEnabled) const;
    /// Makes the actions checkable, one at a time.
    void group(std::initializer_list<Id> ids);
    /// Limits a shortcut to these widgets, for keys that mean something else elsewhere.
    void limitTo(Id id, std::initializer_list<QWidget*> widgets) const;

private:
    std::map<Id, QAction*> m_actions;
};

using Act = Actions::Id;

} // namespace spritemask::ui
