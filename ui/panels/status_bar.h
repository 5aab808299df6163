#pragma once

#include <ui/canvas/canvas.h>
#include <ui/document/workspace.h>

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>

namespace spritemask::ui {

/// Messages, the pixel under the pointer, the sprite's figures, and the progress of slow work.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Workspace& workspace);

    void showPixel(const Canvas& canvas, std::optional<QPoint> pixel, bool isOfSprite);

private:
    void showFigures();
    void showProgress();

    Document& m_document;
    QLabel* m_pixel;
    QLabel* m_figures;
    QLabel* m_job;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QTimer m_poll;
    /// A mouse reports far more often than anyone reads.
    QTimer m_pixelDelay;
    std::function<QString()> m_pixelText;
};

} // namespace spritemask::ui
