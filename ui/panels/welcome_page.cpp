#include <ui/panels/welcome_page.h>

#include <ui/widgets/controls.h>
#include <ui/widgets/icons.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>

#include <QPushButton>

namespace spritemask::ui {

QWidget* makeWelcomePage(const Actions& actions, const QStringList& recentFiles,
                         const std::function<void(const QString&)>& openFile) {
    auto* page = named(new QWidget, "welcome", {});
    auto* logo = new QLabel;
    logo->setPixmap(icon("spritemask").pixmap(QSize(96, 96), page->devicePixelRatioF()));
    QLabel* title = label(Text::tr("Make a color see-through"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    title->setFont(large);

    const auto button = [&](Act id, const char* objectName, const QString& text) {
        auto* made = named(new QPushButton(text), objectName, {});
        made->setToolTip(actions[id]->toolTip());
        made->setMinimumSize(170, 34);
        QObject::connect(made, &QPushButton::clicked, actions[id], &QAction::trigger);
        return made;
    };
    QPushButton* open = button(Act::Open, "welcomeOpen", Text::tr("Open a Picture…"));
    open->setProperty("primary", true);
    QLabel* formats = label(Text::tr("Or drop files or a folder here, or paste a picture.") +
                                "\nBMP · PNG · GIF · JPEG · TGA · PCX · WebP · TIFF · ICO",
                            LabelStyle::Hint);
    formats->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout(page);
    column->setSpacing(16);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignCenter);
    column->addWidget(title, 0, Qt::AlignCenter);
    column->addWidget(
        label(
            Text::tr("1. Open a picture     2. Click its background color     3. Export the mask")),
        0, Qt::AlignCenter);
    column->addWidget(
        label(Text::tr("Or open a sheet, and export its animations for your engine.")), 0,
        Qt::AlignCenter);
    column->addSpacing(6);
    QHBoxLayout* buttons =
        row({nullptr, open, button(Act::OpenSample, "welcomeSample", Text::tr("Try the Sample")),
             button(Act::OpenSampleSheet, "welcomeSheet", Text::tr("Try a Sheet")), nullptr});
    buttons->setSpacing(12);
    column->addLayout(buttons);
    column->addWidget(formats);
    auto* recent = new QVBoxLayout;
    recent->setSpacing(2);
    if (!recentFiles.isEmpty())
        recent->addWidget(label(Text::tr("Recent"), LabelStyle::Heading), 0, Qt::AlignCenter);
    for (const QString& path : recentFiles.mid(0, 4)) {
        auto* link = named(new QToolButton, "welcomeRecent", {});
        link->setText(page->fontMetrics()
                          .elidedText(displayPath(path), Qt::ElideLeft, 420)
                          .replace('&', "&&"));
        QObject::connect(link, &QToolButton::clicked, page, [openFile, path] { openFile(path); });
        recent->addWidget(link, 0, Qt::AlignCenter);
    }
    column->addLayout(recent);
    column->addStretch(3);
    return scrolling(page);
}

} // namespace spritemask::ui
