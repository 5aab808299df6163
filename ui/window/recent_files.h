#pragma once

#include <QMenu>

namespace spritemask::ui {

/// The menu of recently opened files, kept in the settings and so shared by all windows.
class RecentFiles : public QMenu {
    Q_OBJECT
public:
    explicit RecentFiles(QWidget* parent);

    static QStringList paths();
    static void add(const QString& path);

signals:
    void chosen(const QString& path);
};

} // namespace spritemask::ui
