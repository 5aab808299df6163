#include <ui/widgets/theme.h>
#include <ui/window/main_window.h>
#include <ui/window/open_requests.h>

#include <spritemask/base/language.h>
#include <spritemask/base/text.h>

#include <QApplication>
#include <QCommandLineParser>

namespace {

/// These must work where there is no display.
bool onlyPrints(std::span<char*> arguments) {
    return std::ranges::any_of(arguments, [](QByteArrayView word) {
        return word == "--help" || word == "-h" || word == "--version" || word == "-v";
    });
}

} // namespace

int main(int argc, char** argv) {
    using namespace spritemask;
    const auto application = onlyPrints({argv, std::size_t(argc)})
                                 ? std::make_unique<QCoreApplication>(argc, argv)
                                 : std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setOrganizationName("SpriteMask");
    QCoreApplication::setApplicationName("spritemask");
    QCoreApplication::setApplicationVersion(SPRITEMASK_VERSION);
    useLanguageOf(QLocale());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Turns art on a flat color into masks, cut-outs and engine-ready files.") +
        "\n\n" + Text::tr("Examples") + ":\n  spritemask car.bmp\n  spritemask game.spritemask");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", Text::tr("Open the sample scene.")});
    parser.addPositionalArgument("FILE", Text::tr("Pictures, or a project."), "[FILE...]");
    parser.process(*application);

    QGuiApplication::setDesktopFileName("spritemask");
    ui::applyTheme(ui::savedTheme());
    ui::MainWindow window;
    ui::OpenRequests requests;
    window.show();
    const bool isRestored = window.offerRecovery();
    if (parser.isSet("sample") && !isRestored)
        window.openSample();
    if (!isRestored) {
        window.open(parser.positionalArguments());
    } else if (!parser.positionalArguments().isEmpty()) {
        ui::MainWindow::openAnother()->open(parser.positionalArguments());
    }
    return QCoreApplication::exec();
}
