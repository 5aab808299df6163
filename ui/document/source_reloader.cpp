#include <ui/document/source_reloader.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/decode.h>
#include <spritemask/codec/files.h>

namespace spritemask::ui {

SourceReloader::SourceReloader(Document& document) : m_document(document) {
    connect(&document, &Document::edited, this, [this] {
        // Sources that were removed stay watched, as undo may bring them back.
        QStringList paths = m_document.project().sourcePaths() +
                            (m_document.history().count() > 0 ? m_watched : QStringList());
        paths.removeDuplicates();
        if (std::exchange(m_watched, paths) != paths)
            m_watcher.watch(paths);
    });
    m_watcher.onChange = [this](const QStringList& paths) {
        for (const QString& path : paths)
            reload(path);
    };
}

void SourceReloader::reload(const QString& path) {
    const auto read = [path](const Progress& progress) { return *loadImage(path, progress); };
    m_document.jobs().start(
        Text::tr("Reloading…"), read,
        [this, path, serial = ++m_latestRead[path]](const Result<SourceImage>& image) {
            if (serial != m_latestRead[path] ||
                (!image && image.error().kind == Error::Kind::Canceled))
                return;
            if (image)
                m_document.setImages({{path, *image}});
            emit m_document.notice(
                image ? filled(Text::tr("Reloaded %1"), displayPath(path))
                      : filled(Text::tr("Kept the last good picture. %1"), image.error().message));
        });
}

} // namespace spritemask::ui
