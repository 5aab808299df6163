#pragma once

#include <ui/canvas/canvas.h>
#include <ui/document/workspace.h>

#include <QTimer>

namespace spritemask::ui {

/// A target as its destination will show it. What is packed or animated is really encoded, in the
/// background, and read back.
class ExportPreview : public Canvas {
    Q_OBJECT

public:
    ExportPreview(Workspace& workspace, Camera& camera);
    ~ExportPreview() override { m_encoding.cancel(); }

    void setTarget(const Target& target);

    QSize contentSize() const override;
    QImage render(const QRect& area, int step) const override;

signals:
    /// Its size, or why there is nothing to show.
    void described(const QString& caption);

private:
    struct Written {
        SourceImage picture;
        qsizetype bytes = 0;
        QStringList notes = {};
    };

    static Written write(const Project& project, const SpriteCache& built,
                         const Progress& progress);
    bool isEncoded() const;
    CutOut spritePicture() const;
    void showFrame(int index);

    Document& m_document;
    Target m_target;
    SourceImage m_written;
    int m_frame = 0;
    QTimer m_frameTimer;
    Progress m_encoding;
};

} // namespace spritemask::ui
