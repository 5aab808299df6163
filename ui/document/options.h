#pragma once

#include <spritemask/render/view.h>

#include <QObject>

namespace spritemask::ui {

/// One for each row of the tool table.
enum class ToolKind {
    Pick,
    Frames,
    DrawFrame,
    KeepRegion,
    ClearRegion,
    SeeThrough,
    KeepBrush,
    ClearBrush,
    Pencil,
    Fill
};

/// What the window gives its room to.
enum class Arrangement { Color, Frames, Scene, Overview };

/// How the editor shows and paints things. No part of the project.
class Options : public QObject {
    Q_OBJECT

public:
    struct Values {
        ToolKind tool = ToolKind::Pick;
        int brushSize = 1;
        QRgb paintColor = qRgb(0, 0, 0);
        Arrangement arrangement = Arrangement::Scene;
        ResultKind result = ResultKind::Mask;
        Backdrop backdrop;
        bool showsGrid = true;
        bool showsLeftovers = false;
        bool showsOnionSkin = false;
    };

    /// With the views that were last remembered.
    Options();

    const Values* operator->() const { return &m_values; }
    const Values& operator*() const { return m_values; }

    template <typename T>
    void set(T Values::* member, const std::type_identity_t<T>& value) {
        if (std::exchange(m_values.*member, value) != value)
            emit changed();
    }
    /// For the next run. Call it when the user has chosen a view, not when one was chosen for them.
    void rememberViews() const;

signals:
    void changed();

private:
    Values m_values;
};

} // namespace spritemask::ui
