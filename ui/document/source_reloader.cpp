#include <ui/document/source_reloader.h>

#include <spritemask/base/text.h>
#include <spritemask/codec/files.h>

namespace spritemask::ui {

SourceReloader::SourceReloader(Document& document) : m_document(document) {
    connect(&document, &Document::edited, this, [this] {
        // Sources that were removed stay watched, as undo may bring them back.
        QSet<SourceFiles> wanted =
            m_document.history().count() > 0 ? m_watched : QSet<SourceFiles>();
        for (const ProjectSprite& sprite : m_document.project().sprites)
            wanted << sprite.source.files;
        if (const auto& background = m_document.project().scene.background)
            wanted << background->files;
        if (std::exchange(m_watched, wanted) == wanted)
            return;
        QStringList paths;
        for (const SourceFiles& files : std::as_const(wanted))
            paths << files.all();
        paths.removeDuplicates();
        m_watcher.watch(paths);
    });
    m_watcher.onChange = [this](const QStringList& paths) {
        const QSet<QString> changed(paths.begin(), paths.end());
        for (const SourceFiles& files : std::as_const(m_watched))
            if (std::ranges::any_of(files.all(),
                                    [&](const QString& path) { return changed.contains(path); }))
                reload(files);
    };
}

void SourceReloader::reload(const SourceFiles& files) {
    const auto read = [files](const Progress& progress) {
        return loadSource(files, progress)->image;
    };
    m_document.jobs().start(
        Text::tr("Reloading…"), read,
        [this, files, serial = ++m_latestRead[files]](const Result<SourceImage>& image) {
            if (serial != m_latestRead[files] ||
                (!image && image.error().kind == Error::Kind::Canceled))
                return;
            if (image)
                m_document.setImages({{files, *image}});
            emit m_document.notice(
                image ? filled(Text::tr("Reloaded %1"), displayPath(files.path()))
                      : filled(Text::tr("Kept the last good picture. %1"), image.error().message));
        });
}

} // namespace spritemask::ui
