#pragma once

#include <ui/document/workspace.h>
#include <ui/widgets/actions.h>
#include <ui/widgets/controls.h>

namespace spritemask::ui {

/// A group of controls that mirrors the document. It is refreshed only while it can be seen.
class Panel : public QWidget {
public:
    explicit Panel(Workspace& workspace);

protected:
    /// Sets the controls from the document. Handlers connected with on() do not fire meanwhile.
    virtual void refresh() = 0;

    template <typename Sender, typename Signal, typename Handler>
    void on(Sender* sender, Signal signal, const Handler& handler) {
        connect(sender, signal, this, [this, handler] {
            if (!m_isRefreshing)
                handler();
        });
    }
    bool isRefreshing() const { return m_isRefreshing; }
    void requestRefresh();
    void showEvent(QShowEvent* event) override;

    Workspace& workspace() const { return m_workspace; }
    Document& document() const { return m_workspace.document; }
    QVBoxLayout* column() const { return m_column; }

private:
    Workspace& m_workspace;
    QVBoxLayout* m_column;
    bool m_isRefreshing = false;
};

} // namespace spritemask::ui
