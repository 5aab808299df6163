#include <ui/window/open_requests.h>

#include <ui/window/main_window.h>

#include <QApplication>
#include <QFileOpenEvent>

namespace spritemask::ui {
namespace {

MainWindow* frontWindow() {
    for (QWidget* widget :
         QWidgetList{QApplication::activeWindow()} + QApplication::topLevelWidgets())
        if (auto* window = dynamic_cast<MainWindow*>(widget);
            window != nullptr && window->isVisible())
            return window;
    return MainWindow::openAnother();
}

} // namespace

OpenRequests::OpenRequests() {
    m_timer.setInterval(50);
    m_timer.callOnTimeout(this, &OpenRequests::openWaiting);
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpenRequests::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    m_waiting << static_cast<QFileOpenEvent*>(event)->file();
    m_timer.start();
    return true;
}

void OpenRequests::openWaiting() {
    if (QApplication::activeModalWidget() != nullptr)
        return;
    m_timer.stop();
    frontWindow()->open(std::exchange(m_waiting, {}));
}

} // namespace spritemask::ui
