#include <ui/panels/export_preview.h>

#include <ui/widgets/controls.h>

#include <spritemask/base/fail.h>
#include <spritemask/codec/decode.h>
#include <spritemask/export/steps.h>
#include <spritemask/render/scene.h>

#include <QLocale>

namespace spritemask::ui {

ExportPreview::ExportPreview(Workspace& workspace, Camera& camera)
    : Canvas(workspace.options, camera), m_document(workspace.document) {
    named(this, "exportPreview", Text::tr("Preview"));
    setMinimumHeight(110);
    connect(&m_document, &Document::built, this, [this] { contentChanged(); });
    m_frameTimer.setSingleShot(true);
    m_frameTimer.callOnTimeout(this, [this] { showFrame(m_frame + 1); });
}

bool ExportPreview::isEncoded() const {
    return formatOf(m_target.kind).takesSeveralSprites() ||
           m_target.kind == OutputKind::Animation || m_target.kind == OutputKind::SceneAnimation;
}

ExportPreview::Written ExportPreview::write(const Project& project, const SpriteCache& built,
                                            const Progress& progress) {
    const ExportPlan plan = *planExport(project, {}, built, progress);
    if (plan.paths().isEmpty())
        return {};
    const ExportTask& task = plan.tasks.first();
    const ExportStep& step = task.steps.first();
    const Encoded encoded = encodeAlone(plan, task, step, progress);
    const QByteArray file =
        encoded.files
            .at(formatOf(step.kind).extensions.first() == "png" || step.paths.size() == 1 ? 0 : 1)
            .bytes;
    return {*decodeImage(file, progress), file.size(), encoded.notes};
}

void ExportPreview::setTarget(const Target& target) {
    m_target = target;
    m_written = {};
    m_encoding.cancel();
    showFrame(0);
    fit();
    emit described(isEncoded() || contentSize().isEmpty() ? QString() : toText(contentSize()));
    if (!isEncoded())
        return;
    Project project = m_document.project();
    project.targets = {target};
    m_encoding = m_document.jobs().start(
        {},
        [project, built = m_document.sprites()](const Progress& progress) {
            return write(project, built, progress);
        },
        [this](const Result<Written>& written) {
            // The preview may be gone, but then it has canceled.
            if (!written && written.error().kind == Error::Kind::Canceled)
                return;
            if (!written)
                return emit described(written.error().message);
            m_written = written->picture;
            showFrame(0);
            fit();
            emit described((toText(contentSize()) + " · " +
                            QLocale().formattedDataSize(written->bytes, 0,
                                                        QLocale::DataSizeTraditionalFormat) +
                            "  " + sentencesOf(written->notes))
                               .trimmed());
        });
}

void ExportPreview::showFrame(int index) {
    const qsizetype count = m_written.frames.size();
    m_frame = count > 0 ? int(index % count) : 0;
    if (count > 1)
        m_frameTimer.start(m_written.frames.at(m_frame).milliseconds);
    update();
}

CutOut ExportPreview::spritePicture() const {
    const SpriteId current = m_document.selection().sprite;
    const FinishedSprite* sprite = m_document.sprites().finished(
        m_target.sprites.contains(current) ? current : m_target.sprites.value(0));
    if (sprite == nullptr)
        return {};
    const bool isByFrame =
        formatOf(m_target.kind).holds == Holds::Frames || m_target.path.contains("{frame}");
    return isByFrame && !sprite->frames.isEmpty() ? inCell(sprite->frames.first(), sprite->cell)
                                                  : sprite->whole;
}

QSize ExportPreview::contentSize() const {
    if (isEncoded())
        return m_written.firstFrame().size();
    return isOfScene(m_target.kind) ? m_document.project().scene.size : spritePicture().size();
}

QImage ExportPreview::render(const QRect& area, int step) const {
    if (isEncoded())
        return sampleImage(m_written.pixels,
                           area.translated(m_written.frames.value(m_frame).rect.topLeft()), step);
    const CutOut part = isOfScene(m_target.kind)
                            ? CutOut::unkeyed(SourceImage::fromImage(renderScene(
                                  {m_document.project(), m_document.sprites()}, area, step)))
                            : spritePicture().sampled(area, step);
    return formatOf(m_target.kind).preview(part, m_target.options);
}

} // namespace spritemask::ui
