#pragma once

#include <spritemask/render/view.h>

#include <QObject>

namespace spritemask::ui {

enum class ToolKind { Pick, Frames, KeepRegion, ClearRegion, KeepBrush, ClearBrush, Pencil, Fill };

/// How the editor shows and paints things. No part of the project.
class Options : public QObject {
    Q_OBJECT
public:
    struct Values {
        ToolKind tool = ToolKind::Pick;
        int brushSize = 1;
        QRgb paintColor = qRgb(0, 0, 0);
        ResultKind result = ResultKind::Mask;
        Backdrop backdrop;
        bool showsGrid = true;
        bool showsLeftovers = false;
    };

    const Values* operator->() const { return &m_values; }

    template <typename T>
    void set(T Values::* member, const std::type_identity_t<T>& value) {
        if (std::exchange(m_values.*member, value) != value)
            emit changed();
    }

signals:
    void changed();

private:
    Values m_values;
};

} // namespace spritemask::ui
