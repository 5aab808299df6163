#pragma once

#include <ui/widgets/option_form.h>
#include <ui/widgets/panel.h>

#include <QCheckBox>

namespace spritemask::ui {

/// The selected sprites' true pixels, size and colors.
class SizePanel : public Panel {
public:
    /// The preview fills what room is left.
    SizePanel(Workspace& workspace, QWidget* preview);

protected:
    void refresh() override;

private:
    void change(const QString& label, const std::function<void(Sizing&)>& apply);
    void showResult();

    QCheckBox* m_truePixels;
    OptionForm<Sizing>* m_options;
    QLabel* m_result;
};

} // namespace spritemask::ui
