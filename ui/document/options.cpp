#include <ui/document/options.h>

#include <spritemask/base/names.h>
#include <spritemask/image/color.h>

#include <QSettings>

namespace spritemask::ui {
namespace {

constexpr Names<ResultKind, 3> resultNames{{"mask", "blacked", "cut-out"}};

} // namespace

Options::Options() {
    const QSettings settings;
    m_values.result =
        resultNames.parse(settings.value("view/result").toString()).value_or(m_values.result);
    m_values.backdrop = parseColor(settings.value("view/backdrop").toString());
    m_values.showsGrid = settings.value("view/grid", m_values.showsGrid).toBool();
    m_values.showsOnionSkin = settings.value("view/onionSkin", m_values.showsOnionSkin).toBool();
}

void Options::rememberViews() const {
    QSettings settings;
    settings.setValue("view/result", resultNames[m_values.result]);
    settings.setValue("view/backdrop",
                      m_values.backdrop ? colorName(*m_values.backdrop) : QString());
    settings.setValue("view/grid", m_values.showsGrid);
    settings.setValue("view/onionSkin", m_values.showsOnionSkin);
}

} // namespace spritemask::ui
