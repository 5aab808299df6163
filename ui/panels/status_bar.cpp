#include <ui/panels/status_bar.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/text.h>
#include <spritemask/image/color.h>
#include <spritemask/image/pixels.h>

namespace spritemask::ui {

StatusBar::StatusBar(Workspace& workspace)
    : m_document(workspace.document), m_pixel(named(label({}), "pixel", {})),
      m_figures(named(label({}), "figures", {})), m_job(label({})),
      m_progress(named(new QProgressBar, "progress", Text::tr("Progress"))),
      m_cancel(named(new QPushButton(Text::tr("Cancel")), "cancel", {})) {
    setSizeGripEnabled(false);
    setMinimumHeight(m_cancel->sizeHint().height() + 6);
    m_progress->setFixedSize(140, 10);
    m_progress->setTextVisible(false);
    m_figures->setContentsMargins(12, 0, 8, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_job, m_progress, m_cancel, m_pixel, m_figures})
        addPermanentWidget(widget);

    // Work that is over within one poll never shows.
    constexpr int pollMilliseconds = 150;
    m_poll.setInterval(pollMilliseconds);
    m_poll.callOnTimeout(this, &StatusBar::showProgress);
    connect(&m_document.jobs(), &Jobs::changed, this, [this] {
        if (!m_document.jobs().shown())
            showProgress();
        else if (!m_poll.isActive())
            m_poll.start();
    });
    constexpr int pixelMilliseconds = 30;
    m_pixelDelay.setSingleShot(true);
    m_pixelDelay.setInterval(pixelMilliseconds);
    m_pixelDelay.callOnTimeout(this, [this] { m_pixel->setText(m_pixelText()); });

    constexpr int noticeMilliseconds = 8000;
    connect(&m_document, &Document::notice, this,
            [this](const QString& message) { showMessage(message, noticeMilliseconds); });
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_document.jobs().cancelShown(); });
    for (const auto signal : {&Document::built, &Document::selectionChanged})
        connect(&m_document, signal, this, &StatusBar::showFigures);
    showProgress();
}

void StatusBar::showPixel(const Canvas& canvas, std::optional<QPoint> pixel, bool isOfSprite) {
    m_pixelText = [this, &canvas, pixel, isOfSprite]() -> QString {
        const ProjectSprite* sprite = isOfSprite ? m_document.currentSprite() : nullptr;
        if (!pixel || !QRect({}, canvas.contentSize()).contains(*pixel))
            return {};
        const SourceImage* source = sprite != nullptr && sprite->source.image.pixels.valid(*pixel)
                                        ? &sprite->source.image
                                        : nullptr;
        const QRgb color = source != nullptr ? source->pixels.pixel(*pixel)
                                             : canvas.render({*pixel, QSize(1, 1)}, 1).pixel(0, 0);
        QStringList parts{filled("%1, %2", pixel->x(), pixel->y()), colorName(color)};
        if (qAlpha(color) != 255)
            parts << filled(Text::tr("alpha %1"), qAlpha(color));
        if (source != nullptr && !source->indices.isNull())
            parts << keyName(PaletteIndex{source->indices.pixelIndex(*pixel)});
        return parts.join(" · ");
    };
    if (!m_pixelDelay.isActive())
        m_pixelDelay.start();
}

void StatusBar::showFigures() {
    const Sprite* sprite = m_document.currentBuilt();
    if (sprite == nullptr)
        return m_figures->clear();
    const qint64 area = areaOf(sprite->size());
    m_figures->setText(filled(Text::tr("%1 · %2% transparent"), sprite->size(),
                              ((area - sprite->cutOut().visible.count()) * 100 + area / 2) / area));
}

void StatusBar::showProgress() {
    const auto job = m_document.jobs().shown();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_job, m_progress, m_cancel})
        widget->setVisible(job.has_value());
    if (!job)
        return m_poll.stop();
    m_job->setText(job->label);
    m_progress->setValue(job->progress.percent());
}

} // namespace spritemask::ui
