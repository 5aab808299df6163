#pragma once

#include <ui/canvas/tool.h>
#include <ui/document/workspace.h>

namespace spritemask::ui {

/// Hovering previews a color as the key and a click sets it. Shift adds it to the keys, and Ctrl
/// takes the pixel's palette entry rather than its color.
class Eyedropper : public Tool {
public:
    explicit Eyedropper(Workspace& workspace)
        : m_document(workspace.document), m_insight(workspace.insight) {}

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void cancel() override;
    void paint(QPainter& painter, const Viewport& view, const Pointer& pointer) const override;
    QRect paintedArea(const Viewport& view, const Pointer& pointer) const override;

private:
    std::optional<QList<Key>> keysFor(const Pointer& pointer) const;
    /// A sheet's color and that of its boxes are one background.
    QList<Key> withCompanions(const Key& key) const;

    Document& m_document;
    KeyInsight& m_insight;
    /// The pixel just clicked. Letting go of Shift there must not preview the click away.
    std::optional<QPoint> m_clicked;
};

/// Takes the pencil's color from the picture.
class PaintColorPicker : public Tool {
public:
    explicit PaintColorPicker(Workspace& workspace) : m_workspace(workspace) {}
    void press(const Pointer& pointer) override;

private:
    Workspace& m_workspace;
};

} // namespace spritemask::ui
