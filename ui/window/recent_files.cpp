#include <ui/window/recent_files.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>

#include <QSettings>

namespace spritemask::ui {

RecentFiles::RecentFiles(QWidget* parent) : QMenu(Text::tr("Open &Recent"), parent) {
    setObjectName("recentFiles");
    connect(this, &QMenu::aboutToShow, this, [this] {
        clear();
        for (const QString& path : paths())
            addAction(displayPath(path).replace('&', "&&"), this,
                      [this, path] { emit chosen(path); });
        if (isEmpty())
            addAction(Text::tr("Nothing yet"))->setEnabled(false);
    });
}

QStringList RecentFiles::paths() {
    return QSettings().value("recentFiles").toStringList();
}

void RecentFiles::add(const QString& path) {
    constexpr int kept = 10;
    QStringList recent = QStringList{path} + paths();
    recent.removeDuplicates();
    QSettings().setValue("recentFiles", recent.mid(0, kept));
}

} // namespace spritemask::ui
