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
        OpenSample,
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
        Pick,
        Frames,
        KeepRegion,
        ClearRegion,
        KeepBrush,
        ClearBrush,
        Pencil,
        Fill,
        LargerBrush,
        SmallerBrush,
        TypeKey,
        GuessKey,
        RemoveTouchUps,
        Place,
        Relink,
        RemoveSprite,
        FindGrid,
        FindIslands,
        RemoveFrames,
        AddAnimation,
        RemoveAnimation,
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
        ShowMask,
        ShowBlacked,
        ShowCutOut,
        Grid,
        Leftovers,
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

    Actions();

    QAction* operator[](Id id) const { return m_actions.at(id); }
    template <typename Handler>
    void on(Id id, const Handler& handler) {
        connect((*this)[id], &QAction::triggered, this, handler);
    }
    /// Makes the actions checkable, one at a time.
    void group(std::initializer_list<Id> ids);
    /// Limits a shortcut to these widgets, for keys that mean something else elsewhere.
    void limitTo(Id id, std::initializer_list<QWidget*> widgets) const;

private:
    std::map<Id, QAction*> m_actions;
};

using Act = Actions::Id;

} // namespace spritemask::ui
