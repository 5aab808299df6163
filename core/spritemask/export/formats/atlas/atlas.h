#pragma once

#include <spritemask/export/formats.h>

namespace spritemask {

/// Frames trimmed and packed into pages, for any of the descriptions.
class Atlas {
public:
    struct Entry {
        QString name;
        int page = 0;
        /// Where its art is on that page. Equal frames have one place.
        QRect place = {};
        /// Where its art lies on its canvas.
        QPoint offset = {};
        /// The canvas, around the pivot.
        QRect cell = {};
        bool hasPivot = false;
        /// In the first animation that shows it; 0 if none gives it a time.
        int milliseconds = 0;
    };

    /// An animation with its own canvas needs frames of one size.
    enum class Canvas { AsChosen, OneSize };

    Atlas(const EncodeRequest& request, Canvas canvas);

    const QList<Entry>& entries() const { return m_entries; }
    /// Their beats count the entries.
    const QList<Clip>& clips() const { return m_clips; }
    /// The entries that no clip shows.
    QList<int> stills() const;

    int pageCount() const { return int(m_pages.size()); }
    const CutOut& page(int index) const { return m_pages[index]; }
    /// One of the request's paths, for a page.
    static QString pathOf(const QString& first, int page);
    QString pictureName(int page) const;
    /// The pictures, with a description for each of the first pages.
    Encoded files(const QList<QByteArray>& descriptions) const;

private:
    void add(const Artwork& artwork, Canvas canvas, QList<CutOut>& art);
    void arrange(const QList<CutOut>& art);

    const EncodeRequest& m_request;
    /// Which of the request's two paths is the picture's.
    int m_pictureIndex;
    QList<Entry> m_entries;
    QList<Clip> m_clips;
    QList<CutOut> m_pages;
    QStringList m_notes;
};

/// Throws if a name is there twice.
void checkNamesDiffer(const QStringList& names);

} // namespace spritemask
