#pragma once

#include <QStringList>
#include <QTimer>

namespace spritemask::ui {

/// Opens the files that the system hands to the running program, as Finder does in place of
/// arguments. Files that come together are opened together, once no dialog is in the way.
class OpenRequests : public QObject {
public:
    OpenRequests();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openWaiting();

    QStringList m_waiting;
    QTimer m_timer;
};

} // namespace spritemask::ui
