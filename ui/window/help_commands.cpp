#include <ui/window/commands.h>

#include <spritemask/base/text.h>

#include <QMessageBox>

namespace spritemask::ui {
namespace {

QString mouseAndKeys() {
    const QList<std::pair<QString, QString>> rows{
        {Text::tr("Click"), Text::tr("Set the transparent color")},
        {Text::tr("Shift-click"), Text::tr("Add a color, or add to the selection")},
        {Text::tr("Hold Alt"), Text::tr("Pick a color with any tool")},
        {Text::tr("Wheel"), Text::tr("Zoom at the pointer")},
        {Text::tr("Space or middle button"), Text::tr("Pan")},
        {Text::tr("Arrows in the scene"), Text::tr("Nudge by a pixel; with Shift, by a grid step")},
        {Text::tr("Arrows on the source"), Text::tr("Move the pointer; Enter then clicks")},
        {Text::tr("Arrows in the preview"), Text::tr("Nudge the frame against its pivot")},
        {Text::tr("Alt and arrows in the timeline"), Text::tr("Move the selected steps")},
        {"Esc", Text::tr("Cancel a drag or a stroke")}};
    QString table = "<table cellpadding='4' style='white-space:nowrap'>";
    for (const auto& [input, effect] : rows)
        table += "<tr><td><b>" + input + "</b></td><td>" + effect + "</td></tr>";
    return table + "</table><p>" + Text::tr("All other keys are shown in the menus.") + "</p>";
}

} // namespace

void connectHelpCommands(Actions& actions, QWidget* window) {
    actions.on(Act::Keys, [window, &actions] {
        QMessageBox(QMessageBox::NoIcon, actions[Act::Keys]->iconText(), mouseAndKeys(),
                    QMessageBox::Ok, window)
            .exec();
    });
    actions.on(Act::About, [window, &actions] {
        QMessageBox::about(
            window, actions[Act::About]->iconText(),
            "<h3>SpriteMask " + QCoreApplication::applicationVersion() + "</h3><p>" +
                Text::tr("Turns art on a flat color into masks, cut-outs and engine-ready files.") +
                "</p><p>" +
                filled(Text::tr("Free software under the MIT license. Uses Qt %1."),
                       QString(qVersion())) +
                "</p>");
    });
}

} // namespace spritemask::ui
