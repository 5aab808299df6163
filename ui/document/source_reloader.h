#pragma once

#include <ui/document/document.h>

#include <spritemask/codec/file_watcher.h>

namespace spritemask::ui {

/// Reads a source again when its file changes. One that cannot be read leaves the last good
/// picture in place.
class SourceReloader : public QObject {
public:
    explicit SourceReloader(Document& document);

private:
    void reload(const SourceFiles& files);

    Document& m_document;
    FileWatcher m_watcher;
    QSet<SourceFiles> m_watched;
    /// So that a slow read cannot overtake a later one.
    QHash<SourceFiles, int> m_latestRead;
};

} // namespace spritemask::ui
