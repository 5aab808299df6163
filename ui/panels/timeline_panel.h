#pragma once

#include <ui/widgets/actions.h>
#include <ui/widgets/option_form.h>
#include <ui/widgets/panel.h>

namespace spritemask::ui {

class TimelineTable;

/// The current sprite's animations, and how the chosen one plays.
class TimelinePanel : public Panel {
public:
    TimelinePanel(Workspace& workspace, Actions& actions);

protected:
    void refresh() override;

private:
    TimelineTable* m_table;
    QList<Option<Animation>> m_options;
    std::vector<OptionControl> m_controls;
};

} // namespace spritemask::ui
